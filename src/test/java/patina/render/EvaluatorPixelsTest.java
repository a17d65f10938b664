package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.finding.Finding;
import patina.finding.SourceText;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.CompiledShader;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.ShaderSchema.Param;
import patina.material.ShaderSchema.TextureSlot;
import patina.material.Standard;
import patina.material.TextureRole;
import patina.scene.Actor;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.surface.Compilation;
import patina.surface.Evaluator;
import patina.surface.SurfaceCompiler;

class EvaluatorPixelsTest {
    private static final RenderState CUTOUT = new RenderState(RenderState.Alpha.CUTOUT, 0.5, false);
    private static final ShaderSchema BARE = new ShaderSchema("test.wgsl", List.of(), List.of());
    private static final String TILTED = "s.normal_ts = vec3(0.48, 0.6, 0.64);";

    static CompiledShader compile(String body) {
        Compilation compilation = SurfaceCompiler.compile(SourceText.of(
                "test.wgsl",
                "fn evaluate(i: SurfaceInput, p: SurfaceParams, t: SurfaceSamples) -> Surface { var s ="
                        + " surface_default(); "
                        + body + " return s; }"));
        assertThat(compilation.findings()).isEmpty();
        return new CompiledShader("test.ron", "test.wgsl", compilation.evaluator());
    }

    private static Paint paint(String body, RenderState state) {
        return new Paint(new ResolvedMaterial(BARE, compile(body), state, Map.of(), Map.of(), false));
    }

    private static Paint paint(String body) {
        return paint(body, RenderState.DEFAULT);
    }

    private static Shot showing(Mesh mesh, Paint paint) {
        return Shot.of(Models.placed("model", Transform.IDENTITY))
                .with("model", Models.still(mesh, paint))
                .in(ViewMode.NORMAL);
    }

    @Test
    void aPassThroughEvaluatorGivesTheStandardMaterialsPixels() {
        Paint standard = Paint.color(0.8, 0.5, 0.3)
                .with(Standard.METALLIC, 0.6)
                .with(Standard.EMISSIVE, 0.1, 0, 0.2, 1)
                .with(Standard.TILING, 2, 3)
                .with(Standard.OFFSET, 0.1, 0.2)
                .cutout(0.5)
                .map(Standard.BASE_COLOR, Paint.stripes(0xff804020, 0x00ffffff, 0xff20c0ff))
                .map(Standard.NORMAL, Paint.stripes(0xffb060e0, 0xff60a0e8))
                .map(Standard.METALLIC_ROUGHNESS, Paint.stripes(0xff00c040, 0xff0060ff));
        ResolvedMaterial values = standard.material();
        Paint through = new Paint(new ResolvedMaterial(
                values.schema(), compile("""
                    s.base_color = p.lanes[0] * t.values[0];
                    s.normal_ts = 2.0 * t.values[1].xyz - 1.0;
                    s.metallic = p.lanes[1].x * t.values[2].b;
                    s.perceptual_roughness = p.lanes[2].x * t.values[2].g;
                    s.reflectance = p.lanes[3].x;
                    s.emissive = p.lanes[4].rgb * t.values[6].rgb;
                    """), values.renderState(), values.params(), values.textures(), false));
        Shot shot = Shot.of(
                        Shot.primitive(Shape.SPHERE, "it", Transform.IDENTITY),
                        Shot.box("it", new Vec3(-2, -2, -2), new Vec3(2, 2, -1)),
                        Shot.sun(2, -30, 20, true))
                .with(Shot.evenSky(0.3));

        Frame expected = shot.with("it", standard).take();
        Frame seen = shot.with("it", through).take();
        assertThat(Arrays.stream(expected.argb()).distinct().count()).isGreaterThan(200);
        for (int at = 0; at < Shot.SIDE * Shot.SIDE; at++) {
            Rgb.at(seen, at % Shot.SIDE, at / Shot.SIDE)
                    .assertNear(Rgb.at(expected, at % Shot.SIDE, at / Shot.SIDE), 1);
        }
    }

