package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;
import patina.finding.SourceText;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.CompiledShader;
import patina.material.ImageSource;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;
import patina.scene.Transform;
import patina.surface.Compilation;
import patina.surface.Evaluator;
import patina.surface.SurfaceCompiler;

/** Rays find the same surfaces, sides, holes and materials as the raster. */
class TracedSurfaceTest {
    private static final Paint RED = Traced.glowing(0.5, 0, 0);
    private static final Paint GREEN = Traced.glowing(0, 0.5, 0);
    private static final Rgb SHOWN_RED = Rgb.linear(0.5, 0, 0);
    private static final Rgb SHOWN_GREEN = Rgb.linear(0, 0.5, 0);

    /** Both have a function of the same name, which one program must keep apart. */
    private static final Paint CHEQUERED = custom(
            "fn pattern(uv: vec2<f32>) -> f32 { return f32((i32(4.0 * uv.x) + i32(4.0 * uv.y)) % 2); }",
            "s.base_color = vec4(0.0, 0.0, 0.0, pattern(i.uv0)); s.reflectance = 0.0; s.emissive = vec3(0.5, 0.0,"
                    + " 0.0);",
            new RenderState(RenderState.Alpha.CUTOUT, 0.5, false));

    private static final Paint RAMP = custom(
            "fn pattern(uv: vec2<f32>) -> f32 { return 0.6 * uv.x; }",
            "s.base_color = vec4(0.0, 0.0, 0.0, 1.0); s.reflectance = 0.0; s.emissive = vec3(0.0, 0.0,"
                    + " pattern(i.uv0));",
            RenderState.DEFAULT);

    private static Paint custom(String function, String body, RenderState state) {
        Compilation compilation = SurfaceCompiler.compile(SourceText.of(
                "test.wgsl",
                function
                        + " fn evaluate(i: SurfaceInput, p: SurfaceParams, t: SurfaceSamples) -> Surface { var s ="
                        + " surface_default(); "
                        + body + " return s; }"));
        assertThat(compilation.findings()).isEmpty();
        return new Paint(new ResolvedMaterial(
                new ShaderSchema("test.wgsl", List.of(), List.of()),
                new CompiledShader("test.ron", "test.wgsl", compilation.evaluator()),
                state,
                Map.of(),
                Map.of(),
                false));
    }

    private static Paint stock(StockShader shader) {
        Paint paint = Paint.stock(shader)
                .with(Standard.BASE_COLOR, 0.7, 0.5, 0.3, 1)
                .map(Standard.BASE_COLOR, Paint.stripes(0xffc08040, 0xff60a0e0));
        return switch (shader) {
            case ALPHA_TEST -> paint.map(Standard.BASE_COLOR, Paint.stripes(0x40c08040, 0xc060a0e0));
            case DUAL_TEXTURE -> paint.map(Stock.SECOND, Paint.stripes(0xff80b060, 0xffb06080));
            case ENVIRONMENT_MAP ->
                paint.with("fresnel", 0).with("amount", 0.5).map(Stock.ENVIRONMENT, Paint.stripes(0xff2080c0));
            case PACKED -> paint.map(Stock.PACKED, Paint.stripes(0x40b060a0, 0xc060a0c0));
            case WATER -> paint.with(Standard.ROUGHNESS, 0.6);
            default -> paint;
        };
    }

    /** Every shader is somewhere in the scene, so that all of these tests share one program. */
    private static Shot withEveryShader(Shot shot) {
        List<Paint> paints = new ArrayList<>(List.of(CHEQUERED, RAMP));
        Stream.of(StockShader.values()).map(TracedSurfaceTest::stock).forEach(paints::add);
        Shot all = shot;
        for (int i = 0; i < paints.size(); i++) {
            all = all.with("far" + i, paints.get(i)).with(Traced.upright("far" + i, 500 + i, 0, -500, 0.01));
        }
        return all;
    }

