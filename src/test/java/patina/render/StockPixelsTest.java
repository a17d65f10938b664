package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.material.Compare;
import patina.material.ImageSource;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.ShaderSchema;
import patina.material.ShaderSchema.Param;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;
import patina.scene.Actor;
import patina.scene.Transform;

/** Each stock shader against its formula in the manual. The wall fills the picture, and U runs from left to right. */
class StockPixelsTest {
    private static final int SIDE = 65;
    private static final int MIDDLE = 32;
    private static final int LEFT = 16;
    private static final int RIGHT = 48;
    private static final int WARM = 0xffc08040;
    private static final int COOL = 0xff4090b0;
    private static final ImageSource TWO_TONES = Paint.stripes(WARM, COOL);
    private static final Vec3 TINT = new Vec3(0.8, 0.6, 0.7);
    private static final Vec3 CORNER_COLOR = new Vec3(0.5, 0.9, 0.7);

    /** Gives a wall that faces it a diffuse factor of one half. */
    private static final Actor SUN = Shot.sun(Math.PI, 0, 60, false);

    private static Paint tinted(StockShader shader) {
        return Paint.stock(shader)
                .with(Standard.BASE_COLOR, TINT.x(), TINT.y(), TINT.z(), 1)
                .map(Standard.BASE_COLOR, TWO_TONES);
    }

    private static Shot wall(Paint paint) {
        return wall(paint, Models.perCorner(0, 0, 1));
    }

    /** It has vertex colours, and a second UV set that runs the other way. */
    private static Shot wall(Paint paint, float[] normals) {
        Mesh flat = Models.square(0, 1, Map.of());
        Map<Mesh.Attribute, float[]> attributes = Map.of(
                Mesh.Attribute.UV0,
                Models.UPRIGHT_UVS,
                Mesh.Attribute.UV1,
                new float[] {1, 1, 0, 1, 0, 0, 1, 0},
                Mesh.Attribute.COLOR,
                Models.perCorner(0.5f, 0.9f, 0.7f, 1));
        Mesh mesh = new Mesh(flat.positions(), normals, flat.indices(), attributes);
        return Shot.of(Models.placed("wall", Transform.IDENTITY), SUN)
                .with("wall", Models.still(mesh, paint))
                .sized(SIDE, SIDE);
    }

    private static Vec3 decoded(int argb) {
        return new Vec3(decoded(argb, 16), decoded(argb, 8), decoded(argb, 0));
    }

    private static double decoded(int argb, int shift) {
        return Math.pow(((argb >> shift & 255) / 255.0 + 0.055) / 1.055, 2.4);
    }

    private static Vec3 product(Vec3... colors) {
        return Arrays.stream(colors).reduce(Vec3.ONE, (a, b) -> new Vec3(a.x() * b.x(), a.y() * b.y(), a.z() * b.z()));
    }

    private static void assertShows(Frame frame, int column, Vec3 linear) {
        Rgb.at(frame, column, MIDDLE).assertNear(Rgb.linear(linear.x(), linear.y(), linear.z()));
    }

    /** Both halves show their texel times the tint and the factor. */
    private static void assertTwoTones(Shot shot, Vec3 factor) {
        Frame frame = shot.take();
        assertShows(frame, LEFT, product(decoded(WARM), TINT, factor));
        assertShows(frame, RIGHT, product(decoded(COOL), TINT, factor));
    }

    private static double wallX(int column) {
        return (column + 0.5) / SIDE * 2 - 1;
    }

    private static Vec3 toEye(int column) {
        return new Vec3(-wallX(column), 0, 1).normalized();
    }

    private static Vec3 toSun(double yawDegrees) {
        return new Vec3(Math.sin(Math.toRadians(yawDegrees)), 0, Math.cos(Math.toRadians(yawDegrees)));
    }

    @Test
    void unlitShowsColourTimesTextureWhateverTheLight() {
        assertTwoTones(wall(tinted(StockShader.UNLIT)), Vec3.ONE);
    }