    @Test
    void theLastLaneAndSampleArriveAndEmptySlotsAreWhiteOrFlat() {
        ShaderSchema full = new ShaderSchema(
                "test.wgsl",
                IntStream.range(0, 16)
                        .mapToObj(lane -> new Param("p" + lane, ParamKind.FLOAT, 0, 1, ParamValue.of(lane / 20.0)))
                        .toList(),
                IntStream.range(0, 8)
                        .mapToObj(sample ->
                                new TextureSlot("t" + sample, sample == 3 ? TextureRole.NORMAL : TextureRole.COLOR))
                        .toList());
        ResolvedTexture grey = new ResolvedTexture(Paint.stripes(0xff808080), true, Sampling.DEFAULT);
        Paint paint = new Paint(new ResolvedMaterial(
                full,
                compile("s.base_color = vec4(p.lanes[15].x, t.values[7].g, t.values[3].x * t.values[3].z *"
                        + " t.values[1].x, 1.0);"),
                RenderState.DEFAULT,
                Map.of(),
                Map.of("t7", grey),
                false));

        Shot.wall(paint).in(ViewMode.BASE_COLOR).colorAt(0, 0, 0).assertNear(Rgb.linear(0.75, 0.216, 0.5), 1);
    }

    @Test
    void anUnlitSurfaceShowsItsTiledUvsAndItsPlaceInTheDark() {
        ResolvedMaterial unlit = paint(
                        "s.model = SURFACE_MODEL_UNLIT; s.base_color = vec4(i.uv0.x, i.world_position.y, 0.5 *"
                                + " i.world_normal.z, 1.0);")
                .material();

        Shot.wall(new Paint(unlit.with(Standard.TILING, ParamValue.of(0.5, 1))
                        .with(Standard.OFFSET, ParamValue.of(0.2, 0))))
                .colorAt(0.51, 0.39, 0)
                .assertNear(Rgb.linear(0.58, 0.39, 0.5));
    }

    @Test
    void aTileShowsEachUvOnceWithTheOriginAtItsTopLeft() {
        Frame tile = SharedRenderer.get()
                .tilePicture(paint("s.base_color = vec4(i.uv0, 0.0, 1.0);").material(), 10)
                .join();

        Rgb.at(tile, 2, 9).assertNear(Rgb.linear(0.25, 0.95, 0));
        Rgb.at(tile, 9, 3).assertNear(Rgb.linear(0.95, 0.35, 0));
    }

    @Test
    void numbersThatAreNoNumbersOrOutOfRangeDoNotReachTheLighting() {
        Paint wild = paint("""
            let nan = bitcast<f32>(0x7fc00000u | u32(p.lanes[0].x));
            s.base_color = vec4(0.5, nan, -3.0, nan);
            s.normal_ts = vec3(nan);
            s.emissive = vec3(nan, 0.25, -1.0);
            s.metallic = nan;
            s.perceptual_roughness = 1e30;
            s.reflectance = -4.0;
            s.occlusion = nan;
            s.model = 7u;
            """, CUTOUT);

        Shot.wall(wild).with(Shot.sun(Math.PI, 0, 0, false)).colorAt(0, 0, 0).assertNear(Rgb.linear(0.5, 0.25, 0));
    }

    @Test
    void alphaCutsHolesThatLetTheSunThroughAndAnEditMovesThem() {
        Shot shot = Shot.wall(Paint.matte(0.5))
                .with(Shot.box("screen", new Vec3(-3, -3, 2), new Vec3(3, 3, 2.1)))
                .with(Shot.sun(Math.PI, 0, 0, true));
        Shot openRight = shot.with("screen", paint("s.base_color.a = 0.5 - i.world_position.x;", CUTOUT));
        Shot openLeft = shot.with("screen", paint("s.base_color.a = 0.5 + i.world_position.x;", CUTOUT));

        openRight.colorAt(0.5, 0, 0).assertNear(Rgb.linear(0.5));
        openRight.colorAt(-0.5, 0, 0).assertNear(Rgb.BLACK);
        openLeft.colorAt(0.5, 0, 0).assertNear(Rgb.BLACK);
        openLeft.colorAt(-0.5, 0, 0).assertNear(Rgb.linear(0.5));
    }

    @Test
    void aSkinnedSurfaceIsEvaluatedWhereItsJointsPutIt() {
        Actor actor = Models.playing("model", "Rise");
        Shot shot = Shot.of(actor)
                .with("model", Models.skinned())
                .with("height", paint("s.base_color = vec4(0.0, i.world_position.y, 0.0, 1.0);"));

        shot.with(shot.scene().withLook(new SurfaceId(actor.id(), 0, "left"), TestAssets.look("height")))
                .at(0.6)
                .in(ViewMode.BASE_COLOR)
                .colorAt(-0.5, 0.61, 0)
                .assertNear(Rgb.linear(0, 0.61, 0));
    }