    /** Four by three tiles in one plane, so that none lights another. */
    private static Shot gallery() {
        List<Paint> paints = new ArrayList<>(List.of(RAMP));
        Stream.of(StockShader.values()).map(TracedSurfaceTest::stock).forEach(paints::add);
        Shot shot = Shot.of(Shot.sun(2, -20, 15, false)).at(0.7);
        for (int i = 0; i < paints.size(); i++) {
            int row = i / 4;
            shot = shot.with("tile" + i, paints.get(i))
                    .with(Traced.upright("tile" + i, i % 4 * 0.5 - 0.75, 0.75 - row * 0.5, 0, 0.5));
        }
        return withEveryShader(shot);
    }

    @Test
    void everyStockShaderAndACustomOneLookAsTheyDoInTheRaster() {
        Shot shot = gallery();

        Traced traced = Traced.of(shot, 16);

        Frame raster = shot.take();
        for (int tile = 0; tile <= StockShader.values().length; tile++) {
            for (int x : new int[] {3, 12}) {
                int left = tile % 4 * 16 + x;
                int top = tile / 4 * 16 + 7;
                traced.at(left, top).assertNear(Rgb.at(raster, left, top), 3);
            }
            assertThat(traced.at(tile % 4 * 16 + 12, tile / 4 * 16 + 7).blue()).isGreaterThan(30);
        }
    }

    @Test
    void theSecondUvSetIsTheMeshsOwnOrElseItsFirst() {
        Paint dual = stock(StockShader.DUAL_TEXTURE).with(Stock.LIT, 0);
        float[] mirrored = {1, 1, 0, 1, 0, 0, 1, 0};
        Mesh twoSets =
                Models.square(0, 1, Map.of(Mesh.Attribute.UV0, Models.UPRIGHT_UVS, Mesh.Attribute.UV1, mirrored));
        for (Shot shot : List.of(
                Shot.wall(dual),
                Shot.of(Shot.box("wall", new Vec3(-1, -1, -1), new Vec3(1, 1, 0)))
                        .with("wall", dual),
                Shot.of(Models.placed("square", Transform.IDENTITY)).with("square", Models.still(twoSets, dual)))) {
            Traced traced = Traced.of(withEveryShader(shot), 1);

            Frame raster = shot.take();
            for (int x : new int[] {8, 24, 40, 56}) {
                traced.at(x, 20).assertNear(Rgb.at(raster, x, 20), 2);
            }
        }
    }

    @Test
    void theComputeProgramGivesTheFragmentProgramsPicture() {
        Shot shot = Shot.of(
                        Shot.primitive(Shape.SPHERE, "ball", Transform.IDENTITY),
                        Shot.box("wall", new Vec3(-2, -2, -2), new Vec3(0.5, 2, -1)),
                        Shot.sun(2, -30, 20, true))
                .with("ball", Paint.color(0.8, 0.5, 0.3))
                .with("wall", RED.map(Standard.EMISSIVE, Paint.stripes(0xffffffff, 0xff404040)))
                .with(Shot.evenSky(0.3))
                .sized(45, 37);

        Traced compute = Traced.of(shot, new Tracing(4, Tracing.Route.COMPUTE));
        Traced fragment = Traced.of(shot, 4);

        assumeTrue(
                SharedRenderer.get()
                        .submit(gpu -> GL.getCapabilities().OpenGL43)
                        .join(),
                "needs OpenGL 4.3");
        assertThat(compute.report().route()).isEqualTo(Tracing.Route.COMPUTE);
        assertThat(fragment.report().route()).isEqualTo(Tracing.Route.FRAGMENT);
        assertThat(compute.distanceFrom(fragment.frame()).getAverage()).isLessThan(0.5);
        assertThat(compute.at(22, 18).green()).isGreaterThan(100);
    }

    @Test
    void aCustomCutoutHasTheSameHolesInBoth() {
        Shot shot =
                withEveryShader(Shot.wall(CHEQUERED).with("behind", GREEN).with(Traced.upright("behind", 0, 0, -1, 5)));

        Traced traced = Traced.of(shot, 1);

        traced.at(8, 8).assertNear(SHOWN_GREEN);
        traced.at(24, 8).assertNear(SHOWN_RED);
        assertThat(traced.distanceFrom(shot.take()).getMax()).isLessThanOrEqualTo(1);
    }

