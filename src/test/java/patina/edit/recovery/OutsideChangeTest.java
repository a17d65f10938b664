package patina.edit.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.EVALUATOR;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.asset.FolderWatcher;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.edit.Selection;
import patina.finding.Code;
import patina.interchange.gltf.TestModels;
import patina.project.Catalog;
import patina.project.LevelCheck;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.project.TestProject;
import patina.project.TextureMeta;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

class OutsideChangeTest extends OpenProject {
    @Test
    void aCleanLevelReloadsKeepingItsSelectionWhateverIsLocked() throws Exception {
        ActorId gate = TestProject.named(level.scene(), "Gate").id();
        level.select(Selection.of(gate));
        files.replace(LEVEL, "\"Lamp\"", "\"Torch\"");
        follow(level);

        assertThat(names(level)).containsExactly("Crate", "Crate", "Torch", "Gate");
        assertThat(level.selection().actors()).containsExactly(gate);
        assertThat(level.isDirty()).isFalse();
        level.undo();
        assertThat(names(level)).contains("Lamp");
        assertThat(level.isDirty()).isTrue();
    }

    @Test
    void aNewCommentIsNoConflictAndSurvivesTheSave() throws Exception {
        add(level, "Barrel");
        files.replace(LEVEL, "The yard", "The old yard");
        follow(level);

        assertThat(level.outsideChange()).isEmpty();
        save(level);
        assertThat(files.read(LEVEL)).contains("The old yard", "Barrel");
    }

    @Test
    void aNewEncodingIsNoConflictAndSurvivesTheSave() throws Exception {
        add(level, "Barrel");
        files.write(LEVEL, "\uFEFF" + TEXT);
        follow(level);

        assertThat(level.outsideChange()).isEmpty();
        save(level);
        assertThat(files.read(LEVEL)).startsWith("\uFEFF// The yard.").contains("Barrel");
    }

    @Test
    void keepingMineReplacesOnlyTheVersionThatWasShown() throws Exception {
        add(level, "Barrel");
        files.write(LEVEL, "Scene()");
        follow(level);
        assertThat(level.outsideChange()).containsInstanceOf(OutsideChange.Rewritten.class);
        assertThat(refusedSave()).isEqualTo(Code.CHANGED_ON_DISK);

        level.keepMine();
        files.write(LEVEL, "Scene(actors: [(name: \"Later\")])");
        assertThat(refusedSave()).isEqualTo(Code.CHANGED_ON_DISK);

        follow(level);
        level.keepMine();
        save(level);
        assertThat(files.read(LEVEL))
                .contains("// Lights the gate.", "second", "Barrel")
                .doesNotContain("Later");
    }

    private Code refusedSave() {
        return TestProject.refusal(() -> project.saveLevel(level.file(), level.origin(), level.scene()))
                .code();
    }

    @Test
    void takingTheirsCanBeUndoneEvenAfterAFurtherReload() throws Exception {
        add(level, "Barrel");
        files.write(LEVEL, "Scene(actors: [(name: \"Theirs\")])");
        follow(level);
        level.takeTheirs();
        assertThat(names(level)).containsExactly("Theirs");
        assertThat(level.isDirty()).isFalse();

        files.write(LEVEL, "Scene()");
        follow(level);
        level.goTo(1);
        save(level);
        assertThat(files.read(LEVEL))
                .contains("// Lights the gate.", "second", "Barrel")
                .doesNotContain("Theirs");
    }

    @Test
    void aDeletedOrBrokenFileLeavesTheLevelOpenAndUnsavedUntilItIsBack() throws Exception {
        Scene before = level.scene();
        Files.delete(files.file(LEVEL));
        follow(level);
        assertThat(level.outsideChange()).containsInstanceOf(OutsideChange.Deleted.class);
        assertThat(level.isDirty()).isTrue();

        files.write(LEVEL, "<<<<<<< HEAD\n" + TEXT);
        follow(level);
        assertThat(level.outsideChange()).containsInstanceOf(OutsideChange.Broken.class);
        assertThat(level.isDirty()).isTrue();
        assertThat(level.scene()).isEqualTo(before);
        assertThat(refusedSave()).isEqualTo(Code.CHANGED_ON_DISK);

        files.write(LEVEL, TEXT);
        follow(level);
        assertThat(level.outsideChange()).isEmpty();
        assertThat(level.isDirty()).isFalse();
    }

