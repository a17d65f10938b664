package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.entry;
import static patina.project.TestProject.look;
import static patina.project.TestProject.named;
import static patina.project.TestProject.png;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.edit.ActorEdits;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.interchange.gltf.TestModels;
import patina.model.Draw;
import patina.model.Model;
import patina.project.ProjectFixture;
import patina.scene.Actor;
import patina.scene.SurfaceId;

class ImporterTest extends ProjectFixture {
    private static final String PANEL = "assets/models/panel.glb";
    private static final String TRIANGLE = """
        {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
         "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
         "textures": [{"source": 0}], "images": [{"uri": "maps/my%20skin.png"}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
         "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "data.bin", "byteLength": 36}]}
        """;

    private Importer.Result run(Path... sources) throws FindingException {
        return Importer.run(files.open(), List.of(sources), Importer.Clash.REIMPORT);
    }

    private Path outside(String name, byte[] bytes) throws IOException {
        Files.createDirectories(temp.resolve(name).getParent());
        return Files.write(temp.resolve(name), bytes);
    }

    private Path panel(String name) {
        TestModels.twoSlotPanel(temp.resolve(name));
        return temp.resolve(name);
    }

    private Path triangle(String json) throws IOException {
        outside(
                "in/data.bin",
                ByteBuffer.allocate(36)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putFloat(12, 1)
                        .putFloat(28, 1)
                        .array());
        outside("in/maps/my skin.png", png(-1));
        return outside("in/tri.gltf", json.getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> paths(Importer.Result result) {
        return result.imported().stream().map(each -> each.asset().path()).toList();
    }

    private Model model() throws FindingException {
        AssetRef ref = AssetRef.typed(PANEL);
        return files.open().loadModels(List.of(ref)).model(ref).orElseThrow();
    }

    /** Places the panel with a material in its first slot, and gives that slot's id. */
    private String place() throws FindingException {
        Actor actor = ActorEdits.showing(entry(files.open(), PANEL), model());
        String slot = model().draws().get(0).slotId();
        save((project, scene) -> scene.with(actor).withLook(new SurfaceId(actor.id(), 0, slot), look(project, BLUE)));
        return slot;
    }

    @Test
    void reimportingAnUnchangedModelThenSavingChangesNoByte() throws Exception {
        run(panel("panel.glb"));
        place();
        Map<String, String> before = files.snapshot();

        Importer.Imported again = run(panel("panel.glb")).imported().get(0);
        save((project, scene) -> scene);

        assertThat(again.reimported()).isTrue();
        assertThat(again.triangles()).isEqualTo(4);
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void reimportKeepsTheIdTheSlotsAndTheAssignmentsAndBacksUpTheOldFile() throws Exception {
        Path source = temp.resolve("panel.glb");
        TestModels.layeredPanel(source, true);
        AssetId id = run(source).imported().get(0).asset().id();
        String slot = place();
        files.replace(PANEL + ".meta", "ModelMeta(", "// approved\nModelMeta(");
        String oldDigest = files.snapshot().get(PANEL);

        TestModels.layeredPanel(source, false);

        assertThat(run(source).imported().get(0).asset().id()).isEqualTo(id);
        assertThat(model().draws()).extracting(Draw::sourceName).containsExactly("Back", "Front");
        assertThat(model().draw(slot).orElseThrow().sourceName()).isEqualTo("Front");
        assertThat(findings(Code.ORPHAN)).isEmpty();
        assertThat(files.read(PANEL + ".meta")).startsWith("// approved");
        assertThat(files.snapshot()).containsValue(oldDigest).doesNotContainEntry(PANEL, oldDigest);
        assertThat(files.read(".patina/.gitignore")).isEqualTo("*\n");
    }

    @Test
    void anAssignmentWhoseSlotIsGoneIsKeptAsAnOrphan() throws Exception {
        run(panel("panel.glb"));
        String slot = place();
        TestModels.swingingArm(temp.resolve("panel.glb"));

        run(temp.resolve("panel.glb"));
        save((project, scene) -> scene.with(named(scene, "panel").withName("Moved")));

        assertThat(only(Code.ORPHAN).message()).contains(slot, "Moved");
    }

    @Test
    void namesakesInOneBatchAreAllKeptAndOneFileNamedTwiceComesInOnce() throws Exception {
        Importer.Result result =
                run(panel("a/panel.glb"), panel("b/panel.glb"), panel("c/PANEL.glb"), temp.resolve("b/../a/panel.glb"));

        assertThat(paths(result)).containsExactly(PANEL, "assets/models/panel_2.glb", "assets/models/PANEL_3.glb");
        assertThat(result.imported())
                .extracting(each -> each.asset().id())
                .doesNotHaveDuplicates()
                .doesNotContain(AssetId.derived(PANEL, 0));
        assertThat(result.findings()).isEmpty();
    }

    @Test
    void aReimportFindsAMovedAssetUnlessBothAreKept() throws Exception {
        Path image = outside("grey.png", png(-1));
        Files.move(files.file(GREY), files.file("assets/grey.png"));

        assertThat(paths(run(image))).containsExactly("assets/grey.png");
        assertThat(files.file("assets/grey.png")).hasSameBinaryContentAs(image);
        assertThat(paths(Importer.run(files.open(), List.of(image), Importer.Clash.KEEP_BOTH)))
                .containsExactly(GREY);
    }

    @Test
    void sideFilesComeAlongAndAChangedOneIsReimported() throws Exception {
        Path source = triangle(TRIANGLE);

        assertThat(run(source).imported().get(0).copied())
                .containsExactly(
                        "assets/models/tri/data.bin",
                        "assets/models/tri/maps/my skin.png",
                        "assets/models/tri/tri.gltf");
        AssetEntry skin = entry(files.open(), "assets/models/tri/maps/my skin.png");
        assertThat(skin.idStored()).isTrue();

        Path repainted = outside("in/maps/my skin.png", png(0xff000000));
        assertThat(run(source).findings()).noneMatch(Finding::isError);
        assertThat(files.file(skin.path())).hasSameBinaryContentAs(repainted);
        assertThat(entry(files.open(), skin.path())).isEqualTo(skin);
    }

    @Test
    void aReimportNeverReplacesAFileThatIsNotTheModelsOwn() throws Exception {
        run(triangle(TRIANGLE));
        files.write("assets/models/tri/other.bin", "someone else's");
        Map<String, String> before = files.snapshot();
        Path renamed = triangle(TRIANGLE.replace("data.bin", "other.bin"));
        outside("in/other.bin", new byte[36]);

        assertThat(run(renamed).findings())
                .anyMatch(finding -> finding.message().contains("not one of its own"));
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void aFileInsideTheProjectStaysWhereItIsAndKeepsItsId() throws Exception {
        AssetId derived = entry(files.open(), GREY).id();
        Set<String> expected = new HashSet<>(files.snapshot().keySet());
        expected.add(GREY + ".meta");

        Importer.Imported imported = run(files.file(GREY)).imported().get(0);

        assertThat(imported.asset()).isEqualTo(new AssetEntry(derived, true, AssetKind.TEXTURE, GREY));
        assertThat(files.snapshot()).containsOnlyKeys(expected);
    }

    @Test
    void refusedFilesLeaveNothingBehindAndDoNotStopTheOthers() throws Exception {
        files.write(GREY + ".meta", "TextureMeta(version: 2)");
        Map<String, String> before = files.snapshot();
        Path draco = triangle(
                TRIANGLE.replace("\"scenes\"", "\"extensionsRequired\": [\"KHR_draco_mesh_compression\"], \"scenes\""));

        Importer.Result result = run(
                draco,
                outside("a.fbx", new byte[9]),
                outside("a.png", new byte[9]),
                outside("a.glb", new byte[99]),
                temp.resolve("absent.png"),
                outside("grey.png", png(-1)),
                panel("panel.glb"));

        assertThat(result.findings())
                .extracting(Finding::code)
                .containsExactly(
                        Code.REQUIRED_EXTENSION,
                        Code.UNSUPPORTED_FORMAT,
                        Code.INVALID_IMAGE,
                        Code.INVALID_MODEL,
                        Code.UNREADABLE_FILE,
                        Code.NEWER_VERSION);
        assertThat(result.findings().get(0).message()).contains("KHR_draco_mesh_compression");
        assertThat(paths(result)).containsExactly(PANEL);
        assertThat(files.snapshot()).containsAllEntriesOf(before).hasSize(before.size() + 2);
    }
}