    @Test
    void sunlightFallsThroughTheHolesOfACustomCutout() {
        Shot shot = withEveryShader(Shot.wall(Paint.matte(0.5))
                .with("grille", CHEQUERED)
                .with(Traced.upright("grille", 0, 0, 2, 2))
                .with(Shot.sun(Math.PI, 0, 0, true)));

        Traced traced = Traced.of(shot, 4);

        traced.at(8, 8).assertNear(Rgb.linear(0.5));
        traced.at(24, 8).assertNear(Rgb.BLACK);
    }

    @Test
    void aHoleShowsWhatLiesInTheSamePlane() {
        Paint hole = RED.with(Standard.BASE_COLOR, 0, 0, 0, 0.2).cutout(0.5);
        for (List<Paint> order : List.of(List.of(hole, GREEN), List.of(GREEN, hole))) {
            Shot shot = Shot.wall(order.get(0))
                    .with("other", order.get(1))
                    .with(Shot.primitive(Shape.PLANE, "other", Shot.WALL));

            Traced.of(shot.sized(8, 8), 1).mean(0, 0, 8).assertNear(SHOWN_GREEN);
        }
    }

    @Test
    void blendMixesByAlpha() {
        Shot shot = Shot.wall(RED.with(Standard.BASE_COLOR, 0, 0, 0, 0.25).blended())
                .with("behind", GREEN)
                .with(Traced.upright("behind", 0, 0, -1, 5))
                .sized(8, 8);

        Traced.of(shot, 32).mean(0, 0, 8).assertNear(Rgb.linear(0.125, 0.375, 0), 3);
    }

    @Test
    void aBlendedMaterialByItselfKeepsItsColourOverNothing() {
        Paint glass = Traced.glowing(0.5, 0.2, 0)
                .with(Standard.BASE_COLOR, 0, 0, 0, 0.5)
                .blended();

        Frame frame = SharedRenderer.get()
                .traced(new Tracing(64), report -> {})
                .materialPicture(glass.material(), 16, 16)
                .join();

        // Half of 188 and of 124, since a frame is premultiplied.
        Rgb.at(frame, 8, 8).assertNear(new Rgb(94, 62, 0), 5);
    }

    @Test
    void aBackShowsOnlyOnADoubleSidedMaterial() {
        Shot behind = Shot.wall(RED)
                .with(Shot.evenSky(0.2))
                .from(new Vec3(0, 0, -1), new Vec3(0, 180, 0))
                .sized(8, 8);

        Traced.of(behind, 1).at(4, 4).assertNear(Rgb.linear(0.2));
        Traced.of(behind.with("wall", RED.doubleSided()), 1).at(4, 4).assertNear(SHOWN_RED);
    }

    @Test
    void imagesWrapAndAreSmoothedAsTheirSamplingSays() {
        for (Sampling.Wrap wrap : Sampling.Wrap.values()) {
            Sampling sampling = new Sampling(wrap, wrap, true, 0, Sampling.UvTransform.IDENTITY);
            Paint paint = Traced.glowing(0.7, 0.7, 0.7)
                    .with(Standard.TILING, 2.5, 1.5)
                    .with(Standard.OFFSET, -0.7, 0.2)
                    .map(
                            Standard.EMISSIVE,
                            Paint.image(3, 2, (x, y) -> 0xff606060 + 0x300000 * x + 0x5000 * y),
                            sampling);
            Shot shot = Shot.wall(paint);

            assertThat(Traced.of(shot, 4).distanceFrom(shot.take()).getMax())
                    .as("%s", wrap)
                    .isLessThanOrEqualTo(5);
        }
    }

