package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import patina.asset.AssetRef;
import patina.asset.Digest;
import patina.asset.DiskFaults;
import patina.asset.FileTransaction;
import patina.asset.InterruptedChange;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.material.MaterialDefinition;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.project.upgrade.Upgrade;
import patina.project.upgrade.UpgradePlan;
import patina.project.upkeep.AssetMover;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Whichever file operation of a change fails or is the last, the project is wholly old or wholly new. */
class FaultInjectionTest extends ProjectFixture {
    private int copies;

    enum Change {
        LEVEL_ALONE,
        LEVEL_AND_NEW_TARGET,
        MATERIAL_ALONE,
        MATERIALS_AND_NEW_TARGET,
        MOVE,
        UPGRADE
    }

    private static DiskFaults.Work prepare(Change change, Project project) throws FindingException {
        LevelFile level = project.openLevel(LEVEL);
        Scene scene = level.scene();
        return switch (change) {
            case LEVEL_ALONE ->
                () -> project.saveLevel(
                        level, scene.without(TestProject.named(scene, "Base").id()));
            case LEVEL_AND_NEW_TARGET -> {
                Scene edited = scene.withLook(
                        TestProject.surface(scene, "Base"),
                        TestProject.look(project, BLUE)
                                .withTexture(entry(project, GREY).ref()));
                yield () -> project.saveLevel(level, edited);
            }
            case MATERIAL_ALONE -> () -> new MaterialStore(project).save(List.of(shiny(project, PAINT, Map.of())));
            case MATERIALS_AND_NEW_TARGET ->
                () -> new MaterialStore(project)
                        .save(List.of(
                                shiny(project, PAINT, Map.of()),
                                shiny(
                                        project,
                                        BLUE,
                                        Map.of(
                                                Standard.BASE_COLOR,
                                                entry(project, GREY).ref()))));
            case MOVE -> () -> new AssetMover(project).move(List.of(GREY, PAINT), "assets/moved");
            case UPGRADE -> {
                Upgrade upgrade = new Upgrade(project);
                UpgradePlan plan = upgrade.plan(List.of());
                yield () -> upgrade.apply(plan);
            }
        };
    }

    private static MaterialChange shiny(Project project, String path, Map<String, AssetRef> textures) {
        AssetRef ref = entry(project, path).ref();
        MaterialDefinition before = project.catalog().material(ref).orElseThrow();
        return new MaterialChange(
                ref, before, before.withValues(Map.of(Standard.METALLIC, ParamValue.of(1)), textures));
    }

    private TestProject copyOf(TestProject original) throws IOException {
        return new TestProject(temp.resolve("copy" + copies++), original.root());
    }

    @ParameterizedTest
    @EnumSource(names = "MOVE", mode = EnumSource.Mode.EXCLUDE)
    void aFailedOperationLeavesItOldWithAFindingOrElseNew(Change change) throws Exception {
        Map<String, String> old = files.snapshot();
        TestProject finished = copyOf(files);
        int operations = DiskFaults.watching(each -> {}, prepare(change, finished.open()));
        assertThat(finished.content()).isNotEqualTo(old);

        int refusals = 0;
        TestProject project = copyOf(files);
        DiskFaults.Work work = prepare(change, project.open());
        for (int operation = 0; operation < operations; operation++) {
            // So that every run has the operations that were counted.
            Files.deleteIfExists(project.file(".patina/.gitignore"));
            Optional<Finding> refusal = DiskFaults.failing(operation, operation, work);
            if (refusal.isPresent()) {
                refusals++;
                assertThat(refusal.get().code()).isEqualTo(Code.UNWRITABLE_FILE);
                assertThat(refusal.get().message()).contains("No space left");
                assertThat(project.snapshot()).as("operation %d", operation).isEqualTo(old);
            } else {
                assertThat(project.content()).as("operation %d", operation).isEqualTo(finished.content());
                assertThat(InterruptedChange.find(project.root())).isEmpty();
                project = copyOf(files);
                work = prepare(change, project.open());
            }
        }
        assertThat(refusals).as("only the sync of a folder may fail unnoticed").isGreaterThan(operations / 2);
    }

