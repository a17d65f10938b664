package patina.edit.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.EVALUATOR;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.edit.ActorEdits;
import patina.edit.LevelDocument;
import patina.edit.MaterialDraft;
import patina.edit.OutsideChange;
import patina.edit.TextDraft;
import patina.finding.FindingException;
import patina.material.Material;
import patina.material.RenderState;
import patina.project.MaterialChange;
import patina.project.Project;
import patina.project.ShaderStore;
import patina.project.TestProject;
import patina.project.starter.Starter;
import patina.scene.ActorId;
import patina.scene.Look;

class SnapshotTest extends OpenProject {
    private static final String PREFAB = "assets/prefabs/kit.prefab.ron";

    private SnapshotStore store;

    @BeforeEach
    void takeASeat() {
        store = new SnapshotStore(project);
    }

    @AfterEach
    void leave() {
        store.release();
    }

    private List<Leftover> restart() throws FindingException {
        store.release();
        project = files.open();
        store = new SnapshotStore(project);
        return store.leftovers();
    }

    private Leftover.Sound only(Leftover.FileState state) throws FindingException {
        List<Leftover> found = restart();
        assertThat(found).singleElement().isInstanceOf(Leftover.Sound.class);
        Leftover.Sound sound = (Leftover.Sound) found.get(0);
        assertThat(sound.state()).isEqualTo(state);
        return sound;
    }

    private LevelDocument restored(Leftover.FileState state) throws FindingException {
        Snapshot snapshot = only(state).snapshot();
        return new RecoveredLevel(project, snapshot).open();
    }

    private void keep(LevelDocument document) throws FindingException {
        store.keep(Map.of(document, UnsavedLevel.of(document)));
    }

    @Test
    void aRestoredLevelSavesTheBytesThatTheLostSaveWouldHaveAndHoldsNoPreview() throws Exception {
        files.write(LEVEL, ("\uFEFF" + TEXT.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE));
        level = LevelDocument.opened(project.openLevel(LEVEL));
        level.apply(ActorEdits.delete(
                level.scene(), List.of(level.scene().actors().get(0).id())));
        add(level, "Бочка");
        level.preview(level.scene().without(ActorId.of("Бочка")));
        byte[] old = Files.readAllBytes(files.file(LEVEL));
        keep(level);
        save(level);
        byte[] wanted = Files.readAllBytes(files.file(LEVEL));
        files.write(LEVEL, old);

        LevelDocument back = restored(Leftover.FileState.SAME);
        assertThat(files.file(LEVEL)).hasBinaryContent(old);
        assertThat(back.isDirty()).isTrue();
        back.undo();
        assertThat(back.isDirty()).isFalse();
        back.redo();
        save(back);
        assertThat(files.file(LEVEL)).hasBinaryContent(wanted);
        assertThat(back.file().source().text())
                .contains("// The yard.", "weather", "second", "Hinge(angle: 3)", "Бочка")
                .doesNotContain("first");
    }

    @Test
    void aSnapshotGoesWithItsUnsavedWorkAndNothingIsWrittenOutsideThePrivateFolder() throws Exception {
        Map<String, String> before = files.snapshot();
        add(level, "Barrel");
        keep(level);
        assertThat(store.leftovers()).isEmpty();
        store.keep(Map.of());

        assertThat(restart()).isEmpty();
        assertThat(files.snapshot()).containsAllEntriesOf(before);
        assertThat(files.snapshot().keySet().stream().filter(path -> !before.containsKey(path)))
                .containsExactly(".patina/editors.lock");
        assertThat(files.read(".patina/.gitignore")).isEqualTo("*\n");
    }

    @Test
    void aLevelThatWasNeverSavedComesBackWithNoFile() throws Exception {
        LevelDocument untitled = LevelDocument.untitled(Starter.emptyLevel(Look.EMPTY));
        add(untitled, "Barrel");
        keep(untitled);

        LevelDocument back = restored(Leftover.FileState.SAME);
        assertThat(back.isOnDisk()).isFalse();
        assertThat(back.isDirty()).isTrue();
        assertThat(back.scene().actors()).isEqualTo(untitled.scene().actors());
    }

