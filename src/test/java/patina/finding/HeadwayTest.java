package patina.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class HeadwayTest {
    @Test
    void aCancelDoesNotWaitForAStepThatNeverReports() {
        Semaphore end = new Semaphore(0);
        Headway cancelledOnceTheStepRuns = new Headway(share -> !end.hasQueuedThreads());

        try {
            assertThatThrownBy(() -> cancelledOnceTheStepRuns.await(() -> {
                        end.acquireUninterruptibly();
                        return "too late";
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            end.release();
        }
    }

    @Test
    void aStepGivesItsResultOrItsFailure() throws FindingException {
        Headway headway = new Headway(share -> true);
        FindingException refused = new FindingException(Code.SYNTAX, Place.NOWHERE, "No");

        assertThat(headway.await(() -> "done")).isEqualTo("done");
        assertThatThrownBy(() -> headway.await(() -> {
                    throw refused;
                }))
                .isSameAs(refused);
        assertThatThrownBy(() -> headway.await(() -> Integer.parseInt("x"))).isInstanceOf(NumberFormatException.class);
    }

    @Test
    void stagesShareOneScaleThatNeverRunsBack() {
        List<Double> shares = new ArrayList<>();
        Headway whole = new Headway(shares::add);

        whole.part(0, 0.5).reach(1, 2);
        whole.part(0.5, 1).item(1, 2).reach(1, 2);
        whole.part(0, 0.5).reach(2, 2);

        assertThat(shares).containsExactly(0.25, 0.875, 0.875);
    }
}
