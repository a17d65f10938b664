package patina.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAccumulator;
import javafx.application.Platform;

/** Knocks at the JavaFX thread every few milliseconds until it is stopped, and notes the longest wait for an answer. */
final class Stalls {
    private final ScheduledExecutorService knocker = Executors.newSingleThreadScheduledExecutor();
    private final DoubleAccumulator longest = new DoubleAccumulator(Math::max, 0);

    Stalls() {
        knocker.scheduleWithFixedDelay(this::knock, 0, 5, TimeUnit.MILLISECONDS);
    }

    private void knock() {
        long start = System.nanoTime();
        CompletableFuture.runAsync(() -> longest.accumulate(Timings.since(start)), Platform::runLater)
                .join();
    }

    /** Gives the longest wait. */
    String stop() throws InterruptedException {
        knocker.shutdown();
        knocker.awaitTermination(1, TimeUnit.MINUTES);
        return "longest stall " + Timings.show(longest.get());
    }
}
