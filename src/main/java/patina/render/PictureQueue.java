package patina.render;

import java.util.Queue;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.render.trace.Tracer;

/** Draws pictures in the order asked for. One that waits for its images or programs does not hold up the render thread. */
final class PictureQueue {
    private final Queue<Picture> waiting;
    private final Gpu gpu;
    private final boolean transparent;
    private @Nullable Renderer renderer;

    /** The request of the first picture in the queue, once its scene is on the stage. */
    private @Nullable FrameRequest prepared;

    PictureQueue(Queue<Picture> waiting, Gpu gpu, boolean transparent) {
        this.waiting = waiting;
        this.gpu = gpu;
        this.transparent = transparent;
    }

    /** Whether {@link #advance} has something to do. Drops the pictures that were cancelled. */
    boolean isReady() {
        Picture first = waiting.peek();
        while (first != null && first.result().isDone()) {
            waiting.remove();
            prepared = null;
            first = waiting.peek();
        }
        return first != null && (prepared == null || renderer == null || canGoOn(renderer, prepared));
    }

    private static boolean canGoOn(Renderer renderer, FrameRequest request) {
        return lacksNothing(renderer, request)
                && renderer.tracer()
                        .map(tracer -> tracer.hasWork() || tracer.isFinished())
                        .orElse(true);
    }

    /** Takes a traced picture a step on, and gives whether it can be drawn. */
    private static boolean isTraced(Renderer renderer, FrameRequest request, Picture picture) {
        Tracer tracer = renderer.tracer().orElse(null);
        if (tracer == null) {
            return true;
        }
        if (tracer.hasWork()) {
            renderer.trace(request, false);
        }
        picture.progress().accept(tracer.report());
        return tracer.isFinished();
    }

    private static boolean lacksNothing(Renderer renderer, FrameRequest request) {
        return renderer.wants().ofPicture(request) + renderer.imagesLoading() == 0;
    }

    void advance() {
        Picture picture = waiting.element();
        try {
            if (renderer == null) {
                renderer = new Renderer(gpu, transparent);
            }
            if (prepared == null) {
                prepared = picture.request().get();
                renderer.prepare(prepared);
                // It may have more samples than are asked for now.
                renderer.tracer().ifPresent(Tracer::restart);
            }
            if (lacksNothing(renderer, prepared) && isTraced(renderer, prepared, picture)) {
                picture.result().complete(renderer.draw(prepared, Quality.FULL));
            }
        } catch (FindingException | RuntimeException | OutOfMemoryError failure) {
            picture.result().completeExceptionally(Failures.of(failure));
            // The stage may have followed half of the scene.
            Renderer spoilt = renderer;
            renderer = null;
            if (spoilt != null) {
                spoilt.close();
            }
        }
    }
}