    @Test
    void lambertFollowsTheCosineAndAddsTheSkyAndItsGlow() {
        Paint paint = tinted(StockShader.LAMBERT);

        assertTwoTones(wall(paint), Vec3.ONE.times(0.5));
        assertTwoTones(wall(paint).with(Shot.evenSky(0.3)), Vec3.ONE.times(0.8));
        assertShows(
                wall(paint.with(Standard.EMISSIVE, 0.1, 0.2, 0.3, 1)).take(),
                LEFT,
                product(decoded(WARM), TINT).times(0.5).plus(new Vec3(0.1, 0.2, 0.3)));
    }

    @Test
    void facetedTakesTheTrianglesNormalForTheVertices() {
        float[] leaning = Models.perCorner(0.6f, 0, 0.8f);
        Paint paint = tinted(StockShader.LAMBERT);

        assertTwoTones(wall(paint, leaning), Vec3.ONE.times(new Vec3(0.6, 0, 0.8).dot(toSun(60))));
        assertTwoTones(wall(paint.with(Stock.FACETED, 1), leaning), Vec3.ONE.times(0.5));
    }

    @ParameterizedTest
    @EnumSource(names = {"VERTEX_COLOR", "ALPHA_TEST", "DUAL_TEXTURE"})
    void litDecidesWhetherLightCounts(StockShader shader) {
        Vec3 own = shader == StockShader.VERTEX_COLOR
                ? CORNER_COLOR
                : Vec3.ONE.times(shader == StockShader.DUAL_TEXTURE ? 1.5 : 1);
        Paint paint = shader == StockShader.DUAL_TEXTURE
                ? tinted(shader).map(Stock.SECOND, Paint.stripes(0xffe1e1e1))
                : tinted(shader);

        assertTwoTones(wall(paint), own.times(0.5));
        assertTwoTones(wall(paint.with(Stock.LIT, 0)), own);
    }

    @ParameterizedTest
    @EnumSource(names = {"STANDARD", "PACKED", "BLINN_PHONG", "ALPHA_TEST", "DUAL_TEXTURE"})
    void vertexColourCountsByItsShare(StockShader shader) {
        Vec3 share = Vec3.ONE.plus(CORNER_COLOR).times(0.5).times(shader == StockShader.DUAL_TEXTURE ? 2 : 1);

        assertTwoTones(wall(tinted(shader).with(Standard.VERTEX_COLOR, 0.5)).in(ViewMode.BASE_COLOR), share);
    }

    @Test
    void aMeshWithNoVertexColoursCountsAsWhite() {
        assertTwoTones(
                Shot.wall(tinted(StockShader.VERTEX_COLOR).with(Stock.LIT, 0)).sized(SIDE, SIDE), Vec3.ONE);
    }

    private static Paint shiny() {
        return tinted(StockShader.BLINN_PHONG)
                .with(Stock.SPECULAR, 0.6, 0.5, 0.4, 1)
                .with(Stock.SHININESS, 10)
                .map(Stock.SPECULAR, Paint.stripes(COOL, WARM));
    }

    private static double highlight(Vec3 toEye) {
        return Math.pow(toEye.plus(toSun(60)).normalized().z(), 10);
    }

    private static Vec3 blinnPhong(int column, double highlight) {
        Vec3 specular = product(new Vec3(0.6, 0.5, 0.4), decoded(column < MIDDLE ? COOL : WARM));
        return product(decoded(column < MIDDLE ? WARM : COOL), TINT).times(0.5).plus(specular.times(highlight));
    }

    @Test
    void blinnPhongRaisesTheHalfwayCosineToItsShininess() {
        Frame frame = wall(shiny()).take();

        for (int column : new int[] {4, LEFT, 28, 36, RIGHT, 60}) {
            assertShows(frame, column, blinnPhong(column, highlight(toEye(column))));
        }
    }