    /** An image takes room for each way that it wraps, and no two of this size fit on one of the twelve pages. */
    @Test
    void imagesThatDoNotAllFitAreHalvedAndEachKeepsItsPlace() {
        List<ImageSource> images = Stream.of(0xffbc0000, 0xff00bc00)
                .map(color -> Paint.image(1042, 1042, (x, y) -> x < 521 ? color : 0xff0000bc))
                .toList();
        Sampling.Wrap[] wraps = Sampling.Wrap.values();
        Shot shot = Shot.of();
        for (int i = 0; i < 16; i++) {
            Sampling sampling = new Sampling(wraps[i / 2 % 3], wraps[i / 6], true, 0, Sampling.UvTransform.IDENTITY);
            shot = shot.with("tile" + i, Traced.glowing(1, 1, 1).map(Standard.EMISSIVE, images.get(i % 2), sampling))
                    .with(Traced.upright("tile" + i, -0.75 + 0.5 * (i % 4), 0.75 - 0.5 * (i >> 2), 0, 0.5));
        }

        Traced traced = Traced.of(shot, 1);

        assertThat(traced.report().notes()).anyMatch(note -> note.contains("1024 pixels a side"));
        for (int i = 0; i < 16; i++) {
            traced.at(16 * (i % 4) + 4, 16 * (i / 4) + 8).assertNear(i % 2 == 0 ? SHOWN_RED : SHOWN_GREEN);
            traced.at(16 * (i % 4) + 12, 16 * (i / 4) + 8).assertNear(Rgb.linear(0, 0, 0.5));
        }
    }

    /** So many spheres are instances of one tree, and not merged. Some are mirrored, and one is flat. */
    @Test
    void instancesAndBrushesAreWhereTheRasterHasThem() {
        Random random = new Random(7);
        Shot shot = Shot.of().with("0", RED).with("1", GREEN).with("2", Traced.glowing(0, 0, 0.5));
        for (int i = 0; i < 90; i++) {
            Vec3 at = new Vec3(random.nextDouble(-3, 3), random.nextDouble(-3, 3), random.nextDouble(-4, -2));
            Vec3 scale = new Vec3(i % 4 == 0 ? -1 : 0.7, 1.2, 0.5);
            Vec3 turn = new Vec3(random.nextInt(360), random.nextInt(360), 0);
            shot = shot.with(
                    i % 5 == 0
                            ? Shot.box("" + i % 3, at, at.plus(Vec3.ONE.times(0.6)))
                            : Shot.primitive(Shape.SPHERE, "" + i % 3, new Transform(at, turn, scale)));
        }

        Traced traced = Traced.of(shot, 1);

        Frame raster = shot.take();
        int compared = 0;
        for (int y = 1; y < Shot.SIDE - 1; y++) {
            for (int x = 1; x < Shot.SIDE - 1; x++) {
                int pixel = raster.pixel(x, y);
                if (IntStream.of(
                                raster.pixel(x - 1, y),
                                raster.pixel(x + 1, y),
                                raster.pixel(x, y - 1),
                                raster.pixel(x, y + 1))
                        .allMatch(beside -> beside == pixel)) {
                    traced.at(x, y).assertNear(Rgb.at(raster, x, y));
                    compared += pixel == 0xff000000 ? 0 : 1;
                }
            }
        }
        assertThat(compared).isGreaterThan(500);
    }

    @Test
    void aSkinnedMeshIsDrawnByTheRasterInItsPoseAndLeavesNoGhost() {
        Shot shot = Shot.of(
                        Traced.upright("wall", 0, 0, -0.5, 4),
                        Models.playing("pair", "Rise"),
                        Shot.sun(Math.PI, 0, 0, true))
                .with("wall", Paint.matte(0.5))
                .with("pair", Models.skinned())
                .with("cover", GREEN)
                .with(Traced.upright("cover", 0.45, 0.225, 0.1, 0.2))
                .at(0.5);

        Traced traced = Traced.of(shot, 4);

        traced.at(16, 16).assertNear(Rgb.at(shot.take(), 16, 16));
        assertThat(traced.at(16, 16).red()).isGreaterThan(traced.at(16, 16).green() + 100);
        // The wall behind the bind pose is in full sun.
        traced.at(21, 32).assertNear(Rgb.linear(0.5));
        traced.at(48, 24).assertNear(SHOWN_GREEN);
        assertThat(traced.report().exclusions())
                .extracting(Exclusion::name, Exclusion::reason)
                .containsExactly(
                        tuple("pair: left", Exclusion.Reason.SKINNED), tuple("pair: right", Exclusion.Reason.SKINNED));
    }

