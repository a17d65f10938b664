package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.material.ImageSource;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.TextureRole;
import patina.scene.Transform;

class MaterialPixelsTest {
    private static final ImageSource RED_BLUE = Paint.stripes(0xffff0000, 0xff0000ff);
    private static final Paint WHITE = Paint.color(1, 1, 1);

    private static Shot colors(Paint paint) {
        return Shot.wall(paint).in(ViewMode.BASE_COLOR);
    }

    private static Sampling sharp(Sampling.Wrap wrap, int uvSet, Sampling.UvTransform transform) {
        return new Sampling(wrap, wrap, false, uvSet, transform);
    }

    @ParameterizedTest
    @CsvSource({"0.5,0.2,0.1,188,124,89", "0.1,0.2,0.6,89,124,203", "0.6,0.5,0.05,203,188,63"})
    void baseColourIsExactlyItsSrgbEncoding(double r, double g, double b, int red, int green, int blue) {
        assertThat(colors(Paint.color(r, g, b)).colorAt(0, 0, 0)).isEqualTo(new Rgb(red, green, blue));
    }

    @Test
    void anImageIsUprightAndMultipliesItsParameter() {
        int[] texels = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
        Frame frame = colors(Paint.color(0.5, 1, 1)
                        .map(Standard.BASE_COLOR, Paint.image(2, 2, (x, y) -> texels[2 * y + x])))
                .take();

        assertThat(List.of(Rgb.at(frame, 16, 16), Rgb.at(frame, 48, 16), Rgb.at(frame, 16, 48), Rgb.at(frame, 48, 48)))
                .containsExactly(new Rgb(188, 0, 0), Rgb.GREEN, Rgb.BLUE, new Rgb(188, 255, 255));
    }

