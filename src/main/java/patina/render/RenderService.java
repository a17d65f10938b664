package patina.render;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.render.context.GlContext;
import patina.render.gl.Counters;
import patina.surface.Evaluator;

/**
 * Draws pictures on the one thread that owns OpenGL. Every method may be called from any thread, and only {@link #close}
 * waits. Futures complete on the render thread; one that fails does so with a {@link FindingException}, and one that is
 * cancelled before its turn is skipped.
 */
public final class RenderService implements AutoCloseable {
    private final Inbox inbox = new Inbox();
    private final Counters counters = new Counters();
    private final CompletableFuture<String> driver = new CompletableFuture<>();
    private final Reports reports = new Reports();
    private final Warming warming;
    private final Thread thread;
    /** NVIDIA's driver crashes a process that ends, as by Ctrl+C, while its context is in use. */
    private final Thread atExit = new Thread(this::close, "patina-render-exit");

    private volatile boolean drafts = true;

    /** A driver compiles shaders on the caller's stack, recursively, and an overflow there ends the process. */
    static final long STACK_BYTES = 256L << 20;

    private RenderService(ContextFactory contexts) {
        warming = new Warming(this, contexts, inbox::wake);
        thread = new Thread(
                null,
                new RenderLoop(contexts, inbox, counters, reports, warming, driver),
                "patina-render",
                STACK_BYTES);
        thread.setDaemon(true);
    }

    /** Returns at once, and opens this system's context in the background. */
    public static RenderService start() {
        return start(GlContext::open);
    }

    public static RenderService start(ContextFactory contexts) {
        RenderService service = new RenderService(contexts);
        service.thread.start();
        Runtime.getRuntime().addShutdownHook(service.atExit);
        return service;
    }

    /** The renderer and its version. Without OpenGL this and every other future fails with the reason. */
    public CompletableFuture<String> driver() {
        return driver.copy();
    }

    public Warming warming() {
        return warming;
    }

    /** One picture at full quality, with every image loaded. */
    public CompletableFuture<Frame> render(FrameRequest request) {
        return enqueue(inbox.levelPictures, () -> request);
    }

    /** The material on a studio-lit sphere, against a transparent background. */
    public CompletableFuture<Frame> materialPicture(ResolvedMaterial material, int width, int height, ViewMode mode) {
        return enqueue(inbox.studioPictures, () -> Studio.of(MaterialPreview.DEFAULT, material, width, height, mode));
    }

    /** The material's base colour over UVs from 0 at the top left to 1 at the bottom right, with its tiling applied. */
    public CompletableFuture<Frame> tilePicture(ResolvedMaterial material, int size) {
        return enqueue(inbox.studioPictures, () -> Studio.tileOf(material, size));
    }

    /** The model with its source materials, from the front right, against a transparent background. */
    public CompletableFuture<Frame> modelPicture(
            Model model, @Nullable String clip, double time, int width, int height, ViewMode mode) {
        return enqueue(inbox.studioPictures, () -> Studio.of(model, clip, time, width, height, mode));
    }

    /**
     * Runs an evaluator's GLSL on the driver, and gives what it returns for each input, in order. One call compiles one
     * program, so pass all the inputs together: {@code service.run(evaluator, inputs).join()}. Fails with {@code
     * driver-refused}, at no place, if the driver does not take the GLSL.
     */
    public CompletableFuture<List<EvaluatorOutput>> run(Evaluator evaluator, List<EvaluatorInput> inputs) {
        List<EvaluatorInput> given = List.copyOf(inputs);
        return submit(gpu -> EvaluatorRunner.run(gpu, evaluator, given));
    }

    <T> CompletableFuture<T> submit(Task.Work<T> work) {
        Task<T> task = new Task<>(work, new CompletableFuture<>());
        return inbox.post(inbox.tasks, task, task.result());
    }

    private CompletableFuture<Frame> enqueue(Queue<Picture> queue, Supplier<FrameRequest> request) {
        return inbox.post(queue, request, report -> {});
    }

    /** {@code progress} is told on the render thread, which it must not keep waiting. */
    public TracedPictures traced(Tracing tracing, Consumer<TraceReport> progress) {
        return new TracedPictures(tracing, progress, inbox);
    }

    /** With false, the views that are opened from now on draw no drafts: for a caller that waits for each final frame. */
    public void allowDrafts(boolean allowed) {
        drafts = allowed;
    }

    public LiveView openView(LiveView.Listener listener) {
        return openView(listener, new Object());
    }

    /** Views with equal groups share one copy of their scene on the GPU, so they should show much the same. */
    public LiveView openView(LiveView.Listener listener, Object group) {
        LiveView view = new LiveView(listener, group, inbox::wake, drafts);
        inbox.newViews.add(view);
        inbox.wake();
        return view;
    }

    /** Adds a listener for what drawing finds, such as a broken image. Each is told once, on the render thread. */
    public void onFindings(Consumer<Finding> listener) {
        reports.onFound.add(listener);
    }

    /** Adds a listener for the findings that no longer hold, because the image or evaluator has been mended. Render thread. */
    public void onResolved(Consumer<Finding> listener) {
        reports.onResolved.add(listener);
    }

    /** The service outlives a window, and would otherwise keep all that the window's listeners can reach. */
    public void removeListener(Consumer<Finding> listener) {
        reports.onFound.remove(listener);
        reports.onResolved.remove(listener);
    }

    public RenderStats stats() {
        return new RenderStats(
                counters.frames.sum(),
                counters.drawCalls.sum(),
                counters.triangles.sum(),
                counters.geometryBytes.sum(),
                counters.batchBytes.sum(),
                counters.meshUploads.sum(),
                counters.skinUploads.sum(),
                counters.textureUploads.sum(),
                counters.imageBytes.sum(),
                counters.programs.sum(),
                counters.shadowMaps.sum(),
                counters.rayTrees.sum(),
                counters.paths.sum(),
                counters.liveObjects.sum());
    }

    /** Cancels the pictures that are waiting, and returns once the render thread has released its context. */
    @Override
    public void close() {
        inbox.close();
        if (!Thread.currentThread().equals(thread)) {
            try {
                thread.join();
            } catch (InterruptedException impatient) {
                Thread.currentThread().interrupt();
            }
        }
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            // The hook is running, or about to find nothing left to close.
        }
    }
}