    @Test
    void perVertexSpreadsTheCornersLightOverTheTriangles() {
        Frame frame = wall(shiny().with(Stock.PER_VERTEX, 1)).take();
        double left = highlight(new Vec3(1, 1, 1).normalized());
        double right = highlight(new Vec3(-1, 1, 1).normalized());

        for (int column : new int[] {4, LEFT, 28, 36, RIGHT, 60}) {
            assertShows(frame, column, blinnPhong(column, left + (right - left) * (column + 0.5) / SIDE));
        }
    }

    @Test
    void aLightBehindTheSurfaceMakesNoHighlight() {
        Shot behind = wall(shiny()).with(SUN.withTransform(new Transform(Vec3.ZERO, new Vec3(0, 100, 0), Vec3.ONE)));

        assertThat(Rgb.at(behind.take(), RIGHT, MIDDLE)).isEqualTo(Rgb.BLACK);
    }

    @ParameterizedTest
    @CsvSource({
        "NEVER,---",
        "LESS,x--",
        "EQUAL,-x-",
        "LESS_EQUAL,xx-",
        "GREATER,--x",
        "NOT_EQUAL,x-x",
        "GREATER_EQUAL,-xx",
        "ALWAYS,xxx"
    })
    void theAlphaTestKeepsWhatComparesTrue(Compare compare, String kept) {
        // Times the colour's 0.8, these alphas are just under, at and just over the reference of 102 / 255.
        Frame frame = wall(tinted(StockShader.ALPHA_TEST)
                        .with(Standard.BASE_COLOR, 0.5, 0.5, 0.5, 0.8)
                        .map(Standard.BASE_COLOR, Paint.stripes(0x7effffff, 0x80ffffff, 0x81ffffff))
                        .with(Stock.REFERENCE, 0.4)
                        .with(Stock.COMPARE, compare.value().get(0)))
                .take();

        for (int third = 0; third < 3; third++) {
            boolean stays = kept.charAt(third) == 'x';
            assertShows(frame, 10 + 22 * third, Vec3.ONE.times(stays ? 0.25 : 0));
            assertThat(compare.passes(0.8 * new int[] {0x7e, 0x80, 0x81}[third] / 255, 0.4))
                    .isEqualTo(stays);
        }
    }

    private static Paint dual() {
        return tinted(StockShader.DUAL_TEXTURE)
                .with(Stock.LIT, 0)
                .map(Stock.SECOND, Paint.stripes(0xffa0b0c0, 0xffc09070));
    }

    private static void assertDual(Paint paint, int secondOnTheLeft, int secondOnTheRight) {
        Frame frame = wall(paint).take();
        assertShows(
                frame,
                LEFT - 4,
                product(decoded(WARM), decoded(secondOnTheLeft), TINT).times(2));
        assertShows(
                frame,
                RIGHT - 4,
                product(decoded(COOL), decoded(secondOnTheRight), TINT).times(2));
    }

    @Test
    void dualTextureDoublesTheFirstAndMultipliesByTheSecondOnTheChosenUvSet() {
        assertDual(dual(), 0xffc09070, 0xffa0b0c0);
        assertDual(dual().with(Stock.SECOND_UV_SET, 0), 0xffa0b0c0, 0xffc09070);
    }

    @Test
    void theFirstUvSetStandsInForASecond() {
        Frame frame = Shot.wall(dual()).sized(SIDE, SIDE).take();

        assertShows(
                frame, RIGHT, product(decoded(COOL), decoded(0xffc09070), TINT).times(2));
    }

    @Test
    void theSecondTextureHasATilingAndAnOffsetOfItsOwn() {
        Paint paint = dual().with(Stock.SECOND_UV_SET, 0);

        assertDual(paint.with(Stock.SECOND_TILING, 2, 1), 0xffa0b0c0, 0xffa0b0c0);
        assertDual(paint.with(Stock.SECOND_OFFSET, 0.5, 0), 0xffc09070, 0xffa0b0c0);
    }

