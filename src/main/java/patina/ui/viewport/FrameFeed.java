package patina.ui.viewport;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.LiveView;
import patina.render.RenderService;

/** Carries requests to the render thread, and its newest frame back. Only the listener methods run on that thread. */
final class FrameFeed implements LiveView.Listener {
    private final Consumer<Frame> onFrame;
    private final Consumer<Finding> onFailure;
    private final AtomicReference<@Nullable Delivery> newest = new AtomicReference<>();
    private final LiveView view;
    private @Nullable FrameRequest requested;
    private boolean settled = true;

    private record Delivery(Frame frame, FrameRequest request, boolean finished) {}

    FrameFeed(RenderService renderer, Consumer<Frame> onFrame, Consumer<Finding> onFailure) {
        this.onFrame = onFrame;
        this.onFailure = onFailure;
        this.view = renderer.openView(this);
    }

    /** Asks for a frame unless it is the one that was asked for last. */
    void request(FrameRequest request) {
        if (!request.equals(requested)) {
            requested = request;
            settled = false;
            view.show(request);
        }
    }

    /** Whether the screen shows the last request in full quality, or never will. */
    boolean isSettled() {
        return settled;
    }

    void close() {
        view.close();
    }

    @Override
    public void frame(Frame frame, FrameRequest request, boolean finished) {
        if (newest.getAndSet(new Delivery(frame, request, finished)) == null) {
            Platform.runLater(() -> {
                Delivery delivery = Objects.requireNonNull(newest.getAndSet(null));
                settled = delivery.finished() && delivery.request().equals(requested);
                onFrame.accept(delivery.frame());
            });
        }
    }

    @Override
    public void failed(Finding finding) {
        Platform.runLater(() -> {
            settled = true;
            onFailure.accept(finding);
        });
    }
}
