package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import patina.finding.FindingException;
import patina.probe.Probe;
import patina.probe.ProbeReport;
import patina.probe.ProbeScene;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.TestProject;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Scene;
import patina.scene.SceneBounds;

class ProbeCommandTest extends CommandFixture {
    private static final String LEVEL = "assets/levels/probe.scene.ron";
    private static final String SUN = "(name: \"Sun\", components: [DirectionalLight()])";
    private static final String NIGHT = "sky_intensity: 0.0";

    /** A level with a camera at z = 5 that looks at the origin, where the actor Thing stands unless it says otherwise. */
    private record Level(String environment, String thing, String others) {
        static Level of(String thing) {
            return new Level("", thing, SUN);
        }

        static Level cube(String fields) {
            return of(fields + ", components: [Primitive(shape: Cube)]");
        }

        static Level placed(String transform) {
            return cube("transform: (" + transform + ")");
        }

        static Level under(String environment, String others) {
            return new Level(environment, "components: [Primitive(shape: Cube)]", others);
        }

        static Level painted(String fields) {
            return of("components: [Primitive(shape: Cube, material: Material(" + fields + "))]");
        }

        static Level plane(int pitch, boolean doubleSided) {
            return of("transform: (rotation_degrees: (" + pitch + ".0, 0.0, 0.0)), components: [Primitive(shape: Plane,"
                    + " material: Material(render_state: (double_sided: " + doubleSided + ")))]");
        }

        static Level alpha(String mode, double alpha, String image) {
            return painted("render_state: (alpha: " + mode + ", cutoff: 0.5), params: {\"base_color\": (0.5, 0.5, 0.5, "
                    + alpha + ")}, textures: {\"base_color\": \"assets/textures/" + image + ".png\"}");
        }

        static Level tested(String compare) {
            return painted("shader: \"assets/shaders/test.ron\", params: {\"compare\": " + compare
                    + "}, textures: {\"base_color\": \"assets/textures/faint.png\"}");
        }

        static Level mapped(String slot, String image) {
            return painted("textures: {\"" + slot + "\": \"assets/textures/" + image + ".png\"}");
        }

        static Level valued(String name, String value) {
            return painted("params: {\"" + name + "\": " + value + "}");
        }

        static Level fog(double end) {
            return under("fog: (enabled: true, mode: Linear, start: 0.0, end: " + end + ")", SUN);
        }

        String text() {
            return "Scene(environment: (" + environment
                    + "), actors: [(name: \"Eye\", transform: (translation: (0.0, 0.0,"
                    + " 5.0)), components: [Camera()]), (name: \"Thing\", " + thing + "), " + others + "])";
        }
    }

    @BeforeEach
    void addImagesAndAShader() throws IOException {
        files.write("assets/textures/faint.png", TestProject.png(0x20808080, 0x60808080));
        files.write("assets/textures/holed.png", TestProject.png(0x00808080, 0xc0808080));
        files.write("assets/textures/broken.png", "no image");
        files.write(
                "assets/prefabs/box.prefab.ron",
                "Prefab(actors: [(name: \"Box\", components: [Primitive(shape: Cube)])])");
        for (String space : List.of("Linear", "Srgb")) {
            String image = "assets/textures/" + space.toLowerCase(Locale.ROOT) + ".png";
            files.write(image, TestProject.png(0xff808080));
            files.write(image + ".meta", "TextureMeta(color_space: " + space + ")");
        }
        files.write("assets/shaders/test.ron", """
            ShaderSchema(stock: "alpha_test", params: [(name: "compare", kind: Compare, default: Greater)],
                textures: [(name: "base_color", role: Color)])
            """);
    }

