package patina.ui.widget;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.LiveView;
import patina.render.RenderService;
import patina.render.TraceReport;

/**
 * Shows what the render thread draws for a request, at the size of this node in device pixels. It asks for a frame only
 * after {@link #invalidate}, and only if the request has changed.
 */
public final class LivePicture extends StackPane {
    private final ImageView view = new ImageView();
    private final Function<Size, Optional<FrameRequest>> requests;
    private final Consumer<Finding> onFailure;
    private final LiveView live;
    private final ObservableValue<Number> outputScale = sceneProperty()
            .flatMap(javafx.scene.Scene::windowProperty)
            .flatMap(Window::outputScaleXProperty)
            .orElse(1.0);
    private final ReadOnlyBooleanWrapper failed = new ReadOnlyBooleanWrapper();
    /** Drafts and full frames alternate between two sizes, and a pixel buffer has only one. */
    private final Map<Dimension2D, Target> targets = new HashMap<>();
    /** The render thread touches it. */
    private final AtomicReference<@Nullable Delivery> newest = new AtomicReference<>();

    /** Likewise. */
    private final AtomicReference<@Nullable TraceReport> newestReport = new AtomicReference<>();

    private final ReadOnlyObjectWrapper<Optional<TraceReport>> traceReport =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable FrameRequest requested;
    private final ReadOnlyObjectWrapper<Optional<FrameRequest>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private boolean requestPending;
    private boolean finished = true;

    /** Device pixels, and how many of them make one pixel of the layout. */
    public record Size(int width, int height, double scale) {
        /** For a picture with fewer pixels, which is stretched to fill the same room. */
        public Size times(double share) {
            return new Size((int) Math.ceil(width * share), (int) Math.ceil(height * share), scale * share);
        }
    }

    private record Delivery(Frame frame, FrameRequest request, boolean finished) {}

    private record Target(PixelBuffer<IntBuffer> buffer, Image image) {
        static Target of(int width, int height) {
            PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            return new Target(buffer, new WritableImage(buffer));
        }
    }

    public LivePicture(
            RenderService renderer, Function<Size, Optional<FrameRequest>> requests, Consumer<Finding> onFailure) {
        this(renderer, new Object(), requests, onFailure);
    }

    /** {@code group} is that of {@link RenderService#openView(LiveView.Listener, Object)}. */
    public LivePicture(
            RenderService renderer,
            Object group,
            Function<Size, Optional<FrameRequest>> requests,
            Consumer<Finding> onFailure) {
        this.requests = requests;
        this.onFailure = onFailure;
        live = renderer.openView(new Receiver(), group);
        view.setManaged(false);
        view.fitWidthProperty().bind(widthProperty());
        view.fitHeightProperty().bind(heightProperty());
        // A driver's first frame includes compiling its shaders, which takes a software one many seconds.
        Label waiting = Controls.label("Preparing the picture…", "hint");
        waiting.visibleProperty().bind(view.imageProperty().isNull().and(failed.not()));
        setMinSize(0, 0);
        getChildren().addAll(waiting, view);
        Stream.of(outputScale, layoutBoundsProperty()).forEach(input -> input.subscribe(value -> invalidate()));
    }

    /** One event changes several inputs, and only their final values should be drawn, so the request is made later. */
    public void invalidate() {
        if (!requestPending) {
            requestPending = true;
            Platform.runLater(this::request);
        }
    }

    /** Whether the screen shows the last request in full quality, or never will. */
    public boolean isSettled() {
        return !requestPending && (finished || failed.get());
    }

    /** True from a failure until the next frame. */
    public ReadOnlyBooleanProperty failed() {
        return failed.getReadOnlyProperty();
    }

    /** The request whose frame is on screen. */
    public ReadOnlyObjectProperty<Optional<FrameRequest>> shown() {
        return shown.getReadOnlyProperty();
    }

    /** The last word on a request that asked to be traced. */
    public ReadOnlyObjectProperty<Optional<TraceReport>> traceReport() {
        return traceReport.getReadOnlyProperty();
    }

    /** See {@link LiveView#lead}. */
    public void lead(boolean leads) {
        live.lead(leads);
    }

    public void close() {
        live.close();
    }

    private void request() {
        requestPending = false;
        double scale = outputScale.getValue().doubleValue();
        Size size = new Size((int) Math.round(getWidth() * scale), (int) Math.round(getHeight() * scale), scale);
        if (size.width() > 0 && size.height() > 0) {
            requests.apply(size).filter(request -> !request.equals(requested)).ifPresent(request -> {
                requested = request;
                if (request.view().tracing() == null) {
                    traceReport.set(Optional.empty());
                }
                finished = false;
                live.show(request);
            });
        }
    }

    private void show(Delivery delivery) {
        Frame frame = delivery.frame();
        finished = delivery.finished() && delivery.request().equals(requested);
        failed.set(false);
        Dimension2D size = new Dimension2D(frame.width(), frame.height());
        if (targets.size() > 1 && !targets.containsKey(size)) {
            targets.clear();
        }
        Target target = targets.computeIfAbsent(size, unseen -> Target.of(frame.width(), frame.height()));
        target.buffer().updateBuffer(buffer -> {
            buffer.getBuffer().put(0, frame.argb());
            return null;
        });
        frame.recycle();
        view.setImage(target.image());
        shown.set(Optional.of(delivery.request()));
    }

    /** Runs on the render thread. */
    private final class Receiver implements LiveView.Listener {
        @Override
        public void frame(Frame frame, FrameRequest request, boolean complete) {
            if (newest.getAndSet(new Delivery(frame, request, complete)) == null) {
                Platform.runLater(() -> show(Objects.requireNonNull(newest.getAndSet(null))));
            }
        }

        @Override
        public void traced(TraceReport report) {
            if (newestReport.getAndSet(report) == null) {
                Platform.runLater(() -> traceReport.set(Optional.ofNullable(newestReport.getAndSet(null))));
            }
        }

        @Override
        public void failed(Finding finding) {
            Platform.runLater(() -> {
                failed.set(true);
                onFailure.accept(finding);
            });
        }
    }
}