    @Test
    void eachTextureHasItsOwnColourSpace() {
        ImageSource grey = Paint.stripes(0xff808080);

        colors(WHITE.map(Standard.BASE_COLOR, new ResolvedTexture(grey, true, Sampling.DEFAULT)))
                .colorAt(0, 0, 0)
                .assertNear(new Rgb(128, 128, 128), 1);
        colors(WHITE.map(Standard.BASE_COLOR, new ResolvedTexture(grey, false, Sampling.DEFAULT)))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(128 / 255.0), 1);
    }

    @ParameterizedTest
    @CsvSource({"REPEAT,RBRB", "CLAMP,RBBB", "MIRROR,RBBR"})
    void tilingReachesPastTheImageByItsWrapMode(Sampling.Wrap wrap, String expected) {
        Frame frame = colors(WHITE.with(Standard.TILING, 2, 1)
                        .map(Standard.BASE_COLOR, RED_BLUE, sharp(wrap, 0, Sampling.UvTransform.IDENTITY)))
                .take();

        for (int quarter = 0; quarter < 4; quarter++) {
            assertThat(Rgb.at(frame, 8 + 16 * quarter, 32))
                    .isEqualTo(expected.charAt(quarter) == 'R' ? Rgb.RED : Rgb.BLUE);
        }
    }

    @Test
    void aTexturesTransformFollowsTheMaterialsOffset() {
        Sampling swapped = sharp(Sampling.Wrap.REPEAT, 0, new Sampling.UvTransform(0, 1, 0, 1, 0, 0));
        Shot shot = colors(WHITE.with(Standard.OFFSET, 0, 0.5).map(Standard.BASE_COLOR, RED_BLUE, swapped));

        assertThat(shot.colorAt(-0.5, 0.5, 0)).isEqualTo(Rgb.BLUE);
        assertThat(shot.colorAt(-0.5, -0.5, 0)).isEqualTo(Rgb.RED);
    }

    @Test
    void aTextureMayReadTheSecondUvSet() {
        Mesh mesh = Models.square(
                0,
                1,
                Map.of(Mesh.Attribute.UV0, Models.perCorner(0.25f, 0), Mesh.Attribute.UV1, Models.perCorner(0.75f, 0)));
        Paint paint =
                WHITE.map(Standard.BASE_COLOR, RED_BLUE, sharp(Sampling.Wrap.REPEAT, 1, Sampling.UvTransform.IDENTITY));

        assertThat(showing(mesh, paint).colorAt(0, 0, 0)).isEqualTo(Rgb.BLUE);
    }

    @Test
    void smoothTexturesBlendInLinearLight() {
        // Pixel 32 is at u = 32.5 / 64, a little past halfway from one texel's centre to the other's.
        double share = (32.5 / 64 - 0.25) / 0.5;

        Rgb.at(
                        colors(WHITE.map(Standard.BASE_COLOR, RED_BLUE, Sampling.DEFAULT))
                                .take(),
                        32,
                        32)
                .assertNear(Rgb.linear(1 - share, 0, share));
    }

    @Test
    void mipmapsAverageInLinearLight() {
        ImageSource oneInFour = Paint.image(64, 64, (x, y) -> x % 4 == 0 ? 0xffffffff : 0xff000000);
        Frame frame = colors(
                        WHITE.with(Standard.TILING, 13.7, 13.7).map(Standard.BASE_COLOR, oneInFour, Sampling.DEFAULT))
                .take();

        for (int x = 0; x < Shot.SIDE; x++) {
            Rgb.at(frame, x, 20).assertNear(Rgb.linear(0.25));
        }
    }

    @Test
    void vertexColoursCountAsMuchAsTheMaterialSays() {
        Mesh mesh = Models.square(0, 1, Map.of(Mesh.Attribute.COLOR, Models.perCorner(1, 0.2f, 0, 1)));

        assertThat(showing(mesh, WHITE).colorAt(0, 0, 0)).isEqualTo(Rgb.WHITE);
        showing(mesh, WHITE.with(Standard.VERTEX_COLOR, 0.5)).colorAt(0, 0, 0).assertNear(Rgb.linear(1, 0.6, 0.5), 1);
        assertThat(colors(WHITE.with(Standard.VERTEX_COLOR, 1)).colorAt(0, 0, 0))
                .as("a mesh without them")
                .isEqualTo(Rgb.WHITE);
    }

    @Test
    void greenScalesRoughnessAndBlueScalesMetallic() {
        Shot shot = Shot.wall(WHITE.with(Standard.ROUGHNESS, 0.5)
                .with(Standard.METALLIC, 0.8)
                .map(Standard.METALLIC_ROUGHNESS, Paint.stripes(0xff00c864)));

        shot.in(ViewMode.ROUGHNESS).colorAt(0, 0, 0).assertNear(new Rgb(100, 100, 100), 1);
        shot.in(ViewMode.METALLIC).colorAt(0, 0, 0).assertNear(new Rgb(80, 80, 80), 1);
    }

    @Test
    void cutoutOpensWhereAlphaIsUnderTheCutoff() {
        Paint fading = WHITE.map(Standard.BASE_COLOR, Paint.stripes(0x4dff0000, 0xb3ff0000));

        assertThat(colors(fading).colorAt(-0.5, 0, 0)).as("Opaque").isEqualTo(Rgb.RED);
        assertThat(colors(fading.cutout(0.2)).colorAt(-0.5, 0, 0)).isEqualTo(Rgb.RED);
        assertThat(colors(fading.cutout(0.5)).colorAt(-0.5, 0, 0)).isEqualTo(Rgb.BACKDROP);
        assertThat(colors(fading.cutout(0.5)).colorAt(0.5, 0, 0)).isEqualTo(Rgb.RED);
        assertThat(colors(fading.cutout(0.8)).colorAt(0.5, 0, 0)).isEqualTo(Rgb.BACKDROP);
    }

    @Test
    void anUnresolvedMaterialIsAWorldSpaceCheckerEvenInTheDark() {
        Shot shot = Shot.of(Shot.primitive(Shape.PLANE, "gone", Shot.WALL));

        assertThat(shot.in(ViewMode.BASE_COLOR).colorAt(0.125, 0.125, 0)).isEqualTo(Rgb.BLACK);
        assertThat(shot.in(ViewMode.BASE_COLOR).colorAt(0.375, 0.125, 0)).isEqualTo(Rgb.MAGENTA);
        assertThat(shot.in(ViewMode.BASE_COLOR).colorAt(0.375, 0.375, 0)).isEqualTo(Rgb.BLACK);
        shot.colorAt(0.375, 0.125, 0).assertNear(Rgb.linear(0.3, 0, 0.3));
    }

    @Test
    void anotherSchemaDrawsAsTheStandardShader() {
        ShaderSchema schema = new ShaderSchema(
                "stain.wgsl", List.of(), List.of(new ShaderSchema.TextureSlot("albedo", TextureRole.COLOR)));
        ResolvedTexture green = new ResolvedTexture(Paint.stripes(0xff00ff00), true, Sampling.DEFAULT);

        assertThat(colors(new Paint(new ResolvedMaterial(
                                schema, RenderState.DEFAULT, Map.of(), Map.of("albedo", green), false)))
                        .colorAt(0, 0, 0))
                .isEqualTo(Rgb.GREEN);
    }

    private static Shot showing(Mesh mesh, Paint paint) {
        return Shot.of(Models.placed("model", Transform.IDENTITY))
                .with("model", Models.still(mesh, paint))
                .in(ViewMode.BASE_COLOR);
    }
}