    @Test
    void workThatIsOlderThanItsFileStaysInQuestionEvenThroughAnotherCrash() throws Exception {
        add(level, "Barrel");
        keep(level);
        files.replace(LEVEL, "\"Gate\"", "\"Door\"");

        LevelDocument back = restored(Leftover.FileState.CHANGED);
        follow(back);
        assertThat(back.outsideChange()).containsInstanceOf(OutsideChange.Rewritten.class);
        store.discard(store.leftovers().get(0));
        keep(back);

        back = restored(Leftover.FileState.CHANGED);
        assertThat(names(back)).endsWith("Gate", "Barrel");
        back.takeTheirs();
        assertThat(names(back)).endsWith("Lamp", "Door");
        assertThat(back.isDirty()).isFalse();
    }

    @Test
    void aPrefabWhoseFileIsGoneComesBackAndCanBeSavedInItsPlace() throws Exception {
        files.write(PREFAB, "// A kit.\nPrefab(actors: [(name: \"Lid\")])");
        LevelDocument prefab = LevelDocument.opened(project.openLevel(PREFAB));
        add(prefab, "Handle");
        keep(prefab);
        Files.delete(files.file(PREFAB));

        LevelDocument back = restored(Leftover.FileState.GONE);
        assertThat(back.outsideChange()).containsInstanceOf(OutsideChange.Deleted.class);
        save(back);
        assertThat(files.read(PREFAB)).startsWith("// A kit.\nPrefab(").contains("Lid", "Handle");
    }

    @Test
    void aSnapshotFollowsALevelThatWasMovedSince() throws Exception {
        save(level);
        add(level, "Barrel");
        keep(level);
        Files.move(files.file(LEVEL), files.file("assets/levels/moved.scene.ron"));

        assertThat(restored(Leftover.FileState.SAME).name()).isEqualTo("moved");
    }

    private UnsavedMaterials editedPaint() throws FindingException {
        AssetRef paint = TestProject.entry(project, PAINT).ref();
        Material plain = new Material(null, RenderState.DEFAULT, Map.of(), Map.of());
        return new UnsavedMaterials(List.of(
                new MaterialChange(paint, project.catalog().material(paint).orElseThrow(), plain)));
    }

    @Test
    void aMaterialDraftComesBackUndoablyAndMeetsALaterChangeAsAConflict() throws Exception {
        UnsavedMaterials work = editedPaint();
        store.keep(Map.of(this, work));

        MaterialDraft draft =
                UnsavedMaterials.in(only(Leftover.FileState.SAME).snapshot()).draft(project.catalog());
        assertThat(draft.changes()).isEqualTo(work.changes());
        assertThat(draft.conflicts()).isEmpty();
        draft.goTo(0);
        assertThat(draft.isDirty()).isFalse();

        files.write(PAINT, "Material(params: {\"base_color\": (0.3, 0.3, 0.3, 1.0)})");
        draft = UnsavedMaterials.in(only(Leftover.FileState.CHANGED).snapshot()).draft(project.catalog());
        assertThat(draft.conflicts()).hasSize(1);
    }

    @Test
    void shaderTypingComesBackWithItsMistakesAndMeetsALaterChangeAsAConflict() throws Exception {
        TextDraft typing = new TextDraft(new ShaderStore(project).read(EVALUATOR));
        typing.type("// \"halb\" \\ fertig\t世界\nfn evaluate(");
        store.keep(Map.of(this, UnsavedShader.of(TestProject.entry(project, SCHEMA), List.of(typing))));
        assertThat(only(Leftover.FileState.SAME).snapshot().subject().path()).isEqualTo(SCHEMA);

        files.write(EVALUATOR, "// Theirs.");
        TextDraft back = UnsavedShader.in(only(Leftover.FileState.CHANGED).snapshot())
                .files()
                .get(0)
                .draft();
        back.follow(new ShaderStore(project).read(EVALUATOR));
        assertThat(back.text()).isEqualTo(typing.text());
        assertThat(back.hasConflict()).isTrue();
    }

