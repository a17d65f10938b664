package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.PAINT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.DiskFaults;
import patina.asset.FileTransaction;
import patina.asset.InterruptedChange;
import patina.finding.Code;
import patina.finding.Finding;

/** One editor changes several files while another has the project open. */
class TwoEditorsTest {
    private static final String MOVED = "assets/textures/gray.png";

    @TempDir
    Path temp;

    private TestProject files;

    @BeforeEach
    void makeTheProject() throws Exception {
        files = new TestProject(temp.resolve("project"));
    }

    @Test
    void aMoveThatWaitedForTheSameMoveDoesNotTakeThatOneBack() throws Exception {
        FutureTask<Finding> late = new FutureTask<>(() -> TestProject.refusal(() -> {
            FileTransaction.run(files.root(), second -> second.move(GREY, MOVED));
            return MOVED;
        }));
        Thread other = new Thread(late);

        FileTransaction.run(files.root(), first -> {
            first.move(PAINT, "assets/materials/lacquer.ron");
            other.start();
            while (other.isAlive() && other.getState() != Thread.State.TIMED_WAITING) {
                Thread.yield();
            }
            first.move(GREY, MOVED);
        });

        assertThat(late.get().code()).isEqualTo(Code.UNWRITABLE_FILE);
        assertThat(files.file(MOVED)).exists();
        assertThat(files.file(GREY)).doesNotExist();
    }

    @Test
    void aRescanLeavesAnUnfinishedChangeToItsRollback() throws Exception {
        Project watching = files.open();
        watching.storeId(TestProject.entry(watching, GREY));
        watching.refresh();
        Map<String, String> before = files.content();
        // The disk fails for good between the image and its sidecar, which leaves what a kill there would.
        DiskFaults.watching(
                operation -> {
                    if (Files.exists(files.file(MOVED))) {
                        throw new IOException("Input/output error");
                    }
                },
                () -> TestProject.refusal(() -> {
                    FileTransaction.run(files.root(), moving -> {
                        moving.move(GREY, MOVED);
                        moving.move(GREY + ".meta", MOVED + ".meta");
                    });
                    return MOVED;
                }));
        Map<String, String> halfWay = files.content();
        assertThat(halfWay).containsKeys(MOVED, GREY + ".meta");

        watching.refresh();

        assertThat(files.content()).isEqualTo(halfWay);
        assertThat(InterruptedChange.rollBack(files.root()))
                .extracting(Finding::code)
                .containsExactly(Code.INTERRUPTED_CHANGE);
        assertThat(files.content()).isEqualTo(before);
    }
}
