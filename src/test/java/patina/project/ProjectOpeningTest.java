package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.LEVEL;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinWorkerThread;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.scene.file.LevelFile;

/** The level that is read during the scan is only a guess, which must never decide what opens. */
class ProjectOpeningTest extends ProjectFixture {
    private static final String OTHER = "assets/levels/other.scene.ron";

    private ProjectOpening open(String... preferred) throws FindingException {
        return ProjectOpening.of(files.root(), List.of(preferred), Headway.unwatched());
    }

    @Test
    void theFirstPreferredLevelThatExistsOpensAndElseTheStartLevel() throws Exception {
        files.write(OTHER, "Scene(actors: [(name: \"Alone\")])");

        assertThat(open().level().map(LevelFile::path)).contains(LEVEL);
        assertThat(open(OTHER, LEVEL).level().map(LevelFile::path)).contains(OTHER);
        assertThat(open("", "assets/levels/gone.scene.ron", OTHER).level().map(LevelFile::path))
                .contains(OTHER);
        assertThat(open("assets/levels/gone.scene.ron").level().map(LevelFile::path))
                .contains(LEVEL);
    }

    @Test
    void noThreadOfTheCommonPoolWaitsForAStepThatNeedsThatPool() throws Exception {
        Set<Thread> waiting = ConcurrentHashMap.newKeySet();

        ProjectOpening.of(files.root(), List.of(), new Headway(share -> {
            waiting.add(Thread.currentThread());
            return true;
        }));

        assertThat(waiting).hasSizeGreaterThan(1).noneMatch(ForkJoinWorkerThread.class::isInstance);
    }

    @Test
    void aFileThatIsNoAssetOfTheProjectDoesNotOpen() throws Exception {
        files.write("beside.scene.ron", "Scene(actors: [])");

        assertThat(open("beside.scene.ron").level().map(LevelFile::path)).contains(LEVEL);
    }

    @Test
    void aBrokenLevelDoesNotKeepTheProjectFromOpening() throws Exception {
        files.write(LEVEL, "Scene(actors: [");

        ProjectOpening opening = open();

        assertThat(opening.level()).isEmpty();
        assertThat(opening.failure().map(Finding::code)).contains(Code.SYNTAX);
        assertThat(opening.project().catalog().registry().atPath(TestProject.PAINT))
                .isPresent();
    }
}
