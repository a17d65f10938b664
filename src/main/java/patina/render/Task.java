package patina.render;

import java.util.concurrent.CompletableFuture;
import patina.finding.FindingException;

/** Work for the render thread that is no picture of a scene. It sets whatever OpenGL state it relies on. */
record Task<T>(Work<T> work, CompletableFuture<T> result) {
    interface Work<T> {
        T on(Gpu gpu) throws FindingException;
    }

    void run(Gpu gpu) {
        try {
            if (!result.isDone()) {
                result.complete(work.on(gpu));
            }
        } catch (FindingException | RuntimeException | OutOfMemoryError failure) {
            result.completeExceptionally(Failures.of(failure));
        }
    }
}