    @Test
    void aDamagedSnapshotIsReportedAndKept() throws Exception {
        add(level, "Barrel");
        keep(level);
        String file = only(Leftover.FileState.SAME).file();
        String whole = files.read(file);

        for (String damaged : List.of(
                "",
                "\0".repeat(500),
                whole.substring(0, 40),
                whole.substring(0, whole.length() - 9),
                whole.replace("Barrel", "Barren"),
                whole.replaceFirst("version: 1", "version: 2"),
                whole.replaceFirst("taken: \"", "taken: \"x"),
                whole.replaceFirst("assets/levels", "assets/../.."))) {
            files.write(file, damaged);
            assertThat(restart()).singleElement().isInstanceOf(Leftover.Damaged.class);
            assertThat(files.read(file)).isEqualTo(damaged);
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsAWarningUntilItCan() throws Exception {
        files.write(".patina", "in the way");
        add(level, "Barrel");
        assertThat(store.hasCompany()).isFalse();
        assertThat(TestProject.refusal(() -> {
                            keep(level);
                            return level;
                        })
                        .message())
                .startsWith("No recovery snapshot can be kept");

        Files.delete(files.file(".patina"));
        keep(level);
        assertThat(names(restored(Leftover.FileState.SAME))).endsWith("Barrel");
    }

    @Test
    void aSpareCopyKeepsCommentsAndReplacesNothing() throws Exception {
        files.write(PAINT, "// Ours.\n" + files.read(PAINT));
        add(level, "Barrel");
        Files.writeString(temp.resolve("row.scene.ron"), "taken");

        assertThat(SpareCopy.write(UnsavedLevel.of(level), project, temp))
                .containsExactly(temp.resolve("row_2.scene.ron"));
        SpareCopy.write(editedPaint(), project, temp);

        assertThat(temp.resolve("row.scene.ron")).hasContent("taken");
        assertThat(temp.resolve("row_2.scene.ron")).content().contains("// The yard.", "Barrel");
        assertThat(temp.resolve("paint.ron")).content().startsWith("// Ours.").doesNotContain("base_color");
    }

    /** An editor in a process of its own, with unsaved work, that waits to be killed. */
    static final class OtherEditor {
        public static void main(String[] arguments) throws Exception {
            Project project = Project.open(Path.of(arguments[0]));
            LevelDocument level = LevelDocument.opened(project.openLevel(LEVEL));
            add(level, "Barrel");
            SnapshotStore store = new SnapshotStore(project);
            store.keep(Map.of(level, UnsavedLevel.of(level)));
            System.out.println("company: " + store.hasCompany());
            System.out.println(System.in.read());
            store.release();
        }
    }

    @Test
    void aRunningEditorIsCompanyAndItsSnapshotsAreOfferedOnlyOnceItIsKilled() throws Exception {
        assertThat(store.hasCompany()).isFalse();
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherEditor.class.getName(),
                        files.root().toString())
                .start();
        try (BufferedReader output = other.inputReader(StandardCharsets.UTF_8)) {
            assertThat(output.readLine()).isEqualTo("company: true");
            assertThat(store.hasCompany()).isTrue();
            assertThat(store.leftovers()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }

        assertThat(store.hasCompany()).isFalse();
        assertThat(store.leftovers()).hasSize(1);
        assertThat(names(restored(Leftover.FileState.SAME))).endsWith("Barrel");
    }

    @Test
    void aFaultThatRepeatsIsNewOnceAndIsLoggedWhereverThereIsRoom() throws Exception {
        FaultLog log = new FaultLog(temp.resolve("settings"));
        List<Throwable> faults = Stream.of(1, 2, 3)
                .<Throwable>map(frame -> new IllegalStateException("frame " + frame))
                .filter(log::isNew)
                .toList();
        assertThat(faults).hasSize(1);
        assertThat(log.append("patina-render", faults.get(0)))
                .content()
                .contains("patina-render", "frame 1", "SnapshotTest");

        Path elsewhere = new FaultLog(files.file(LEVEL)).append("main", faults.get(0));
        assertThat(elsewhere).content().contains("frame 1");
        Files.delete(elsewhere);
    }
}
