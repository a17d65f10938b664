package patina.render;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;

/** A view that follows a stream of requests, such as the editor's viewport. It draws nothing while none is waiting. */
public final class LiveView implements AutoCloseable {
    /** Called on the render thread, which it must not keep waiting. */
    public interface Listener {
        /**
         * A frame that is not {@code finished} is a draft, perhaps smaller than the view, or lacks images that are still
         * loading. The finished one follows, unless a newer request comes first, and is the last for its request.
         */
        void frame(Frame frame, FrameRequest request, boolean finished);

        /** Follows each step of a request that asks to be traced. Its last frame is the finished one. */
        default void traced(TraceReport report) {}

        /** OpenGL is not available, which is said once, or a request could not be drawn. */
        void failed(Finding finding);
    }

    private final AtomicReference<@Nullable FrameRequest> waiting = new AtomicReference<>();
    final boolean allowsDrafts;
    private final Listener listener;
    private final Object group;
    private final Runnable wake;
    private volatile boolean closed;
    private volatile long pixels;
    private volatile boolean leading;

    LiveView(Listener listener, Object group, Runnable wake, boolean allowsDrafts) {
        this.allowsDrafts = allowsDrafts;
        this.group = group;
        this.listener = listener;
        this.wake = wake;
    }

    /** Replaces the request that is waiting, if any. Any thread; never blocks. A view with no area is ignored. */
    public void show(FrameRequest request) {
        if (request.view().width() > 0 && request.view().height() > 0) {
            pixels = request.view().pixels();
            waiting.set(request);
            wake.run();
        }
    }

    /** Says whether the user is working in this view. While it moves, slow views of its group wait for it. Any thread. */
    public void lead(boolean leads) {
        leading = leads;
    }

    boolean leads(LiveView other) {
        return leading && !closed && !other.leading && group.equals(other.group);
    }

    /** Frees what the view holds, soon. A frame that is being handed over at this moment may still arrive. */
    @Override
    public void close() {
        closed = true;
        wake.run();
    }

    Listener listener() {
        return listener;
    }

    Object group() {
        return group;
    }

    boolean isClosed() {
        return closed;
    }

    /** Of the newest request. */
    long pixels() {
        return pixels;
    }

    /** Returns a request that was taken and not drawn, unless a newer one is waiting. */
    void putBack(FrameRequest request) {
        waiting.compareAndSet(null, request);
    }

    boolean hasRequest() {
        return waiting.get() != null;
    }

    @Nullable
    FrameRequest takeRequest() {
        return waiting.getAndSet(null);
    }
}
