package patina.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.ImageSource;

class BitmapTest {
    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private static Finding refusal(byte[] bytes) {
        return catchThrowableOfType(
                        FindingException.class, () -> Bitmap.decode(new ImageSource.Embedded("a.png", bytes)))
                .finding();
    }

    @Test
    void texelsAreStraightRgbaWithTheTopRowFirst() throws Exception {
        BufferedImage image = new BufferedImage(1, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0x40102030);
        image.setRGB(0, 1, 0x00506070);

        Bitmap bitmap = Bitmap.decode(new ImageSource.Embedded("a.png", png(image)));

        assertThat(List.of(bitmap.width(), bitmap.height())).containsExactly(1, 2);
        assertThat(bitmap.rgba()).containsExactly(0x10, 0x20, 0x30, 0x40, 0x50, 0x60, 0x70, 0);
    }

    @Test
    void anEmptyOrHalfWrittenFileIsAFinding() throws IOException {
        byte[] whole = png(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB));

        assertThat(refusal(new byte[0]).code()).isEqualTo(Code.INVALID_IMAGE);
        assertThat(refusal(Arrays.copyOf(whole, whole.length / 2)).toString())
                .startsWith("a.png: error: The image cannot be decoded");
    }

    @Test
    void aHugeImageIsRefusedByItsHeader() throws IOException {
        byte[] bytes = png(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
        ByteBuffer.wrap(bytes).putInt(16, 12_000).putInt(20, 12_000);

        assertThat(refusal(bytes).code()).isEqualTo(Code.LIMIT_EXCEEDED);
    }
}
