package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.material.Standard;
import patina.model.Model;

class StudioTest {
    private final RenderService service = SharedRenderer.get();

    @Test
    void aMaterialIsASphereOnNothingAndItsPngHasStraightAlpha() throws IOException {
        Frame frame = service.materialPicture(Paint.color(0.5, 0.2, 0.1).material(), 48, 32, ViewMode.BASE_COLOR)
                .join();
        BufferedImage png = ImageIO.read(new ByteArrayInputStream(frame.toPng()));

        assertThat(frame.pixel(24, 16)).isEqualTo(0xffbc7c59);
        assertThat(List.of(frame.pixel(5, 16), frame.pixel(24, 0))).containsOnly(0);
        int rim = IntStream.range(0, 48 * 32)
                .filter(i -> Math.abs((frame.argb()[i] >>> 24) - 128) < 2)
                .findFirst()
                .orElseThrow();
        assertThat(Rgb.at(frame, rim % 48, rim / 48).red()).isCloseTo(94, within(2));
        assertThat((png.getRGB(rim % 48, rim / 48) >> 16) & 0xff).isCloseTo(188, within(2));
        assertThat(png.getRGB(24, 16)).isEqualTo(0xffbc7c59);
    }

    @Test
    void theStudioIsBrighterFromTheUpperLeftAndTintsNothing() {
        Frame frame = service.materialPicture(Paint.matte(0.5).material(), 32, 32, ViewMode.LIT)
                .join();
        Rgb key = Rgb.at(frame, 11, 10);

        assertThat(key.red())
                .isEqualTo(key.blue())
                .isGreaterThan(Rgb.at(frame, 20, 26).red() + 40);
    }

    @Test
    void onlyAMaterialThatReadsVertexColoursIsShownWithSome() {
        Paint white = Paint.color(1, 1, 1);
        Frame painted = service.materialPicture(
                        white.with(Standard.VERTEX_COLOR, 1).material(), 32, 32, ViewMode.BASE_COLOR)
                .join();
        Frame plain = service.materialPicture(white.material(), 32, 32, ViewMode.BASE_COLOR)
                .join();

        assertThat(Rgb.at(painted, 28, 16).red())
                .isGreaterThan(Rgb.at(painted, 28, 16).blue() + 100);
        assertThat(Rgb.at(painted, 6, 22).blue())
                .isGreaterThan(Rgb.at(painted, 6, 22).red() + 100);
        assertThat(List.of(plain.pixel(28, 16), plain.pixel(6, 22))).containsOnly(0xffffffff);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.0005f, 5000})
    void aModelFillsItsPictureWhateverItsSize(float half) {
        Model model = Models.still(Models.square(7 * half, half, Map.of()), Paint.color(1, 0, 0));
        Frame frame = service.modelPicture(model, null, 0, 40, 40, ViewMode.BASE_COLOR)
                .join();

        assertThat(Arrays.stream(frame.argb())
                        .filter(pixel -> pixel == 0xffff0000)
                        .count())
                .isGreaterThan(600);
        for (int i = 0; i < 40; i++) {
            assertThat(List.of(frame.pixel(i, 0), frame.pixel(i, 39), frame.pixel(0, i), frame.pixel(39, i)))
                    .containsOnly(0);
        }
    }
}