    static Stream<Arguments> whereItIs() {
        String lamp = "(name: \"Lamp\", transform: (translation: (0.0, 3.5, 0.0)), components: [PointLight(%s)])";
        return Stream.of(
                arguments("hidden", Level.cube("hidden: true"), Level.cube("hidden: false")),
                arguments("zero-scale", Level.placed("scale: (0.0, 0.0, 0.0)"), Level.placed("scale: (0.1, 0.1, 0.1)")),
                arguments(
                        "mirrored", Level.placed("scale: (-1.0, 1.0, 1.0)"), Level.placed("scale: (-1.0, -1.0, 1.0)")),
                arguments("back-facing", Level.plane(-90, false), Level.plane(90, false)),
                arguments("back-facing", Level.placed("scale: (20.0, 20.0, 20.0)"), Level.plane(-90, true)),
                arguments(
                        "behind-camera",
                        Level.placed("translation: (0.0, 0.0, 6.0)"),
                        Level.placed("translation: (0.0, 0.0, 4.0)")),
                // At 5.5 m the picture reaches 5.5 tan 30° × 16/9 = 5.65 m to each side.
                arguments(
                        "outside-view",
                        Level.placed("translation: (6.3, 0.0, 0.0)"),
                        Level.placed("translation: (6.0, 0.0, 0.0)")),
                arguments(
                        "too-small",
                        Level.placed("scale: (0.001, 0.001, 0.001)"),
                        Level.placed("scale: (0.02, 0.02, 0.02)")),
                arguments(
                        "missing-model",
                        Level.of("components: [StaticRenderer(model: \"assets/models/gone.glb\")]"),
                        Level.cube("locked: true")),
                arguments(
                        "missing-prefab",
                        Level.of("components: [PlacedPrefab(prefab: \"assets/prefabs/gone.prefab.ron\")]"),
                        Level.of("components: [PlacedPrefab(prefab: \"assets/prefabs/box.prefab.ron\")]")),
                arguments(
                        "no-light",
                        Level.under(NIGHT, lamp.formatted("range: 2.5")),
                        Level.under(NIGHT, lamp.formatted("range: 5.0"))),
                arguments(
                        "light-disabled",
                        Level.under("", lamp.formatted("enabled: false")),
                        Level.under("", lamp.formatted(""))),
                arguments(
                        "strong-light",
                        Level.under("", lamp.formatted("intensity: 900.0")),
                        Level.under("", lamp.formatted("intensity: 30.0"))),
                arguments("lost-in-fog", Level.fog(4.6), Level.fog(100)),
                arguments("fog", Level.fog(9), Level.fog(30)),
                arguments("exposure", Level.under("exposure: 3.0", SUN), Level.under("exposure: 1.0", SUN)),
                arguments(
                        "sky-intensity",
                        Level.under("sky_intensity: 10.0", SUN),
                        Level.under("sky_intensity: 2.0", SUN)));
    }

