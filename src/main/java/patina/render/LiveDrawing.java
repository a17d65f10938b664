package patina.render;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.render.trace.Tracer;
import patina.render.variant.Programs;

/** The render thread's side of a live view: what it still owes, and when. Times are {@link System#nanoTime}. */
final class LiveDrawing implements AutoCloseable {
    /** Requests closer together than this are a stream, and a pause this long ends one. */
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(150);

    /** While images trickle in, the view is drawn again no more often than this. */
    private static final long IMAGE_INTERVAL = TimeUnit.MILLISECONDS.toNanos(400);

    /**
     * How long a view's first frame waits for its images. Stand-ins cost a software driver seconds of compiling, for a
     * picture that is replaced at once.
     */
    private static final long FIRST_IMAGES = TimeUnit.SECONDS.toNanos(3);

    /** A view that waits for the leader of its group draws again after so many times what its last answer took. */
    private static final int PATIENCE = 10;

    final LiveView view;
    private final Gpu gpu;
    private final Pacing pacing;
    private @Nullable Renderer renderer;

    /** The request whose finished frame is still owed. */
    private @Nullable FrameRequest unfinished;

    /** The request that was last prepared. */
    private @Nullable FrameRequest latest;

    private boolean lastWasDraft;
    private boolean gaveUp;
    private boolean anyFrameDrawn;
    private long holdUntil;
    private long lastAnswerNanos;
    /** How many images and programs the last frame lacked. */
    private int missing;

    private List<Programs.Substitution> substitutions = List.of();
    private long lastFrameAt = System.nanoTime() - PAUSE;
    private long lastAnswerAt = lastFrameAt;
    /** When the raster last answered a new request in the place of a traced picture. */
    private long restartShownAt = lastFrameAt;

    LiveDrawing(LiveView view, Gpu gpu) {
        this.view = view;
        this.gpu = gpu;
        this.pacing = new Pacing(gpu.driver().software());
    }

    /** Nanoseconds until there is something to draw: 0 for now, {@link Long#MAX_VALUE} for not without news. */
    long delay(long now) {
        if (view.hasRequest()) {
            return 0;
        }
        if (unfinished == null || renderer == null) {
            return Long.MAX_VALUE;
        }
        int loading = renderer.imagesLoading() + renderer.wants().ofView(unfinished);
        if (loading == 0) {
            return lastWasDraft ? untilAtRest(now) : 0;
        }
        if (!anyFrameDrawn) {
            return renderer.imagesLoading() == 0 ? 0 : Math.max(0, holdUntil - now);
        }
        return loading < missing ? Math.max(0, lastFrameAt + IMAGE_INTERVAL - now) : Long.MAX_VALUE;
    }

    /** Nanoseconds until the stream of requests counts as over. */
    long untilAtRest(long now) {
        return Math.max(0, lastAnswerAt + PAUSE - now);
    }

    /** Nanoseconds for which it leaves the thread to a view that the user is working in. */
    long waitFor(LiveDrawing leader, long now) {
        long moving = leader.view.hasRequest() ? PAUSE : leader.untilAtRest(now);
        return isSlow() ? Math.max(0, Math.min(moving, lastAnswerAt + PATIENCE * lastAnswerNanos - now)) : 0;
    }

    /** What the last frame shows in place of its own programs. */
    List<Programs.Substitution> substitutions() {
        return substitutions;
    }

    boolean isSlow() {
        return view.allowsDrafts && pacing.isSlow(view.pixels());
    }

    /** Draws what is due, and tells the listener. A slow frame is given up once {@code giveWay} says so. */
    void draw(BooleanSupplier giveWay) {
        FrameRequest fresh = view.takeRequest();
        FrameRequest request = Objects.requireNonNull(fresh != null ? fresh : unfinished);
        Optional<Frame> frame;
        try {
            frame = draw(request, fresh != null, giveWay);
        } catch (FindingException | RuntimeException | OutOfMemoryError failure) {
            unfinished = null;
            close();
            view.listener().failed(Failures.of(failure).finding());
            return;
        }
        if (frame.isPresent() && !view.isClosed()) {
            boolean finished =
                    unfinished == null && tracer().map(Tracer::isFinished).orElse(true);
            tracer().ifPresent(tracer -> view.listener().traced(tracer.report()));
            view.listener().frame(frame.get(), request, finished);
        }
    }