    /** The wall mirrors the back half of a panorama: its left part the last quarter, and its right part the first. */
    private static Paint mirror() {
        return tinted(StockShader.ENVIRONMENT_MAP)
                .with(Stock.AMOUNT, 0.6)
                .map(Stock.ENVIRONMENT, Paint.stripes(0x80c0c060, 0xff000000, 0xff000000, 0x4060a0e0));
    }

    private static void assertMirrors(Paint paint, IntToDoubleFunction share, double specular) {
        Frame frame = wall(paint).take();
        for (int column : new int[] {2, LEFT, RIGHT, 62}) {
            boolean left = column < MIDDLE;
            double mirrored = share.applyAsDouble(column);
            Vec3 matte = product(decoded(left ? WARM : COOL), TINT).times(0.5 * (1 - mirrored));
            Vec3 image = decoded(left ? 0xc0c060 : 0x60a0e0).times(mirrored);
            assertShows(frame, column, matte.plus(image).plus(Vec3.ONE.times(specular * (left ? 0x80 : 0x40) / 255)));
        }
    }

    @Test
    void theEnvironmentIsMirroredByItsAmount() {
        assertMirrors(mirror().with(Stock.FRESNEL, 0), column -> 0.6, 0);
    }

    @Test
    void fresnelKeepsTheEnvironmentForGrazingAngles() {
        assertMirrors(
                mirror().with(Stock.FRESNEL, 0.5),
                column -> 0.6 * Math.sqrt(1 - toEye(column).z()),
                0);
    }

    @Test
    void theEnvironmentsAlphaAddsTheSpecularColour() {
        assertMirrors(mirror().with(Stock.FRESNEL, 0).with(Stock.SPECULAR, 0.4, 0.4, 0.4, 1), column -> 0.6, 0.4);
    }

    @Test
    void aPackedMapHoldsNormalRoughnessAndMetallic() {
        Shot shot = wall(tinted(StockShader.PACKED)
                .with(Standard.ROUGHNESS, 0.5)
                .with(Standard.METALLIC, 0.8)
                .map(Stock.PACKED, Paint.stripes(0x40b060c0, 0xc0509060)));
        Frame normals = shot.in(ViewMode.NORMAL).take();
        Frame roughness = shot.in(ViewMode.ROUGHNESS).take();
        Frame metallic = shot.in(ViewMode.METALLIC).take();

        for (int[] texel : new int[][] {{LEFT, 0xb0, 0x60, 0xc0, 0x40}, {RIGHT, 0x50, 0x90, 0x60, 0xc0}}) {
            double x = texel[1] / 127.5 - 1;
            double y = texel[2] / 127.5 - 1;
            Rgb.at(normals, texel[0], MIDDLE).assertNear(Rgb.normal(x, y, Math.sqrt(1 - x * x - y * y)), 1);
            assertThat(Rgb.at(roughness, texel[0], MIDDLE).red()).isCloseTo(texel[3] / 2, within(1));
            assertThat(Rgb.at(metallic, texel[0], MIDDLE).red()).isCloseTo(texel[4] * 4 / 5, within(1));
        }
    }

    /** The slope along U and V, and the height, by the table in the manual. */
    private static Vec3 swell(double u, double v, double time) {
        Vec3 sum = Vec3.ZERO;
        for (double[] wave : new double[][] {{1, 0, 0.3}, {1, 2, 0.25}, {2, -3, 0.2}, {-5, 2, 0.15}, {4, 7, 0.1}}) {
            double length = Math.hypot(wave[0], wave[1]);
            double phase = 2 * Math.PI * (wave[0] * u + wave[1] * v - 0.2 * Math.sqrt(length) * time);
            double slope = Math.cos(phase) / length;
            sum = sum.plus(new Vec3(wave[0] * slope, wave[1] * slope, Math.sin(phase)).times(wave[2]));
        }
        return sum;
    }