    @Test
    void aDriveWithoutFileLocksTakesOneSaveAfterAnother() throws Exception {
        TestProject finished = copyOf(files);
        for (Change change : List.of(Change.LEVEL_AND_NEW_TARGET, Change.MATERIALS_AND_NEW_TARGET)) {
            prepare(change, finished.open()).run();

            assertThat(DiskFaults.withoutLocks(prepare(change, files.open()))).isPositive();
            assertThat(files.content()).isEqualTo(finished.content());
            assertThat(InterruptedChange.find(files.root())).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFailedReadLeavesItOldOrElseNew(Change change) throws Exception {
        Map<String, String> old = files.content();
        TestProject finished = copyOf(files);
        prepare(change, finished.open()).run();
        int reads = 0;
        TestProject project = copyOf(files);
        while (DiskFaults.failingRead(reads, prepare(change, project.open()))) {
            assertThat(project.content()).as("read %d", reads++).isIn(List.of(old, finished.content()));
            project = copyOf(files);
        }

        assertThat(reads).isPositive();
    }

    /** The disk as it is before an operation is what a kill there leaves. */
    @ParameterizedTest
    @EnumSource
    void aStopBeforeAnyOperationIsOldAfterTheNextStartOrElseNew(Change change) throws Exception {
        Map<String, String> old = files.content();
        List<TestProject> stops = stopsOf(files, prepare(change, files.open()));
        Map<String, String> changed = files.content();

        for (TestProject stop : stops) {
            boolean pending = InterruptedChange.find(stop.root()).isPresent();
            assertThat(InterruptedChange.rollBack(stop.root())).hasSize(pending ? 1 : 0);
            assertThat(visible(stop)).isIn(pending ? List.of(old) : List.of(old, changed));
            assertThat(InterruptedChange.find(stop.root())).isEmpty();
        }
    }

    @Test
    void aRollbackThatIsStoppedGoesOnAtTheNextStart() throws Exception {
        Map<String, String> old = files.content();
        List<TestProject> stops = stopsOf(files, prepare(Change.MOVE, files.open())).stream()
                .filter(stop -> InterruptedChange.find(stop.root()).isPresent())
                .toList();
        TestProject beforeCommit = stops.get(stops.size() - 1);
        assertThat(beforeCommit.content()).isEqualTo(files.content());

        for (TestProject stop : stopsOf(beforeCommit, () -> InterruptedChange.rollBack(beforeCommit.root()))) {
            assertThat(InterruptedChange.rollBack(stop.root())).hasSizeLessThan(2);
            assertThat(visible(stop)).isEqualTo(old);
        }
        assertThat(beforeCommit.file("assets/moved")).doesNotExist();
    }

    /** A copy for each state that the files go through. */
    private List<TestProject> stopsOf(TestProject project, DiskFaults.Work work) throws Exception {
        Map<Map<String, String>, TestProject> stops = new LinkedHashMap<>();
        DiskFaults.watching(
                operation -> {
                    Map<String, String> state = project.snapshot();
                    state.keySet().removeIf(path -> path.endsWith(".tmp"));
                    if (!stops.containsKey(state)) {
                        stops.put(state, copyOf(project));
                    }
                },
                work);
        return List.copyOf(stops.values());
    }

    /** The staged files of this living process are not swept. {@code KilledProcessTest} sees those of a dead one go. */
    private static Map<String, String> visible(TestProject project) throws IOException {
        Map<String, String> digests = project.content();
        digests.keySet().removeIf(path -> path.endsWith(".tmp"));
        return digests;
    }

    @Test
    void aDiskThatStaysDeadLeavesTheRollbackToTheNextChange() throws Exception {
        Map<String, String> old = files.snapshot();
        int operations = DiskFaults.watching(
                each -> {}, prepare(Change.UPGRADE, copyOf(files).open()));
        DiskFaults.Work upgrade = prepare(Change.UPGRADE, files.open());

        Finding stuck = DiskFaults.failing(operations * 3 / 4, Integer.MAX_VALUE, upgrade)
                .orElseThrow();
        assertThat(stuck.message()).contains("cannot be taken back now", "No space left");
        assertThat(files.content()).isNotEqualTo(old);

        assertThat(DiskFaults.failing(-1, -1, upgrade).orElseThrow().message()).contains("Try again", "rolled back");
        assertThat(files.snapshot()).isEqualTo(old);
        assertThat(DiskFaults.failing(-1, -1, upgrade)).isEmpty();
    }

    @Test
    void aPartOfATransactionFailsAloneButLastsOnlyWithTheWhole() throws Exception {
        Map<String, String> old = files.snapshot();
        FileTransaction.Work parts = whole -> {
            FileTransaction.save(files.root(), List.of(SourceText.of(PAINT, "first")));
            TestProject.refusal(() -> {
                FileTransaction.run(files.root(), part -> {
                    part.write(SourceText.of(PAINT, "second"));
                    part.requireFree(BLUE);
                });
                return files;
            });
        };

        TestProject.refusal(() -> {
            FileTransaction.run(files.root(), whole -> {
                parts.run(whole);
                whole.requireFree(BLUE);
            });
            return files;
        });
        assertThat(files.snapshot()).isEqualTo(old);

        FileTransaction.run(files.root(), parts);
        assertThat(files.read(PAINT)).isEqualTo("first");
    }

    @Test
    void aJournalThatIsDamagedOrLeadsOutOfTheProjectIsSetAside() throws Exception {
        Path outside = Files.writeString(temp.resolve("outside.txt"), "mine");
        String escape =
                "{\"kind\":\"CREATE\",\"path\":\"../outside.txt\",\"before\":\"\",\"after\":\"%s\",\"bytes\":0}\n";
        for (String journal : List.of("not a journal\n", escape.formatted(Digest.of("mine")))) {
            files.write(".patina/journal", journal);

            Finding finding = InterruptedChange.rollBack(files.root()).get(0);

            assertThat(finding.isError()).isTrue();
            assertThat(files.read(finding.place().file())).isEqualTo(journal);
            assertThat(InterruptedChange.find(files.root())).isEmpty();
        }
        assertThat(outside).hasContent("mine");
    }
}