    static Stream<Arguments> whatItIsMadeOf() {
        return Stream.of(
                arguments("alpha-under-cutoff", Level.alpha("Cutout", 1, "faint"), Level.alpha("Opaque", 1, "faint")),
                arguments(
                        "alpha-under-cutoff", Level.alpha("Cutout", 0.6, "holed"), Level.alpha("Cutout", 0.7, "holed")),
                arguments("blend-transparent", Level.alpha("Blend", 0, "holed"), Level.alpha("Blend", 0.3, "holed")),
                arguments("compare-never", Level.tested("Never"), Level.tested("Always")),
                arguments("alpha-test-fails", Level.tested("Greater"), Level.tested("Less")),
                arguments("color-as-linear", Level.mapped("base_color", "linear"), Level.mapped("base_color", "srgb")),
                arguments("data-as-srgb", Level.mapped("roughness", "srgb"), Level.mapped("roughness", "linear")),
                arguments("missing-texture", Level.mapped("normal", "gone"), Level.mapped("normal", "grey")),
                arguments("unreadable-texture", Level.mapped("normal", "broken"), Level.mapped("normal", "grey")),
                arguments(
                        "emissive",
                        Level.valued("emissive", "(0.8, 0.8, 0.8, 1.0)"),
                        Level.valued("emissive", "(0.1, 0.1, 0.1, 1.0)")),
                arguments("unlit", Level.valued("unlit", "1.0"), Level.valued("unlit", "0.0")),
                arguments(
                        "base-color-over-one",
                        Level.valued("base_color", "(200.0, 90.0, 9.0, 1.0)"),
                        Level.valued("base_color", "(1.0, 0.4, 0.0, 1.0)")),
                arguments(
                        "black-base-color",
                        Level.valued("base_color", "(0.0, 0.0, 0.0, 1.0)"),
                        Level.valued("base_color", "(0.0, 0.0, 0.2, 1.0)")),
                arguments(
                        "unresolved-material",
                        Level.painted("shader: \"assets/shaders/gone.ron\""),
                        Level.painted("")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"whereItIs", "whatItIsMadeOf"})
    void namesACauseWhereItHoldsAndNoneWhereItDoesNot(String code, Level with, Level without) throws IOException {
        assertThat(thingIn(with).get("causes").findValuesAsText("code")).contains(code);
        assertThat(thingIn(without).get("causes")).isEmpty();
    }

    @Test
    void namesTexturesOnAMeshWithNoUvsAndADrawThatIsRemoved() throws IOException {
        ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        files.write("assets/models/bare.gltf", """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                            "min": [0, 0, 0], "max": [1, 1, 0]}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}],
             "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,%s"}]}
            """.formatted(Base64.getEncoder().encodeToString(corners.array())));
        String renderer = "components: [StaticRenderer(model: \"assets/models/bare.gltf\"%s)]";
        JsonNode plain = thingIn(Level.of(renderer.formatted("")));
        String slot = plain.get("slot_id").toString();
        String textured = ", slots: {" + slot + ": Material(textures: {\"base_color\": \"" + TestProject.GREY + "\"})}";

        assertThat(plain.get("causes")).isEmpty();
        assertThat(causesIn(Level.of(renderer.formatted(textured)))).containsExactly("no-uvs");
        assertThat(causesIn(Level.of(renderer.formatted(", removed: [" + slot + "]"))))
                .containsExactly("removed");
    }

    @Test
    void namesTheFaceOfABrushThatEnclosesNothing() throws IOException {
        String faces = Stream.of("1.0, 0.0, 0.0", "0.0, 1.0, 0.0", "0.0, 0.0, 1.0", "-1.0, -1.0, -1.0")
                .map(normal -> "(normal: (" + normal + "), distance: -1.0)")
                .collect(Collectors.joining(", "));
        files.write(
                LEVEL, Level.of("components: [Brush(faces: [" + faces + "])]").text());

        Outcome outcome = probe("--level", LEVEL, "--query", "thing", "--json");

        assertThat(outcome.json().get("surfaces").findValuesAsText("code"))
                .as(outcome.out())
                .hasSize(4)
                .containsOnly("no-geometry");
    }

    /** Only a project that stays open, as in the editor, has an earlier generation. */
    @Test
    void namesAShaderThatIsDrawnByItsLastGoodGeneration() throws IOException, FindingException {
        Project project = files.open();
        Scene scene = project.openLevel(TestProject.LEVEL).scene();
        View view = new View(SceneBounds.openingView(scene, project.catalog(), 1), 64, 64, ViewMode.LIT);
        Function<Catalog, List<ProbeReport.Cause>> causes =
                catalog -> new Probe(ProbeScene.of(TestProject.LEVEL, scene, catalog, view, null))
                        .matching("Custom", 1)
                        .surfaces()
                        .get(0)
                        .causes();
        assertThat(causes.apply(project.catalog()))
                .extracting(ProbeReport.Cause::code)
                .doesNotContain("last-good-shader");

        files.write(TestProject.EVALUATOR, "fn evaluate(");

        assertThat(causes.apply(project.refresh()))
                .extracting(ProbeReport.Cause::code)
                .contains("last-good-shader")
                .doesNotContain("unresolved-material");
    }

    private List<String> causesIn(Level level) throws IOException {
        return thingIn(level).get("causes").findValuesAsText("code");
    }

    private JsonNode thingIn(Level level) throws IOException {
        files.write(LEVEL, level.text());
        Outcome outcome = probe("--level", LEVEL, "--query", "thing", "--json");
        assertThat(outcome.json().get("surfaces")).as(outcome.out()).hasSize(1);
        return outcome.json().get("surfaces").get(0);
    }

    private Outcome probe(Object... options) {
        return run(Stream.concat(Stream.of("probe", "--project", files.root()), Arrays.stream(options))
                .toArray());
    }

    private static JsonNode row(JsonNode rows, String field, String name) {
        return StreamSupport.stream(rows.spliterator(), false)
                .filter(row -> row.get(field).asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void tellsTheMaterialItsBaseAndWhereEachValueComesFrom() throws IOException {
        Map<String, String> before = files.snapshot();
        Outcome outcome = probe("--level", TestProject.LEVEL, "--query", "INSTANCE", "--json");

        JsonNode surface = outcome.json().get("surfaces").get(0);
        assertThat(surface.get("material").asText()).isEqualTo(TestProject.BLUE);
        assertThat(surface.get("base").asText()).isEqualTo(TestProject.PAINT);
        JsonNode values = surface.get("values");
        assertThat(row(values, "name", "base_color").get("file").asText()).isEqualTo(TestProject.BLUE);
        assertThat(row(values, "name", "base_color").get("source").asText()).isEqualTo("instance");
        assertThat(row(values, "name", "perceptual_roughness").get("file").asText())
                .isEqualTo(TestProject.PAINT);
        assertThat(row(values, "name", "metallic").get("source").asText()).isEqualTo("schema-default");
        assertThat(outcome.json().get("camera").get("name").asText()).isEqualTo("Front");
        assertThat(probe("--level", TestProject.LEVEL, "--query", "instance").out())
                .contains("Instance › Cube surface", TestProject.BLUE, TestProject.PAINT, "0.7 from the Material");
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void tellsAChoiceByItsWord() throws IOException {
        JsonNode values = thingIn(Level.tested("LessEqual")).get("values");

        assertThat(row(values, "name", "compare").get("word").asText()).isEqualTo("LessEqual");
        assertThat(probe("--level", LEVEL, "--query", "thing").out()).contains("LessEqual from");
        assertThat(probe("--level", TestProject.LEVEL, "--query", "instance").out())
                .contains("Green from");
    }

    @Test
    void tellsADroppedTextureFromTheMaterialsOwn() throws IOException {
        JsonNode dropped = thingIn(Level.of(
                        "components: [Primitive(shape: Cube, texture: \"assets/textures/holed.png\", material: \""
                                + TestProject.STAINED + "\")]"))
                .get("textures")
                .get(0);
        JsonNode own = thingIn(
                        Level.of("components: [Primitive(shape: Cube, material: \"" + TestProject.STAINED + "\")]"))
                .get("textures")
                .get(0);

        assertThat(dropped.get("source").asText()).isEqualTo("dropped-texture");
        assertThat(dropped.get("file").asText()).isEqualTo("assets/textures/holed.png");
        assertThat(own.get("source").asText()).isEqualTo("material");
        assertThat(own.get("file").asText()).isEqualTo(TestProject.GREY);
    }

    @Test
    void tellsTheColourSpaceOfTheUploadWhichForHdrIsNotThatOfTheSlot() throws IOException {
        files.write(
                "assets/textures/bright.hdr",
                "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\u0080\u0080\u0080\u0080"
                        .getBytes(StandardCharsets.ISO_8859_1));
        JsonNode textures = thingIn(
                        Level.painted("textures: {\"base_color\": \"assets/textures/bright.hdr\", \"emissive\":"
                                + " \"assets/textures/grey.png\", \"occlusion\": \"assets/textures/grey.png\","
                                + " \"normal\": \"assets/textures/broken.png\"}"))
                .get("textures");

        assertThat(Stream.of("base_color", "emissive", "occlusion", "normal", "metallic")
                        .map(slot -> row(textures, "slot", slot))
                        .map(row -> row.get("color_space").asText() + " "
                                + row.get("format").asText()))
                .containsExactly("linear RGBA16F", "srgb SRGB8_ALPHA8", "linear RGBA8", "unknown null", "null null");
    }

    @Test
    void tellsPassesAndVariantsThatTheListHasToo() throws IOException {
        JsonNode cut = thingIn(new Level(
                "fog: (enabled: true)", Level.alpha("Cutout", 1, "holed").thing(), SUN));
        JsonNode listed =
                run("shaders", "--project", files.root(), "--json").json().get("variants");

        assertThat(cut.get("variant").asText()).isEqualTo("standard:Lit,Sun,Fog,World,Cut,Base");
        assertThat(cut.get("passes").findValuesAsText("pass")).containsExactly("sun-shadow", "color");
        assertThat(listed.findValuesAsText("key")).containsAll(cut.get("passes").findValuesAsText("variant"));
        assertThat(row(listed, "key", cut.get("variant").asText()).get("files").toString())
                .isEqualTo("[\"" + LEVEL + "\"]");
        JsonNode blended = thingIn(Level.alpha("Blend", 1, "holed"));
        assertThat(blended.get("passes").findValuesAsText("pass")).containsExactly("blend");
        assertThat(blended.get("render_state").get("depth_write").asBoolean()).isFalse();
    }

    @Test
    void saysWhatIsLeftOutAndWhatIsUnknown() throws IOException {
        JsonNode two =
                probe("--level", TestProject.LEVEL, "--limit", 2, "--json").json();
        JsonNode custom = probe("--level", TestProject.LEVEL, "--query", "Custom", "--json")
                .json();
        Outcome none = probe("--level", TestProject.LEVEL, "--query", "Front");
        Outcome wrong = probe("--limit", 0, "--json");

        assertThat(two.get("surfaces")).hasSize(2);
        assertThat(two.get("omitted").asInt()).isEqualTo(2);
        assertThat(custom.get("surfaces").get(0).get("unknown").toString()).contains("custom evaluator");
        assertThat(none.out()).contains("Front has no surface", "No surface matches");
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.json().fieldNames()).toIterable().containsExactlyInAnyOrderElementsOf(two::fieldNames);
    }

    @Test
    void shadersCompilesEveryVariantOfASmallProject() throws IOException {
        files.write("small/project.ron", files.read("project.ron").replace("row", "probe"));
        files.write("small/" + LEVEL, Level.fog(50).text());

        JsonNode json = run("shaders", "--project", files.file("small"), "--compile", "--json")
                .json();

        assertThat(json.get("findings").findValuesAsText("code")).doesNotContain("driver-refused");
        assertThat(json.get("variants").findValuesAsText("compiled"))
                .contains("true")
                .doesNotContain("false");
        assertThat(json.get("variants").findValuesAsText("key")).contains("standard:Lit,Sun,Fog,World", "sky:Screen");
    }
}