    @Test
    void aMorphedMeshIsDrawnByTheRasterAndListed() {
        Shot shot = Shot.of(Models.playing("slider", "Slide"), Shot.sun(Math.PI, 0, 0, true))
                .with("slider", Models.morphing())
                .at(0.5);

        Traced traced = Traced.of(shot, 1);

        assertThat(traced.at(48, 32).red()).isGreaterThan(200);
        traced.at(32, 32).assertNear(Rgb.BLACK);
        assertThat(traced.report().exclusions())
                .extracting(Exclusion::reason)
                .containsExactly(Exclusion.Reason.MORPHED);
    }

    @Test
    void aMeshWithNoTangentsKeepsItsVertexNormalsAndIsListed() {
        Paint tilted = Paint.matte(0.5).map(Standard.NORMAL, Paint.stripes(0xffe680cc));
        Shot shot = Shot.of(Models.placed("sheet", Transform.IDENTITY), Shot.sun(Math.PI, 0, 0, false))
                .sized(8, 8);
        Mesh bare = Models.square(0, 1, Map.of(Mesh.Attribute.UV0, Models.UPRIGHT_UVS));
        Mesh full = Models.square(
                0,
                1,
                Map.of(Mesh.Attribute.UV0, Models.UPRIGHT_UVS, Mesh.Attribute.TANGENT, Models.perCorner(1, 0, 0, 1)));

        Traced without = Traced.of(shot.with("sheet", Models.still(bare, tilted)), 1);
        Traced with = Traced.of(shot.with("sheet", Models.still(full, tilted)), 1);

        without.at(4, 4).assertNear(Rgb.linear(0.5));
        assertThat(without.report().exclusions())
                .extracting(Exclusion::reason)
                .containsExactly(Exclusion.Reason.NO_TANGENTS);
        with.at(4, 4).assertNear(Rgb.linear(0.5 * 0.6));
        assertThat(with.report().exclusions()).isEmpty();
    }

    @Test
    void aTurnedNormalMapLeansAsInTheRaster() {
        Sampling turned = new Sampling(
                Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT, false, 0, new Sampling.UvTransform(0, 1, 0, -1, 0, 0));
        Shot shot = Shot.wall(Paint.matte(0.5).map(Standard.NORMAL, Paint.stripes(0xffe680cc), turned))
                .with(Shot.sun(2, -40, 10, false))
                .sized(8, 8);

        assertThat(Traced.of(shot, 1).distanceFrom(shot.take()).getMax()).isLessThanOrEqualTo(2);
    }

    @Test
    void pastItsLimitOfShadersTheRasterDrawsAndSaysWhy() {
        Shot shot = Shot.wall(RED).sized(8, 8);
        Evaluator plain = RAMP.material().evaluator().orElseThrow();
        for (int i = 0; i < 65; i++) {
            Evaluator other = new Evaluator(plain.glsl() + "// " + i + "\n", false, false);
            Paint paint = new Paint(new ResolvedMaterial(
                    RAMP.material().schema(),
                    new CompiledShader(i + ".ron", i + ".wgsl", other),
                    RenderState.DEFAULT,
                    Map.of(),
                    Map.of(),
                    false));
            shot = shot.with("far" + i, paint).with(Traced.upright("far" + i, 0, 0, 500, 1));
        }

        Traced traced = Traced.of(shot, 1);

        assertThat(traced.report().phase()).isEqualTo(TraceReport.Phase.RASTER);
        assertThat(traced.report().fallback()).contains("65 shaders", "64");
        Rgb.at(traced.frame(), 4, 4).assertNear(SHOWN_RED);
    }
}
