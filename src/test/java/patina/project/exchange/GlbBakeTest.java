package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.geometry.Vec3;
import patina.project.Project;
import patina.project.TestProject;
import patina.render.Baker;
import patina.render.RenderService;
import patina.render.ViewMode;
import patina.scene.file.LevelFile;

/** Custom evaluators in a {@code .glb}. */
class GlbBakeTest extends ExportFixture {
    private static final String MATERIAL = "assets/custom.ron";
    private static final String CUSTOM = "material: \"" + MATERIAL + "\"";
    private static final String WAVES = "s.base_color = vec4(0.5 + 0.4 * sin(input.uv0 * vec2(0.7, 1.1)), 0.3, 1.0);";

    /** With {@link #STEEP_WAVES} it shows the same waves, from a sixteenth of the texels. */
    private static final String QUARTER = "params: {\"tiling\": (0.25, 0.25)}";

    private static final String STEEP_WAVES = WAVES.replace("input.uv0", "4.0 * input.uv0");

    private void writeMaterial(String fields, String body) throws IOException {
        writeImage("assets/a.png", 4, 1);
        files.write("assets/custom.wgsl", """
            fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
                var s = surface_default();
                %s
                return s;
            }\
            """.formatted(body));
        files.write("assets/schema.ron", """
            ShaderSchema(evaluator: "assets/custom.wgsl", params: [(name: "base_color", kind: Color, default: (0.2, 0.4, 0.8, 1))],
                textures: [(name: "albedo", role: Color)])\
            """);
        files.write(MATERIAL, "Material(shader: \"assets/schema.ron\", " + fields + ")");
    }

    /** A brush that fills the picture from 500 m along X, and another at {@code otherX}. */
    private static String farWalls(double otherX, double otherSide) {
        return "(transform: (translation: (503, 2, 2)), components: [Camera(fov_y_degrees: 90)]),"
                + "(components: [" + box(new Vec3(500, 0, -1), new Vec3(506, 4, 0), MATERIAL) + "]),"
                + "(components: [" + box(new Vec3(otherX, 0, -2), new Vec3(otherX + otherSide, otherSide, -1), MATERIAL)
                + "]),";
    }

    @Test
    void everyFieldOfAnEvaluatorThatRepeatsIsBakedIntoOneTile() throws Exception {
        writeMaterial("""
            render_state: (alpha: Cutout, cutoff: 0.02), params: {"tiling": (2, 1.5), "offset": (0.25, -7)}, textures: {"albedo": "assets/a.png"}\
            """, """
            let wave = 0.5 + 0.5 * sin(input.uv0 * 6.2831853);
            s.base_color = vec4(samples.values[0].rgb * params.lanes[0].rgb, wave.x);
            s.normal_ts = vec3(wave - 0.5, 1.0);
            s.emissive = vec3(1.5 * wave.x * wave.y, 0.0, 0.0);
            s.metallic = wave.y;
            s.perceptual_roughness = 0.4 + 0.6 * wave.x;
            s.occlusion = 1.0 - 0.5 * wave.y;
            s.reflectance = 0.8;\
            """);

        Exported exported = export(
                "baked tile",
                wall(CUSTOM) + "(transform: (translation: (0, 0, -9)), components: [Primitive(" + CUSTOM + ")]),");

        assertThat(exported.findings()).isEmpty();
        assertThat(exported.names("materials")).containsExactly("custom");
        assertThat(exported.json().at("/samplers/0/wrapS").asInt()).isEqualTo(10_497);
        assertThat(exported.difference(exported.imported(null), exported.view(ViewMode.LIT), 0))
                .isLessThan(0.05);
    }

    @Test
    void oneThatDoesNotRepeatIsBakedWhereItsSurfacesAre() throws Exception {
        writeMaterial(QUARTER, STEEP_WAVES);

        Exported exported = export("baked pages", farWalls(-900, 1));

        assertThat(exported.findings()).isEmpty();
        exported.assertDrawsLikeTheLevel(ViewMode.BASE_COLOR);
        assertThat(exported.names("materials")).hasSizeBetween(2, 16);
    }

    @Test
    void onAVastSurfaceAPatchOfItRepeatsWithAFinding() throws Exception {
        writeMaterial(
                "params: {\"tiling\": (1, 0.0001), \"offset\": (0, 0.75)}",
                "s.base_color = vec4(fract(floor(input.uv0) * 0.618), 0.3, 1.0);");

        Exported exported = export("baked patch", farWalls(-9000, 5000));

        assertThat(exported.findings())
                .singleElement()
                .asString()
                .contains(MATERIAL, "warning", "does not repeat", "seams");
        assertThat(exported.json().get("images")).hasSize(1);
    }

    @Test
    void oneThatReadsTheWorldIsApproximatedBySlopeWithAFinding() throws Exception {
        writeMaterial(
                "",
                "s.base_color = vec4(select(0.1, 0.8, input.world_position.x > 400.0), max(input.world_normal.y, 0.0),"
                        + " 0.2, 1.0);");

        Exported exported = export("baked slopes", """
            (transform: (translation: (500, 0, 0)), components: [Primitive(%s)]),
            (transform: (translation: (502, 0, 0), rotation_degrees: (90, 0, 0)), components: [Primitive(%<s)]),
            """.formatted(CUSTOM));

        assertThat(exported.findings())
                .singleElement()
                .asString()
                .contains(MATERIAL, "`custom`", "world position or normal");
        exported.assertDrawsLikeTheLevel(ViewMode.BASE_COLOR);
        assertThat(exported.json().has("images"))
                .as("even colours need no image")
                .isFalse();
    }

    @Test
    void anUnlitOneStaysUnlitAndOneThatIsPartlyUnlitGlowsThere() throws Exception {
        writeMaterial(QUARTER, STEEP_WAVES + "s.emissive = vec3(0.1); s.model = SURFACE_MODEL_UNLIT;");
        Exported unlit = export("baked unlit", wall(CUSTOM));
        assertThat(unlit.json().at("/materials/0/extensions").has("KHR_materials_unlit"))
                .isTrue();
        unlit.assertDrawsLikeTheLevel(ViewMode.LIT);

        writeMaterial(
                QUARTER,
                STEEP_WAVES + "s.model = select(SURFACE_MODEL_LIT, SURFACE_MODEL_UNLIT, input.uv0.x > 0.125);");
        export("baked partly unlit", wall(CUSTOM)).assertDrawsLikeTheLevel(ViewMode.LIT);
    }

    @Test
    void withoutOpenGlOnlyAnEvaluatorIsLackingAndAFindingSaysSo() throws Exception {
        writeMaterial("", WAVES);
        files.write(LEVEL, "Scene(actors: [" + wall(CUSTOM, "material: \"" + TestProject.BLUE + "\"") + "])");

        try (RenderService none = RenderService.start(() -> {
            throw new FindingException(Code.OPENGL_UNAVAILABLE, Place.NOWHERE, "There is no driver.");
        })) {
            Project project = files.open();
            LevelFile level = project.openLevel(LEVEL);
            Exported exported = Exported.of(
                    new LevelExport(level, level.scene(), project.catalog(), new Baker(() -> none)), "not baked");

            assertThat(exported.findings())
                    .singleElement()
                    .asString()
                    .contains("warning", "`custom` lacks its evaluator", "There is no driver.");
            assertThat(exported.named("materials", "custom").at("/pbrMetallicRoughness/baseColorFactor"))
                    .hasToString("[0.2,0.4,0.8,1.0]");
            assertThat(exported.names("materials")).contains("paint_blue");
        }
    }
}