    private Optional<Tracer> tracer() {
        return renderer == null ? Optional.empty() : renderer.tracer();
    }

    /** As {@link #delay}, for the next step of tracing. That begins once what it depends on has come to rest. */
    long traceDelay(long now) {
        Tracer tracer = tracer().filter(Tracer::hasWork).orElse(null);
        return tracer == null || renderer == null || renderer.imagesLoading() > 0
                ? Long.MAX_VALUE
                : Math.max(0, Math.max(tracer.restartedAt(), restartShownAt) + PAUSE - now);
    }

    void trace() {
        try {
            if (Objects.requireNonNull(renderer).trace(Objects.requireNonNull(latest), true)) {
                unfinished = latest;
            }
        } catch (RuntimeException | OutOfMemoryError failure) {
            unfinished = null;
            close();
            view.listener().failed(Failures.of(failure).finding());
        }
        tracer().ifPresent(tracer -> view.listener().traced(tracer.report()));
    }

    /** Empty when the frame was given up, for a newer request or another view, or is a first one that waits for images. */
    private Optional<Frame> draw(FrameRequest request, boolean fresh, BooleanSupplier giveWay) throws FindingException {
        boolean streaming = gaveUp || System.nanoTime() - lastAnswerAt < PAUSE;
        long preparedAt = System.nanoTime();
        if (renderer != null && renderer.isSpoilt()) {
            close();
        }
        if (renderer == null) {
            renderer = new Renderer(gpu, false, gpu.stages().lease(view.group(), gpu));
        }
        renderer.prepare(request);
        latest = request;
        int imagesMissing = renderer.imagesLoading();
        int programsMissing = renderer.wants().ofView(request);
        missing = imagesMissing + programsMissing;
        if (!anyFrameDrawn && imagesMissing > 0) {
            holdUntil = unfinished == null ? System.nanoTime() + FIRST_IMAGES : holdUntil;
            unfinished = request;
            if (System.nanoTime() < holdUntil) {
                return Optional.empty();
            }
        }
        long pixels = request.view().pixels();
        // A frame that lacks images is soon replaced, so it is worth no more time than one in a stream.
        Quality quality = view.allowsDrafts && (fresh || missing > 0)
                ? pacing.choose(pixels, streaming || missing > 0)
                : Quality.FULL;
        if (programsMissing > 0 && gpu.warmer().draftsDiffer()) {
            quality = new Quality(true, quality.scale());
        }
        gpu.programs().takeSubstitutions();
        long start = System.nanoTime();
        // Only drafts and fluent frames answer a stream, and those are never given up, so the view always moves.
        Optional<Frame> frame = view.allowsDrafts && !quality.draft() && pacing.isSlow(pixels)
                ? renderer.drawUnless(request, () -> view.hasRequest() || giveWay.getAsBoolean())
                : Optional.of(renderer.draw(request, quality));
        gaveUp = frame.isEmpty();
        if (gaveUp) {
            if (fresh) {
                view.putBack(request);
            }
            return frame;
        }
        lastFrameAt = System.nanoTime();
        lastAnswerAt = fresh ? lastFrameAt : lastAnswerAt;
        lastAnswerNanos = fresh ? lastFrameAt - start : lastAnswerNanos;
        substitutions = gpu.programs().takeSubstitutions();
        if (tracer().flatMap(Tracer::picture).isEmpty()) {
            if (programsMissing == 0 || substitutions.isEmpty()) {
                pacing.record(quality, frame.get().argb().length, (lastFrameAt - start) / 1e6);
            }
            restartShownAt = tracer().filter(tracer -> tracer.restartedAt() - preparedAt >= 0)
                            .isPresent()
                    ? lastFrameAt
                    : restartShownAt;
        }
        anyFrameDrawn = true;
        lastWasDraft = quality.draft();
        unfinished = lastWasDraft || missing > 0 ? request : null;
        return frame;
    }

    /** Frees the view's stage. The next request starts from nothing. */
    @Override
    public void close() {
        if (renderer != null) {
            Renderer closing = renderer;
            renderer = null;
            closing.close();
        }
    }
}