    @Test
    void aCustomNormalTurnsWithGeneratedTangentsAndNeedsUvs() {
        Rgb tilted = Rgb.normal(0.48, 0.6, 0.64);
        // The two triangles share two vertices, and the upper left one is mirrored about the diagonal.
        float[] mirrored = {0, 1, 1, 1, 1, 0, 1, 1};
        // V runs aslant. MikkTSpace keeps the tangent along U and the frame square, which the UVs' gradients would not.
        float[] sheared = {0, 1, 1, 2, 1, 1, 0, 0};
        Shot seam = showing(Models.square(0, 1, Map.of(Mesh.Attribute.UV0, mirrored)), paint(TILTED));

        seam.colorAt(0.5, -0.5, 0).assertNear(tilted);
        seam.colorAt(-0.5, 0.5, 0).assertNear(Rgb.normal(0.6, 0.48, 0.64));
        double half = Math.sqrt(0.5);
        showing(Models.square(0, 1, Map.of(Mesh.Attribute.UV0, sheared)), paint(TILTED))
                .colorAt(0.3, 0, 0)
                .assertNear(Rgb.normal(half * (0.48 - 0.6), half * (0.48 + 0.6), 0.64));
        showing(Models.square(0, 1, Map.of()), paint(TILTED)).colorAt(0, 0, 0).assertNear(Rgb.normal(0, 0, 1));
    }

    @Test
    void aDriversRefusalKeepsTheLastGoodGenerationAndItsLanes() {
        List<Finding> standing = new CopyOnWriteArrayList<>();
        Param tint = new Param("tint", ParamKind.COLOR, 0, 1, ParamValue.of(1, 0, 0, 1));
        ResolvedMaterial good = new ResolvedMaterial(
                new ShaderSchema("test.wgsl", List.of(tint), List.of()),
                compile("s.base_color = p.lanes[0];"),
                RenderState.DEFAULT,
                Map.of(),
                Map.of(),
                false);
        ResolvedMaterial refused = new ResolvedMaterial(
                new ShaderSchema("test.wgsl", List.of(Standard.SCHEMA.params().get(0), tint), List.of()),
                new CompiledShader(
                        "test.ron", "test.wgsl", new Evaluator("this is too much for the driver", false, false)),
                RenderState.DEFAULT,
                Map.of("tint", ParamValue.of(0, 1, 0, 1)),
                Map.of(),
                false);
        try (RenderService service = RenderService.start()) {
            service.onFindings(standing::add);
            service.onResolved(standing::remove);
            Function<ResolvedMaterial, Rgb> shown = material -> Rgb.at(
                    service.render(Shot.wall(new Paint(material))
                                    .in(ViewMode.BASE_COLOR)
                                    .request())
                            .join(),
                    36,
                    36);

            assertThat(shown.apply(refused)).isIn(Rgb.MAGENTA, Rgb.BLACK);
            assertThat(shown.apply(good)).isEqualTo(Rgb.RED);
            assertThat(standing).isEmpty();
            assertThat(shown.apply(refused)).isEqualTo(Rgb.GREEN);
            assertThat(standing)
                    .singleElement()
                    .asString()
                    .startsWith("test.wgsl: error")
                    .contains("driver refused", "last good generation");
        }
    }

    @Test
    void programsOfDeadGenerationsAreDeletedAndAValueCompilesNothing() {
        Function<ResolvedMaterial, RenderStats> after = material -> {
            Shot.wall(new Paint(material)).in(ViewMode.BASE_COLOR).take();
            return SharedRenderer.get().stats();
        };
        after.apply(paint("s.metallic = 0.1;").material());
        RenderStats second = after.apply(paint("s.metallic = 0.2;").material());
        after.apply(paint("s.metallic = 0.3;").material());
        RenderStats fourth = after.apply(paint("s.metallic = 0.4;").material());
        RenderStats edited =
                after.apply(paint("s.metallic = 0.4;").material().with(Standard.TILING, ParamValue.of(2, 2)));

        assertThat(fourth.programsCompiled())
                .isEqualTo(second.programsCompiled() + 2)
                .isEqualTo(edited.programsCompiled());
        assertThat(fourth.liveObjects()).isLessThanOrEqualTo(second.liveObjects());
    }
}
