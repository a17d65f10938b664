package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.material.ImageSource;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.model.image.ImageFiles;

class MapPixelsTest {
    /** Red 51, green 102, blue 153 and alpha 204. */
    private static final ImageSource PACKED = Paint.stripes(0xcc336699);

    private static final ImageSource HALF = Paint.stripes(0xff808080);
    private static final Paint FULL =
            Paint.color(1, 1, 1).with(Standard.ROUGHNESS, 1).with(Standard.METALLIC, 1);

    private static Rgb shown(Paint paint, ViewMode mode) {
        return Shot.wall(paint).in(mode).colorAt(0, 0, 0);
    }

    private static Rgb grey(int level) {
        return new Rgb(level, level, level);
    }

    private static Paint slanted(boolean flipGreen) {
        return FULL.map(
                Standard.NORMAL, new ResolvedTexture(Paint.stripes(0xff80cce6), false, Sampling.DEFAULT, flipGreen));
    }

    private static ImageSource hdr(int red, int green, int blue, int exponent) {
        return new ImageSource.Embedded("not-hdr.png", ImageFiles.hdr(8, true, red, green, blue, exponent));
    }

    @ParameterizedTest
    @CsvSource({"0,51", "1,102", "2,153", "3,204"})
    void eachMapIsReadFromTheChosenChannel(int channel, int level) {
        Paint chosen = FULL.with(Standard.ROUGHNESS_CHANNEL, channel).with(Standard.METALLIC_CHANNEL, 3 - channel);

        for (Paint paint : List.of(
                chosen.map(Standard.METALLIC_ROUGHNESS, PACKED),
                chosen.map(Standard.ROUGHNESS_MAP, PACKED).map(Standard.METALLIC, PACKED))) {
            shown(paint, ViewMode.ROUGHNESS).assertNear(grey(level), 1);
            shown(paint, ViewMode.METALLIC).assertNear(grey(255 - level), 1);
        }
        Shot.wall(Paint.matte(0.5).with(Standard.OCCLUSION_CHANNEL, channel).map(Standard.OCCLUSION, PACKED))
                .with(Shot.evenSky(1))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(0.5 * level / 255), 3);
    }

    @Test
    void everyBoundMapMultipliesItsOwnParameter() {
        Paint both = FULL.with(Standard.ROUGHNESS, 0.5).map(Standard.METALLIC_ROUGHNESS, PACKED);

        shown(both.map(Standard.ROUGHNESS_MAP, HALF), ViewMode.ROUGHNESS).assertNear(grey(26), 1);
        shown(both.map(Standard.ROUGHNESS_MAP, HALF), ViewMode.METALLIC).assertNear(grey(153), 1);
        shown(both.map(Standard.METALLIC, HALF), ViewMode.ROUGHNESS).assertNear(grey(51), 1);
        shown(both.map(Standard.METALLIC, HALF), ViewMode.METALLIC).assertNear(grey(77), 1);
    }

    @Test
    void aFlippedNormalMapSlantsTheOtherWay() {
        shown(slanted(false), ViewMode.NORMAL).assertNear(Rgb.normal(0, 0.6, 0.8));
        shown(slanted(true), ViewMode.NORMAL).assertNear(Rgb.normal(0, -0.6, 0.8));
    }

    @Test
    void aChannelOrAFlipCompilesAndUploadsNothing() {
        Shot shot =
                Shot.wall(slanted(false).map(Standard.ROUGHNESS_MAP, PACKED)).with(Shot.sun(2, -40, 0, false));
        Frame first = shot.take();
        RenderStats before = SharedRenderer.get().stats();

        Frame second = shot.with(
                        "wall",
                        slanted(true).map(Standard.ROUGHNESS_MAP, PACKED).with(Standard.ROUGHNESS_CHANNEL, 3))
                .take();

        assertThat(second.argb()).isNotEqualTo(first.argb());
        assertThat(before.programsCompiled()).isPositive();
        assertThat(SharedRenderer.get().stats())
                .usingRecursiveComparison()
                .ignoringFields("frames", "drawCalls", "trianglesDrawn", "liveObjects")
                .isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 100})
    void anHdrImageKeepsItsLinearValuesInAnySlotAndEveryMipmap(double tiling) {
        ImageSource bright = hdr(128, 64, 8, 3);
        Paint dimmed =
                Paint.color(0.125, 0.125, 0.125).with(Standard.ROUGHNESS, 0.2).with(Standard.TILING, tiling, tiling);

        shown(dimmed.map(Standard.BASE_COLOR, bright), ViewMode.BASE_COLOR)
                .assertNear(Rgb.linear(0.5, 0.25, 0.03125), 1);
        shown(dimmed.map(Standard.ROUGHNESS_MAP, bright), ViewMode.ROUGHNESS).assertNear(grey(102), 1);
        shown(dimmed.with(Standard.EMISSIVE, 0.1, 0.1, 0.1, 1).map(Standard.EMISSIVE, bright), ViewMode.LIT)
                .assertNear(Rgb.linear(0.4, 0.2, 0.025));
    }

    @Test
    void cutoutBarsThinnerThanAPixelKeepTheirShareOfThePicture() {
        ImageSource bars = Paint.image(256, 256, (x, y) -> x % 13 < 3 ? 0xffff0000 : 0);

        Frame frame = Shot.wall(FULL.cutout(0.8).map(Standard.BASE_COLOR, bars, Sampling.DEFAULT))
                .in(ViewMode.BASE_COLOR)
                .take();

        assertThat(Arrays.stream(frame.argb())
                                .filter(pixel -> pixel == 0xffff0000)
                                .count()
                        / 4096.0)
                .isBetween(0.12, 3.0 / 13);
    }

    @Test
    void aValueTooBrightForTheGpuStaysWhite() {
        Paint glowing = FULL.with(Standard.EMISSIVE, 1, 1, 0, 1).map(Standard.EMISSIVE, hdr(128, 128, 128, 40));

        assertThat(shown(glowing, ViewMode.LIT).red()).isEqualTo(255);
    }
}
