package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.interchange.gltf.GltfReader;
import patina.interchange.quake.MapParser;
import patina.interchange.quake.Maps;
import patina.model.Draw;
import patina.model.identity.ModelIds;
import patina.project.TestProject;

class ExportCommandTest extends CommandFixture {
    private static final String PLAIN = "assets/levels/plain.scene.ron";

    @BeforeEach
    void writePlainLevel() throws IOException {
        files.write(PLAIN, """
            Scene(actors: [
                (name: "Crate", components: [Primitive(material: "assets/materials/paint_blue.ron")]),
            ])\
            """);
    }

    private Outcome export(Object out, String level) {
        return run("export", "--project", files.root(), "--level", level, "--out", out, "--json");
    }

    private static List<String> materialsOf(Path glb) throws FindingException {
        return GltfReader.read(glb, "out.glb", glb.getParent(), ModelIds.NONE).model().draws().stream()
                .map(Draw::sourceName)
                .toList();
    }

    @Test
    void writesTheSameBytesEachTimeAndLeavesTheProjectAlone() throws Exception {
        Map<String, String> before = files.snapshot();
        Path first = temp.resolve("new folder/Уровень.GLB");
        Path second = Files.writeString(temp.resolve("second.glb"), "replaced");

        Outcome outcome = export(first, PLAIN);
        export(second, PLAIN);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.json().get("written").asBoolean()).isTrue();
        assertThat(outcome.json().get("format").asText()).isEqualTo("glb");
        assertThat(materialsOf(first)).containsExactly("paint_blue");
        assertThat(second).hasSameBinaryContentAs(first);
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void whatIsMissingOrBrokenIsReportedWhileTheRestGoesOut() throws Exception {
        files.write("assets/textures/torn.png", Arrays.copyOf(TestProject.png(0xff112233), 40));
        files.write("assets/torn.ron", "Material(textures: {\"base_color\": \"assets/textures/torn.png\"})");
        files.write(PLAIN, """
            Scene(actors: [
                (components: [Primitive(material: "assets/gone.ron")]),
                (components: [StaticRenderer(model: "assets/gone.glb")]),
                (components: [PlacedPrefab(prefab: "assets/gone.prefab.ron")]),
                (components: [Primitive(material: "assets/torn.ron")]),
            ])\
            """);
        Path out = temp.resolve("out.glb");

        Outcome outcome = export(out, PLAIN);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.codes())
                .filteredOn(code -> !code.equals("typed-form"))
                .containsExactlyInAnyOrder(
                        "unresolved-reference", "unresolved-reference", "unresolved-reference", "invalid-image");
        assertThat(materialsOf(out)).containsExactly("gone (missing)", "torn");
    }

    @Test
    void materialsThatAMapCannotTellApartAreNamed() throws Exception {
        files.write("assets/old/Paint_Blue.ron", "Material()");
        files.write(PLAIN, """
            Scene(actors: [
                (components: [Primitive(material: "assets/materials/paint_blue.ron")]),
                (components: [Primitive(material: "assets/old/Paint_Blue.ron")]),
                (components: [Primitive(material: "assets/materials/paint.ron")]),
            ])\
            """);

        Outcome outcome = export(temp.resolve("out.map"), PLAIN);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.codes()).containsOnlyOnce("approximated");
        assertThat(outcome.out()).contains("`assets/materials/paint_blue.ron`, `assets/old/Paint_Blue.ron` became");
    }

    @Test
    void eachCopyOfAPrefabKeepsTheClipBrushOfItsDoor() throws Exception {
        String door = Maps.world() + Maps.entity("func_door", "", Maps.box("wood"), Maps.box("clip"));
        run("import", "--project", files.root(), Files.writeString(temp.resolve("door.map"), door));
        files.write(
                "assets/door.prefab.ron",
                files.read("assets/levels/door.scene.ron").replace("Scene(", "Prefab("));
        Files.delete(files.file("assets/levels/door.scene.ron"));
        files.write(PLAIN, """
            Scene(actors: [
                (components: [PlacedPrefab(prefab: "assets/door.prefab.ron")]),
                (transform: (translation: (4, 0, 0)), components: [PlacedPrefab(prefab: "assets/door.prefab.ron")]),
            ])\
            """);
        Path out = temp.resolve("out.map");

        Outcome outcome = export(out, PLAIN);

        assertThat(outcome.out()).doesNotContain("old place");
        assertThat(MapParser.read(out, "out.map", finding -> {}, Headway.unwatched())
                        .entities())
                .extracting(entity -> entity.brushes().size())
                .containsExactly(0, 2, 2);
    }

    @Test
    void wrongUsageKeepsTheShapeAndWritesNothing() throws Exception {
        Path folder = Files.createDirectory(temp.resolve("folder.glb"));

        Outcome format = export(temp.resolve("out.fbx"), PLAIN);
        Outcome level = export(temp.resolve("out.glb"), "assets/levels/plane.scene.ron");
        Outcome unwritable = export(folder, PLAIN);

        assertThat(format.out()).contains("ends in .glb");
        assertThat(level.out()).contains("Did you mean `" + PLAIN);
        assertThat(unwritable.codes()).contains("unwritable-file");
        for (Outcome outcome : List.of(format, level, unwritable)) {
            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.json().get("written").asBoolean(true)).isFalse();
        }
        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("my project", "folder.glb");
    }
}
