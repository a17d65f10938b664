package patina.render;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** All that other threads hand to the render thread. */
final class Inbox {
    final Queue<Picture> levelPictures = new ConcurrentLinkedQueue<>();
    final Queue<Picture> studioPictures = new ConcurrentLinkedQueue<>();
    final Queue<Task<?>> tasks = new ConcurrentLinkedQueue<>();
    final Queue<LiveView> newViews = new ConcurrentLinkedQueue<>();
    private final Semaphore news = new Semaphore(0);
    private volatile boolean closed;

    /** Gives the result of the work, which is cancelled if the thread has ended. */
    <W, T> CompletableFuture<T> post(Queue<W> queue, W work, CompletableFuture<T> result) {
        queue.add(work);
        wake();
        if (closed) {
            result.cancel(false);
        }
        return result;
    }

    CompletableFuture<Frame> post(
            Queue<Picture> queue, Supplier<FrameRequest> request, Consumer<TraceReport> progress) {
        Picture picture = new Picture(request, new CompletableFuture<>(), progress);
        return post(queue, picture, picture.result());
    }

    void wake() {
        news.release();
    }

    /** Returns when woken, or at once if that happened since the last call. */
    void await(long nanos) {
        try {
            if (news.tryAcquire(nanos, TimeUnit.NANOSECONDS)) {
                news.drainPermits();
            }
        } catch (InterruptedException stop) {
            closed = true;
        }
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        wake();
    }

    /** Takes every picture and task that waits. */
    void forEachResult(Consumer<CompletableFuture<?>> settle) {
        for (Task<?> task = tasks.poll(); task != null; task = tasks.poll()) {
            settle.accept(task.result());
        }
        for (Queue<Picture> pictures : List.of(levelPictures, studioPictures)) {
            for (Picture picture = pictures.poll(); picture != null; picture = pictures.poll()) {
                settle.accept(picture.result());
            }
        }
    }
}
