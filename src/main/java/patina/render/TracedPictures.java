package patina.render;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import patina.material.ResolvedMaterial;
import patina.model.Model;

/** A render service's pictures, path traced. Each has all its samples, unless its last report names a fallback. */
public final class TracedPictures {
    private final Tracing tracing;
    private final Consumer<TraceReport> progress;
    private final Inbox inbox;

    TracedPictures(Tracing tracing, Consumer<TraceReport> progress, Inbox inbox) {
        this.tracing = tracing;
        this.progress = progress;
        this.inbox = inbox;
    }

    /** As {@link RenderService#render}. */
    public CompletableFuture<Frame> render(FrameRequest request) {
        return take(inbox.levelPictures, () -> request);
    }

    /** As {@link RenderService#materialPicture}. */
    public CompletableFuture<Frame> materialPicture(ResolvedMaterial material, int width, int height) {
        return take(
                inbox.studioPictures, () -> Studio.of(MaterialPreview.DEFAULT, material, width, height, ViewMode.LIT));
    }

    /** As {@link RenderService#modelPicture}. */
    public CompletableFuture<Frame> modelPicture(
            Model model, @Nullable String clip, double time, int width, int height) {
        return take(inbox.studioPictures, () -> Studio.of(model, clip, time, width, height, ViewMode.LIT));
    }

    private CompletableFuture<Frame> take(Queue<Picture> queue, Supplier<FrameRequest> request) {
        return inbox.post(queue, () -> traced(request.get()), progress);
    }

    private FrameRequest traced(FrameRequest plain) {
        return new FrameRequest(
                plain.scene(), plain.assets(), plain.playheads(), plain.view().traced(tracing), plain.overlays());
    }
}
