package patina.model.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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

    /** Three texels by two, so that no row fills its bytes. The samples of the first texel are given, the rest are 0. */
    @ParameterizedTest
    @CsvSource({
        "grey of 1 bit, 1, 0, 80, ffffffff, 000000ff",
        "grey of 4 bits, 4, 0, 60, 666666ff, 000000ff",
        "grey, 8, 0, 40, 404040ff, 000000ff",
        "grey of 16 bits, 16, 0, 8080, 808080ff, 000000ff",
        "grey and alpha, 8, 4, 4020, 40404020, 00000000",
        "grey and alpha of 16 bits, 16, 4, 40402020, 40404020, 00000000",
        "colour of 16 bits, 16, 2, 101020203030, 102030ff, 000000ff",
        "colour and alpha of 16 bits, 16, 6, 1010202030304040, 10203040, 00000000",
        "palette of 2 bits, 2, 3, 40, a0b0c0ff, 01020380",
        "palette, 8, 3, 01, a0b0c0ff, 01020380"
    })
    void everyKindOfPngGivesItsTexels(String kind, int bits, int type, String samples, String first, String rest)
            throws FindingException {
        int channels = new int[] {1, 0, 3, 1, 2, 0, 4}[type];
        byte[] rows = Arrays.copyOf(HexFormat.of().parseHex("00" + samples), 2 * (1 + (3 * channels * bits + 7) / 8));

        Bitmap bitmap = Bitmap.decode(new ImageSource.Embedded("a.png", ImageFiles.png(3, 2, bits, type, rows)));

        assertThat(HexFormat.of().formatHex(bitmap.rgba())).as(kind).isEqualTo(first + rest.repeat(5));
    }

    @Test
    void aTinyImageThatUnpacksToMegabytesIsRefused() {
        assertThat(refusal(ImageFiles.png(1, 1, 8, 0, new byte[4 << 20])).message())
                .contains("far more data");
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

    private static byte[] noise(String format) throws IOException {
        Random random = new Random(1);
        BufferedImage image = new BufferedImage(24, 24, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 24 * 24).forEach(i -> image.setRGB(i % 24, i / 24, random.nextInt()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    @Test
    void aFileThatEndsAnywhereEarlyIsRefusedInEveryFormat() throws Exception {
        for (byte[] whole : List.of(
                noise("png"),
                noise("jpeg"),
                ImageFiles.tga(false),
                ImageFiles.tga(true),
                ImageFiles.hdr(8, false, 128, 64, 32, 1),
                ImageFiles.hdr(8, true, 128, 64, 32, 1))) {
            assertThat(Bitmap.decode(new ImageSource.Embedded("a.png", whole)).width())
                    .isIn(8, 16, 24);
            for (int length = whole.length - 1; length >= 0; length -= 7) {
                assertThat(refusal(Arrays.copyOf(whole, length)).code()).isEqualTo(Code.INVALID_IMAGE);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aFileWhoseSecondHalfIsStillZerosIsRefusedAndOneWithATrailerIsNot(String format) throws Exception {
        byte[] whole = noise(format);
        byte[] padded = Arrays.copyOf(whole, whole.length + 40);
        Arrays.fill(whole, whole.length * 3 / 4, whole.length, (byte) 0);

        assertThat(refusal(whole).message()).contains("cut short");
        assertThat(Bitmap.decode(new ImageSource.Embedded("a", padded)).width()).isEqualTo(24);
    }

    @Test
    void theEndOfAJpegsThumbnailIsNotItsOwn() throws IOException {
        byte[] plain = noise("jpeg");
        byte[] cut = ByteBuffer.allocate(plain.length)
                .put(HexFormat.of().parseHex("ffd8ffe10006ffd8ffd9"))
                .put(plain, 2, plain.length - 10)
                .array();

        assertThat(refusal(cut).message()).contains("cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GIF", "BMP", "TIFF"})
    void aSoundImageInAnotherFormatIsRefusedByNameWhateverItIsCalled(String format) throws IOException {
        assertThat(refusal(noise(format)).message()).startsWith("The image is " + format + ",");
    }

    @ParameterizedTest
    @CsvSource({
        "WebP, 524946460a0d000057454250",
        "PSD, 384250530001",
        "DDS, 444453207c",
        "KTX, ab4b5458203131bb",
        "KTX2, ab4b5458203230bb",
        "EXR, 762f3101",
        "AVIF, 0000001c6674797061766966",
        "PNM, 50360a312031203235350a"
    })
    void otherFormatsAreNamedFromTheirFirstBytes(String name, String hex) {
        Finding refusal = refusal(Arrays.copyOf(HexFormat.of().parseHex(hex), 64));

        assertThat(refusal.code()).isEqualTo(Code.UNSUPPORTED_FORMAT);
        assertThat(refusal.message()).startsWith("The image is " + name + ",");
    }

    @Test
    void anHdrImageHasItsLinearValuesAndSrgbBytes() throws Exception {
        Bitmap hdr = Bitmap.decode(new ImageSource.Embedded("a.png", ImageFiles.hdr(8, true, 128, 16, 1, 3)));
        Bitmap tga = Bitmap.decode(new ImageSource.Embedded("a.hdr", ImageFiles.tga(true)));

        assertThat(hdr.linear()).startsWith(4, 0.5f, 0.03125f, 1);
        assertThat(hdr.rgba()).startsWith(255, 188, 49, 255);
        assertThat(Bitmap.decode(new ImageSource.Embedded("a.hdr", ImageFiles.hdr(8, false, 128, 16, 1, 3)))
                        .linear())
                .as("every row of a file without runs")
                .isEqualTo(hdr.linear());
        assertThat(tga.linear()).isNull();
        assertThat(tga.rgba()).endsWith(10, 20, 30, 255);
    }
}
