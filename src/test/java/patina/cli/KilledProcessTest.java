package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.asset.AssetRef;
import patina.asset.Digest;
import patina.asset.DiskFaults;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.MaterialDefinition;
import patina.project.LevelCheck;
import patina.project.MaterialChange;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.project.TestProject;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Real processes, killed with no chance to tidy up. */
class KilledProcessTest extends CommandFixture {
    private Outcome upgrade(String... flags) {
        return run(Stream.concat(Stream.of("upgrade-project", "--json", "--project", files.root()), Stream.of(flags))
                .toArray());
    }

    private Process upgradeStoppedBefore(String operation, String file) throws IOException {
        return DiskFaults.stoppedBefore(
                operation,
                files.root().toRealPath().resolve(file).toString(),
                Main.class,
                "upgrade-project",
                "--apply",
                "--project",
                files.root());
    }

    private static void kill(Process child) throws InterruptedException {
        assertThat(child.toHandle().destroyForcibly()).isTrue();
        child.waitFor();
    }

    @ParameterizedTest
    @CsvSource({"move, assets/materials/paint.ron", "delete, .patina/journal"})
    void anUpgradeIsLeftAloneWhileItLivesReportedByReadersAndRolledBackByWriters(String operation, String file)
            throws Exception {
        Map<String, String> old = files.snapshot();
        Process child = upgradeStoppedBefore(operation, file);
        Map<String, String> halfWay = files.snapshot();
        assertThat(files.read(LEVEL)).contains("version: 1");

        assertThat(upgrade().codes()).containsExactly("change-under-way");
        assertThat(upgrade("--roll-back").codes()).containsExactly("change-under-way");
        kill(child);
        Outcome preview = upgrade();
        assertThat(preview.codes()).containsExactly("interrupted-change");
        assertThat(preview.status()).isEqualTo(1);
        assertThat(files.snapshot()).isEqualTo(halfWay);

        Outcome rolledBack = upgrade("--roll-back");
        assertThat(rolledBack.status()).isZero();
        assertThat(rolledBack.out()).contains("has been rolled back", LEVEL);
        assertThat(files.snapshot()).isEqualTo(old);
    }

    @Test
    void whatIsEditedAfterTheKillStaysWithWhatItUses() throws Exception {
        String typedLevel = files.read(LEVEL);
        String typedPaint = files.read(PAINT);
        kill(upgradeStoppedBefore("move", BLUE));
        files.replace(LEVEL, "\"Front\"", "\"Eye\"");
        String edited = files.read(LEVEL);

        Outcome outcome = upgrade("--roll-back");

        assertThat(files.read(LEVEL)).isEqualTo(edited);
        assertThat(files.read(PAINT)).isEqualTo(typedPaint);
        assertThat(outcome.json().get("findings").findValuesAsText("file"))
                .contains(LEVEL, "assets/materials/inline.ron");
        assertThat(files.snapshot()).containsValue(Digest.of(typedLevel));
        Project project = files.open();
        assertThat(LevelCheck.withDependencies(project.openLevel(LEVEL), project.catalog()))
                .noneMatch(Finding::isError);
    }

    /** Makes the edit that its second argument names, as the editor would. */
    public static final class Saver {
        private Saver() {}

        public static void main(String[] args) throws FindingException {
            Project project = Project.open(Path.of(args[0]));
            if (args[1].equals(LEVEL)) {
                LevelFile level = project.openLevel(LEVEL);
                Scene scene = level.scene();
                project.saveLevel(
                        level, scene.withLook(TestProject.surface(scene, "Base"), TestProject.look(project, BLUE)));
            } else {
                AssetRef paint = TestProject.entry(project, PAINT).ref();
                MaterialDefinition before = project.catalog().material(paint).orElseThrow();
                new MaterialStore(project)
                        .save(List.of(new MaterialChange(paint, before, before.withValues(Map.of(), Map.of()))));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({LEVEL, PAINT})
    void aSaveThatIsKilledBeforeItsFileTakesItsPlaceLeavesNothingAfterTheNextStart(String file) throws Exception {
        Map<String, String> old = files.snapshot();
        kill(DiskFaults.stoppedBefore("move", file, Saver.class, files.root(), file));
        assertThat(files.snapshot()).isNotEqualTo(old).containsEntry(file, old.get(file));

        assertThat(upgrade("--roll-back").status()).isZero();

        assertThat(files.snapshot()).isEqualTo(old);
    }

    @Test
    void anImportThatIsKilledBeforeItsSidecarLeavesNothingForTheNextCommand() throws Exception {
        TestProject untouched = new TestProject(temp.resolve("untouched"));
        run("upgrade-project", "--apply", "--project", untouched.root());
        Path image = Files.write(temp.resolve("new.png"), TestProject.png(-1));
        kill(DiskFaults.stoppedBefore("move", "new.png.meta", Main.class, "import", "--project", files.root(), image));
        assertThat(files.file("assets/textures/new.png")).exists();

        Outcome outcome = upgrade("--apply");

        assertThat(outcome.codes()).containsExactly("interrupted-change");
        assertThat(outcome.status()).isZero();
        assertThat(files.content()).isEqualTo(untouched.content());
    }
}
