package patina.edit.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.edit.texture.Faces.TOP;
import static patina.edit.texture.Faces.cube;
import static patina.edit.texture.Faces.face;
import static patina.edit.texture.Faces.resultOf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.Verdict;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.project.Project;
import patina.project.TestProject;
import patina.project.upkeep.AssetMover;
import patina.project.upkeep.Replacements;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceLooks;
import patina.scene.file.LevelFile;

class ReplaceTest {
    private static final String OPEN = "assets/levels/open.scene.ron";
    private static final String CLOSED = "assets/levels/zed.scene.ron";
    private static final String PREFAB = "assets/prefabs/post.prefab.ron";
    private static final String OLD = "assets/materials/old.ron";
    private static final String NEW = "assets/materials/new.ron";
    private static final String CUBE =
            "(name: \"%s\", components: [Primitive(shape: Cube, material: \"assets/materials/old.ron\")]),";

    private final OpenReplacements open = new OpenReplacements();
    private TestProject files;
    private Project project;
    private Replacements replacements;
    private LevelDocument document;
    private Look old;

    @BeforeEach
    void openLevel(@TempDir Path folder) throws Exception {
        files = new TestProject(folder);
        files.write(OLD, "Material()");
        files.write(NEW, "Material()");
        files.write(PREFAB, "Prefab(actors: [" + CUBE.formatted("Post") + "])");
        files.write(CLOSED, "\uFEFF// Keep me.\r\nScene(actors: [\r\n" + CUBE.formatted("Far") + "\r\n])\r\n");
        files.write(
                OPEN,
                "Scene(actors: [" + CUBE.formatted("One") + CUBE.formatted("Two")
                        + "(name: \"Placed\", components: [PlacedPrefab(prefab: \"" + PREFAB + "\")])])");
        project = files.open();
        replacements = new Replacements(project);
        document = LevelDocument.opened(project.openLevel(OPEN));
        old = TestProject.look(project, OLD);
    }

    private AssetEntry replacement() {
        return TestProject.entry(project, NEW);
    }

    private ReplacePlan plan(ReplaceScope scope) {
        return new ReplacePlan(scope, List.of(document), project.catalog(), replacements.survey());
    }

    private List<String> materialsIn(Scene scene) {
        return SurfaceLooks.shownBy(scene.actors(), project.catalog()).values().stream()
                .map(look -> Painting.nameOf(look, project.catalog()))
                .toList();
    }

    private void replaceInProject() throws FindingException {
        Replacements.Result result = replacements.replace("Swap", old, replacement(), List.of(document.file()));
        open.followReplace(
                document, result, old, replacement(), project.catalog().registry());
    }

    private void revert() throws FindingException {
        Replacements.Result result =
                replacements.revert(replacements.revertible().get(0), List.of(document.file()));
        open.followRevert(document, result, project.catalog().registry());
    }

    private Map<String, String> levelFiles() throws IOException {
        Map<String, String> digests = files.snapshot();
        digests.keySet().removeIf(path -> path.startsWith(".patina") || path.equals(NEW));
        return digests;
    }

    @Test
    void theSelectionAndTheLevelChangeAsTheirPreviewsSay() {
        document.select(Selection.of(TestProject.named(document.scene(), "Two").id()));
        ReplacePlan selection = plan(ReplaceScope.SELECTION);
        ReplacePlan level = plan(ReplaceScope.LEVEL);

        assertThat(selection.lines(old)).containsExactly("Two: 1 surface");
        assertThat(materialsIn(resultOf(selection.judge(old, replacement())))).containsExactly("old", "new", "old");
        assertThat(level.lines(old))
                .containsExactly("One: 1 surface", "Two: 1 surface", "Placed: 1 surface, as overrides of its prefab");
        assertThat(materialsIn(resultOf(level.judge(old, replacement())))).containsExactly("new", "new", "new");
        assertThat(level.judge(old, TestProject.entry(project, OLD))).isInstanceOf(Verdict.Blocked.class);
    }

    @Test
    void theProjectChangesInEveryFileAndRevertsToTheSameBytes() throws Exception {
        files.write("assets/levels/broken.scene.ron", "Scene(actors: [");
        Map<String, String> before = levelFiles();
        assertThat(plan(ReplaceScope.PROJECT).lines(old))
                .startsWith(
                        OPEN + " (open): 2 surfaces",
                        CLOSED + ": 1 surface",
                        PREFAB + ": 1 surface",
                        "assets/levels/broken.scene.ron cannot be read, and stays as it is");

        replaceInProject();

        assertThat(materialsIn(document.scene())).containsExactly("new", "new", "new");
        assertThat(document.isDirty()).isFalse();
        assertThat(materialsIn(project.openLevel(CLOSED).scene())).containsExactly("new");
        assertThat(files.read(CLOSED)).startsWith("\uFEFF// Keep me.\r\n");
        assertThat(replacement().idStored()).isTrue();

        revert();

        assertThat(levelFiles()).isEqualTo(before);
        assertThat(materialsIn(document.scene())).containsExactly("old", "old", "old");
        assertThat(document.isDirty()).isFalse();
        assertThat(replacements.revertible()).isEmpty();
    }

    @Test
    void unsavedWorkIsKeptUnsavedAndChangesWithTheRest() throws Exception {
        Actor unsaved = cube("Unsaved", 0, 0, 0);
        document.apply(new Edit("Add", document.scene().with(unsaved).withLook(face(unsaved, TOP), old)));
        Scene before = document.scene();

        replaceInProject();

        assertThat(materialsIn(document.scene())).doesNotContain("old");
        assertThat(document.isDirty()).isTrue();
        assertThat(files.read(OPEN)).doesNotContain("Unsaved").contains("new.ron");

        revert();

        assertThat(document.scene()).isEqualTo(before);
        assertThat(project.saveLevel(document.file(), document.scene()).source().text())
                .contains("Unsaved");
    }

    @Test
    void aRevertAfterARestartKeepsLaterEditsAndFollowsAMove() throws Exception {
        replaceInProject();
        LevelFile saved = document.file();
        Look blue = TestProject.look(project, TestProject.BLUE);
        project.saveLevel(saved, saved.scene().withLook(TestProject.surface(saved.scene(), "Two"), blue));
        new AssetMover(project).rename(CLOSED, "moved");

        project = files.open();
        replacements = new Replacements(project);
        document = LevelDocument.opened(project.openLevel(OPEN));
        revert();

        assertThat(materialsIn(project.openLevel(OPEN).scene())).containsExactly("old", "paint_blue", "old");
        assertThat(materialsIn(document.scene())).containsExactly("old", "paint_blue", "old");
        assertThat(materialsIn(
                        project.openLevel("assets/levels/moved.scene.ron").scene()))
                .containsExactly("old");
    }

    @Test
    void aFailedWriteLeavesEveryFileAsItWas() throws Exception {
        files.write(".patina/backups", "a file where the folder should be");
        Map<String, String> before = files.snapshot();

        Finding refusal = TestProject.refusal(() -> replacements.replace("Swap", old, replacement(), List.of()));

        assertThat(refusal.code()).isEqualTo(Code.UNWRITABLE_FILE);
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void anOutsideChangeToTheOpenLevelIsKeptAndStillConflicts() throws Exception {
        files.replace(OPEN, "\"Two\"", "\"Theirs\"");

        replaceInProject();

        assertThat(files.read(OPEN)).contains("Theirs");
        assertThat(TestProject.refusal(() -> project.saveLevel(document.file(), document.scene()))
                        .code())
                .isEqualTo(Code.CHANGED_ON_DISK);
    }
}