    @Test
    void whateverTheMixOfEditsUndoAndOutsideVersionsASaveHoldsTheScene() throws Exception {
        Random random = new Random(6);
        for (int step = 0; step < 150; step++) {
            switch (random.nextInt(5)) {
                case 0 -> add(level, "Mine " + step);
                case 1 -> level.goTo(random.nextInt(level.history().steps().size() + 1));
                case 2 -> {
                    List<String> actors = new ArrayList<>(Stream.of("a", "b", "c", "d", "e")
                            .map(id -> "(id: \"" + id + "\", name: \"" + id + random.nextInt(2) + "\"),\n")
                            .toList());
                    Collections.shuffle(actors, random);
                    files.write(LEVEL, "Scene(actors: [\n" + String.join("", actors.subList(0, 4)) + "])");
                    follow(level);
                }
                case 3 -> level.takeTheirs();
                default -> {
                    level.keepMine();
                    save(level);
                    assertThat(level.isDirty()).isFalse();
                    assertThat(project.openLevel(LEVEL).scene().actors().stream()
                                    .map(Actor::name))
                            .as("step %d", step)
                            .containsExactlyInAnyOrderElementsOf(names(level))
                            .containsExactlyElementsOf(level.file().scene().actors().stream()
                                    .map(Actor::name)
                                    .toList());
                }
            }
        }
    }

    @Test
    void afterABurstOfShaderSavesByRenamingTheLastWinsWithNoFurtherSave() throws Exception {
        CountDownLatch lastSeen = new CountDownLatch(1);
        Runnable look = () -> {
            if (project.refresh().shaderStatuses().toString().contains("draft_40")) {
                lastSeen.countDown();
            }
        };
        String good = files.read(EVALUATOR);
        FolderWatcher watcher = FolderWatcher.start(project.root(), look, failure -> {});
        try (watcher) {
            for (int save = 1; save <= 40; save++) {
                files.write(EVALUATOR, good + "\nconst X = draft_" + save + ";");
            }
            assertThat(lastSeen.await(30, TimeUnit.SECONDS)).isTrue();
        }
    }

    /** All that the editor shows of a project, in a form that can be compared. */
    private static List<Object> seen(Project project, LevelFile level) {
        Catalog catalog = project.catalog();
        List<AssetEntry> entries = catalog.registry().entries();
        return List.of(
                project.name(),
                entries,
                catalog.folders(),
                entries.stream().map(entry -> catalog.material(entry.ref())).toList(),
                entries.stream().map(entry -> catalog.schema(entry.ref())).toList(),
                entries.stream()
                        .flatMap(entry -> catalog.model(entry.ref()).stream())
                        .flatMap(model -> model.draws().stream())
                        .map(draw -> draw.slotId() + draw.name())
                        .toList(),
                entries.stream().map(catalog::settingsOf).toList(),
                project.findings(catalog),
                LevelCheck.withDependencies(level, catalog),
                level.scene().actors());
    }

    private void assertSameAsAColdOpen() throws Exception {
        Project cold = files.open();
        assertThat(seen(project, level.file())).isEqualTo(seen(cold, cold.openLevel(LEVEL)));
        assertThat(level.scene()).isEqualTo(level.file().scene());
        assertThat(level.isDirty()).isFalse();
    }

    private Map<String, byte[]> tree() throws IOException {
        Map<String, byte[]> tree = new TreeMap<>();
        for (String path : files.snapshot().keySet()) {
            tree.put(path, Files.readAllBytes(files.file(path)));
        }
        return tree;
    }

