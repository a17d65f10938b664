package patina.project.upkeep;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;
import static patina.project.TestProject.entry;
import static patina.project.TestProject.refusal;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.project.LevelCheck;
import patina.project.Project;
import patina.project.ProjectFixture;
import patina.project.SidedModel;

class AssetFilesTest extends ProjectFixture {
    private static final String CLOSED = "assets/levels/closed.scene.ron";
    private static final String PREFAB = "assets/prefabs/thing.prefab.ron";

    private Project project;
    private AssetMover mover;
    private Trash trash;

    @BeforeEach
    void addEveryKindOfReferrer() throws Exception {
        SidedModel.write(files);
        String actors = """
            (actors: [
                // Keep me.
                (name: "%s", components: [StaticRenderer(model: "%s")]),
                (name: "Inline", components: [Primitive(shape: Cube, material: Material(textures: {"base_color": "./ASSETS/textures/grey.png"}))]),
                (name: "Shared", components: [Primitive(shape: Cube, material: "%s")]),
            ])\
            """.formatted(PAINT, SidedModel.MODEL, PAINT);
        files.write(CLOSED, "Scene" + actors);
        files.write(PREFAB, "Prefab" + actors);
        files.write("project.ron", "Project(name: \"P\", start_level: \"" + LEVEL + "\")");
        assign("Instance", BLUE);
        project = files.open();
        mover = new AssetMover(project);
        trash = new Trash(project);
    }

    /** Everything that is wrong on a cold open, with every level and model read. */
    private List<Finding> faults() throws FindingException {
        Project cold = files.open();
        List<Finding> all = new ArrayList<>();
        for (AssetEntry entry : cold.catalog().registry().entries()) {
            cold.loadModels(List.of(entry.ref()));
            if (entry.kind() == AssetKind.LEVEL) {
                all.addAll(LevelCheck.withDependencies(cold.openLevel(entry.path()), cold.catalog()));
            }
        }
        all.addAll(cold.findings(cold.catalog()));
        all.removeIf(finding -> finding.code() == Code.TYPED_FORM);
        return all;
    }

