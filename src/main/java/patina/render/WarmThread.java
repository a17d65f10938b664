package patina.render;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.lwjgl.opengl.GL;
import patina.finding.FindingException;
import patina.render.context.GlContext;
import patina.render.gl.Counters;
import patina.render.gl.ProgramCache;

/**
 * Does warming jobs in a context of its own, which shares no object with the render thread's. A program gets over there as
 * a binary, and llvmpipe's machine code through Mesa's own cache, which exists whenever binaries do.
 */
final class WarmThread {
    private final Thread thread;

    /**
     * Starts at once.
     *
     * @param next waits for a job, and is empty when the thread is to end
     * @param idle whether no job is waiting
     * @param done takes each job with the driver's refusal, if any
     * @param failed runs if the thread ends early, as when there is no second context to be had
     */
    record Duties(
            Supplier<Optional<WarmJob>> next,
            BooleanSupplier idle,
            BiConsumer<WarmJob, Optional<String>> done,
            Runnable failed) {}

    WarmThread(ContextFactory contexts, ProgramCache cache, Duties duties) {
        thread = new Thread(null, () -> run(contexts, cache, duties), "patina-shaders", RenderService.STACK_BYTES);
        thread.setDaemon(true);

        thread.start();
    }

    private static void run(ContextFactory contexts, ProgramCache cache, Duties duties) {
        try {
            GlContext context = contexts.open();
            try (context) {
                Gpu gpu = Gpu.create(new Counters(), new Reports(), cache, () -> {});
                try {
                    serve(gpu, duties);
                } finally {
                    gpu.textures().close();
                    GL.setCapabilities(null);
                }
            }
        } catch (FindingException | RuntimeException | Error noContext) {
            duties.failed().run();
        }
    }

    private static void serve(Gpu gpu, Duties duties) {
        WarmWorker worker = new WarmWorker(gpu);
        for (Optional<WarmJob> job = duties.next().get();
                job.isPresent();
                job = duties.next().get()) {
            Optional<String> refusal = Optional.empty();
            try {
                refusal = worker.run(job.get());
            } finally {
                duties.done().accept(job.get(), refusal);
            }
            if (duties.idle().getAsBoolean()) {
                worker.rest();
                gpu.programs().forget(recipe -> true);
            }
        }
        worker.rest();
    }

    /** A driver may crash a process that ends while it compiles. */
    void join() {
        try {
            thread.join();
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