    /** Moves, deletes, adds and changes files of every kind. */
    private void makeAnotherBranch() throws Exception {
        Files.createDirectories(files.file("assets/textures/stone"));
        for (String suffix : List.of("", ".meta")) {
            Files.move(files.file(GREY + suffix), files.file("assets/textures/stone/slate.png" + suffix));
        }
        Files.delete(files.file(BLUE));
        files.write(PAINT, "Material(params: {\"base_color\": (0.3, 0.3, 0.3, 1.0), \"shine\": 1})");
        files.write(EVALUATOR, files.read(EVALUATOR) + "\n// Another branch.\n");
        files.write("project.ron", "Project(name: \"Branch\")");
        files.write("assets/prefabs/kit.prefab.ron", "Prefab(actors: [(name: \"Lid\")])");
        reimport(TestModels::editedPanel);
        files.replace(LEVEL, "Hinge(angle: 3)", "PlacedPrefab(prefab: \"assets/prefabs/kit.prefab.ron\")");
        project.refresh();
    }

    /** Once the model is loaded, this gives it a sidecar that differs with each version. */
    private void reimport(Consumer<Path> model) throws IOException {
        model.accept(temp.resolve("next.glb"));
        files.write("assets/models/panel.glb", Files.readAllBytes(temp.resolve("next.glb")));
        project.refresh();
    }

    private void makeTheFirstBranch() throws Exception {
        Files.createDirectories(files.file("assets/models"));
        reimport(TestModels::texturedPanel);
        project.loadModels(List.of(AssetRef.typed("assets/models/panel.glb")));
        reimport(TestModels::twoSlotPanel);
        assertThat(files.file("assets/models/panel.glb.meta")).exists();
        files.replace(
                LEVEL,
                "locked: true",
                "components: [StaticRenderer(model: \"assets/models/panel.glb\"), Primitive(material: \"" + BLUE
                        + "\")]");
        project.refresh();
        new MaterialStore(project).saveSettings(TestProject.entry(project, GREY), TextureMeta.DEFAULT);
    }

    @Test
    void aCheckoutThatIsSeenFileByFileInAnyOrderEndsAsAColdOpenWouldAndChangesNoFile() throws Exception {
        makeTheFirstBranch();
        Map<String, byte[]> first = tree();
        makeAnotherBranch();
        Map<String, byte[]> second = tree();
        level = LevelDocument.opened(project.openLevel(LEVEL));
        Random random = new Random(6);

        for (int round = 0; round < 8; round++) {
            Map<String, byte[]> wanted = round % 2 == 0 ? first : second;
            Map<String, byte[]> present = round % 2 == 0 ? second : first;
            List<String> paths = new ArrayList<>(Stream.concat(first.keySet().stream(), second.keySet().stream())
                    .distinct()
                    .filter(path -> !Arrays.equals(first.get(path), second.get(path)))
                    .toList());
            Collections.shuffle(paths, random);
            for (String path : paths) {
                if (present.containsKey(path)) {
                    Files.deleteIfExists(files.file(path));
                    follow(level);
                }
                byte[] bytes = wanted.get(path);
                if (bytes != null) {
                    files.write(path, Arrays.copyOf(bytes, bytes.length / 2));
                    follow(level);
                    files.write(path, bytes);
                    follow(level);
                }
            }
            assertSameAsAColdOpen();
            assertThat(tree()).containsOnlyKeys(wanted.keySet()).containsAllEntriesOf(wanted);
        }
    }

    private String git(String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
        command.addAll(List.of(arguments));
        ProcessBuilder git =
                new ProcessBuilder(command).directory(files.root().toFile()).redirectErrorStream(true);
        git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        git.environment().put("GIT_CONFIG_GLOBAL", temp.resolve("none").toString());
        Process process = git.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void aRealCheckoutEndsAsAColdOpenWouldAndLeavesTheWorkingTreeClean() throws Exception {
        try {
            git("init");
        } catch (IOException noGit) {
            abort("git is not installed");
        }
        makeTheFirstBranch();
        git("add", "-A");
        git("commit", "-m", "First");
        git("checkout", "-b", "second");
        makeAnotherBranch();
        git("add", "-A");
        git("commit", "-m", "Second");
        level = LevelDocument.opened(project.openLevel(LEVEL));

        for (int round = 0; round < 2; round++) {
            git("checkout", "-");
            follow(level);
            assertSameAsAColdOpen();
            assertThat(git("status", "--porcelain")).isEmpty();
        }
    }
}