    private List<AssetId> ids() throws FindingException {
        return files.open().catalog().registry().entries().stream()
                .map(AssetEntry::id)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PAINT,
                BLUE,
                SCHEMA,
                GREY,
                LEVEL,
                PREFAB,
                SidedModel.MODEL,
                SidedModel.SKIN,
                "assets/shaders",
                "assets/models/tri/maps",
                "assets/models"
            })
    void afterARenameAMoveAndAChangeOfCaseEveryReferrerResolves(String original) throws Exception {
        List<AssetId> before = ids();
        new AssetMaker(project).newFolder("assets/else where");

        String path = mover.rename(original, "né w").follow(original);
        assertThat(faults()).isEmpty();
        path = mover.move(List.of(path), "assets/else where").follow(path);
        assertThat(faults()).isEmpty();
        path = mover.rename(path, "Né W").follow(path);

        assertThat(path).startsWith("assets/else where/Né W");
        assertThat(files.file(path)).exists();
        assertThat(faults()).isEmpty();
        assertThat(project.manifestFindings(project.catalog())).isEmpty();
        assertThat(ids()).containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void aRenameChangesOnlyThePathsInAReferrer() throws Exception {
        String text = files.read(CLOSED);

        mover.rename(PAINT, "gloss");

        assertThat(files.read(CLOSED))
                .isEqualTo(text.replace("material: \"" + PAINT, "material: \"assets/materials/gloss.ron"));
    }

    @Test
    void aMoveThatFailsHalfWayChangesNothing() throws Exception {
        files.write("assets/levels/GREY.png.meta", "TextureMeta()");
        Map<String, String> before = files.snapshot();

        assertThat(refusal(() -> mover.move(List.of(PAINT, GREY), "assets/levels"))
                        .message())
                .contains("exists already");
        assertThat(refusal(() -> mover.rename(PAINT, "Paint_Blue")).message()).contains("exists already");
        assertThat(refusal(() -> mover.move(List.of("assets/models"), "assets/models/tri"))
                        .message())
                .contains("itself");

        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void aReferrerThatCannotBeReadRefusesTheRename() throws Exception {
        files.write(CLOSED, files.read(CLOSED) + "(");
        Map<String, String> before = files.snapshot();

        assertThat(refusal(() -> mover.rename(PAINT, "gloss")).place().file()).isEqualTo(CLOSED);
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void duplicatesHaveNewIdsAndWork() throws Exception {
        AssetMaker maker = new AssetMaker(project);
        List<AssetId> before = ids();

        assertThat(maker.duplicate(List.of(BLUE, LEVEL, SidedModel.MODEL, "assets/models/tri")))
                .containsExactly(
                        "assets/materials/paint_blue copy.ron",
                        "assets/levels/row copy.scene.ron",
                        "assets/models/tri/tri copy.gltf",
                        "assets/models/tri copy");
        assertThat(maker.duplicate(List.of(BLUE))).containsExactly("assets/materials/paint_blue copy 2.ron");

        assertThat(ids()).containsAll(before).doesNotHaveDuplicates().hasSize(before.size() + 6);
        assertThat(faults()).isEmpty();
    }

    @Test
    void usersOfEveryKindAreListed() throws Exception {
        assertThat(trash.usersOf(List.of(PAINT), Headway.unwatched())).containsExactly(CLOSED, LEVEL, BLUE, PREFAB);
        assertThat(trash.usersOf(List.of(SCHEMA), Headway.unwatched())).containsExactly(STAINED);
        assertThat(trash.usersOf(List.of(LEVEL), Headway.unwatched())).containsExactly("project.ron");
        assertThat(trash.usersOf(List.of(SidedModel.SKIN), Headway.unwatched())).containsExactly(SidedModel.MODEL);
        assertThat(trash.usersOf(List.of("assets/models"), Headway.unwatched())).containsExactly(CLOSED, PREFAB);
    }

    @Test
    void aDeleteCanBeRestoredButNeverOverANewerFile() throws Exception {
        project.storeId(entry(project, GREY));
        Map<String, String> before = files.snapshot();

        trash.delete(List.of(GREY, SidedModel.MODEL, "assets/shaders"));
        assertThat(files.snapshot()).doesNotContainKeys(GREY, GREY + ".meta", SidedModel.BUFFER, SCHEMA);
        assertThat(files.read(".patina/.gitignore")).isEqualTo("*\n");
        files.write(SidedModel.MODEL, "newer");
        assertThat(refusal(() -> trash.restore(trash.deletions().get(0)))
                        .place()
                        .file())
                .isEqualTo(SidedModel.MODEL);
        assertThat(files.file(GREY)).doesNotExist();
        Files.delete(files.file(SidedModel.MODEL));
        trash.restore(new Trash(files.open()).deletions().get(0));

        assertThat(files.snapshot()).containsAllEntriesOf(before);
        assertThat(trash.deletions()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"assets/materials/paint_blue (1).ron", "assets/backup/paint_blue.ron"})
    void theFixForADuplicateIdLeavesTheOriginalItsId(String copy) throws Exception {
        files.write(copy, files.read(BLUE));
        Map<String, String> others = files.snapshot();
        others.remove(copy);

        mover.renewDuplicateId(only(Code.DUPLICATE_ID).place().file());

        assertThat(faults()).isEmpty();
        assertThat(files.snapshot()).containsAllEntriesOf(others);
    }

    @Test
    void aSidecarStrandedWhileTheEditorWasClosedIsReportedAndCanBeSentAfterItsFile() throws Exception {
        project.storeId(entry(project, GREY));
        AssetId id = entry(project, GREY).id();
        Files.move(files.file(GREY), files.file("assets/textures/ash.png"));
        Project cold = files.open();
        assertThat(only(Code.STRANDED_SIDECAR).message()).contains("assets/textures/ash.png");

        new AssetMover(cold)
                .attach(
                        GREY + ".meta",
                        AssetMover.heirOf(GREY + ".meta", cold.catalog()).orElseThrow());

        assertThat(entry(files.open(), "assets/textures/ash.png").id()).isEqualTo(id);
    }
}