    @ParameterizedTest
    @CsvSource({"0,1", "1.3,1", "1.3,0.4", "1.3,0"})
    void waterMovesWithTheTimeAndItsSpeed(double time, double speed) {
        Shot shot = wall(Paint.stock(StockShader.WATER)
                        .with(Standard.BASE_COLOR, 0.1, 0.2, 0.3, 1)
                        .with("crest_color", 0.5, 0.6, 0.4, 1)
                        .with("steepness", 0.6)
                        .with(Stock.SPEED, speed))
                .at(time);
        Frame normals = shot.in(ViewMode.NORMAL).take();
        Frame colors = shot.in(ViewMode.BASE_COLOR).take();

        for (int column = 3; column < SIDE; column += 7) {
            Vec3 swell = swell((column + 0.5) / SIDE, 0.5, time * speed);
            Vec3 normal = new Vec3(-0.6 * swell.x(), 0.6 * swell.y(), 1).normalized();
            Rgb.at(normals, column, MIDDLE).assertNear(Rgb.normal(normal.x(), normal.y(), normal.z()));
            assertShows(
                    colors, column, new Vec3(0.1, 0.2, 0.3).plus(new Vec3(0.4, 0.4, 0.1).times(0.5 + 0.5 * swell.z())));
        }
    }

    @Test
    void watersRipplesDriftWithItsFlow() {
        Shot shot = wall(Paint.stock(StockShader.WATER)
                        .with("steepness", 0)
                        .with("flow", 0.25, 0)
                        .with(Standard.NORMAL_SCALE, 2)
                        .map(Standard.NORMAL, Paint.stripes(0xffa080ff, 0xff7080ff)))
                .in(ViewMode.NORMAL);

        // At U = 0.19 both copies read the first texel. A second later, one has drifted on to the other.
        for (int time = 0; time < 2; time++) {
            Vec3 normal = new Vec3(2 * ((0xa0 + (time == 0 ? 0xa0 : 0x70)) / 255.0 - 1), 0, 1).normalized();
            Rgb.at(shot.at(time).take(), 12, MIDDLE).assertNear(Rgb.normal(normal.x(), 0, normal.z()));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PACKED", "BLINN_PHONG", "DUAL_TEXTURE", "ENVIRONMENT_MAP"})
    void emptySlotsAreNeutral(StockShader shader) {
        Paint paint = Paint.stock(shader).with(Standard.BASE_COLOR, 0.4, 0.5, 0.6, 1);
        Paint matte =
                switch (shader) {
                    case PACKED -> paint.with(Standard.METALLIC, 0).with(Standard.REFLECTANCE, 0);
                    case BLINN_PHONG -> paint.with(Stock.SPECULAR, 0, 0, 0, 1);
                    case ENVIRONMENT_MAP -> paint.with(Stock.FRESNEL, 0).with(Stock.SPECULAR, 0.5, 0.5, 0.5, 1);
                    default -> paint;
                };

        assertShows(wall(matte).take(), LEFT, new Vec3(0.2, 0.25, 0.3));
    }

    @Test
    void aSchemaMayReorderRenameAndLeaveOutWhatItsShaderReads() {
        ShaderSchema usual = StockShader.BLINN_PHONG.schema();
        ShaderSchema edited = new ShaderSchema(
                null,
                StockShader.BLINN_PHONG,
                List.of(
                        new Param("gloss", ParamKind.FLOAT, 1, 99, ParamValue.of(10), List.of(Stock.SHININESS)),
                        usual.param(Stock.SPECULAR).orElseThrow(),
                        usual.param(Standard.BASE_COLOR).orElseThrow()),
                List.of(usual.textures().get(1), usual.textures().get(0)));
        Paint paint = Paint.stock(edited)
                .with(Standard.BASE_COLOR, TINT.x(), TINT.y(), TINT.z(), 1)
                .with(Stock.SPECULAR, 0.6, 0.5, 0.4, 1)
                .map(Standard.BASE_COLOR, TWO_TONES)
                .map(Stock.SPECULAR, Paint.stripes(COOL, WARM));

        assertThat(wall(paint).take().argb()).isEqualTo(wall(shiny()).take().argb());
    }
}
