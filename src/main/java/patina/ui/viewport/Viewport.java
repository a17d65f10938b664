package patina.ui.viewport;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import patina.edit.Aim;
import patina.edit.CameraMoves;
import patina.edit.Hit;
import patina.edit.Selection;
import patina.edit.Verdict;
import patina.finding.Finding;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.RenderService;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Actor;
import patina.scene.SurfaceId;
import patina.ui.drag.DragController;
import patina.ui.drag.DropSite;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Controls;

/** The picture of the open level. It asks for a frame only when something that the picture shows has changed. */
public final class Viewport extends StackPane {
    private final Session session;
    private final DragController drags;
    private final FrameView picture = new FrameView();
    private final FrameFeed feed;
    private final Label failure = Controls.paragraph("", "viewport-failure");
    private final ObjectProperty<Viewpoint> viewpoint;
    private final ObjectProperty<ViewMode> mode = new SimpleObjectProperty<>(ViewMode.LIT);
    private final BooleanProperty grid = new SimpleBooleanProperty(true);
    private final ObservableValue<Number> outputScale = sceneProperty()
            .flatMap(javafx.scene.Scene::windowProperty)
            .flatMap(Window::outputScaleXProperty)
            .orElse(1.0);
    private final CameraInput cameraInput;
    private boolean requestPending;

    public Viewport(Session session, RenderService renderer, DragController drags) {
        this.session = session;
        this.drags = drags;
        viewpoint = new SimpleObjectProperty<>(session.state().get().level().openingView());
        feed = new FrameFeed(renderer, this::display, this::explain);
        cameraInput = new CameraInput(this, session.message());
        setId("viewport");
        setAccessibleText("Viewport");
        setFocusTraversable(true);
        setMinSize(120, 80);
        failure.setId("viewport-failure");
        failure.setVisible(false);
        getChildren().addAll(picture, failure);

        Stream.of(
                        session.state(),
                        session.shown(),
                        session.playback(),
                        drags.highlight(),
                        viewpoint,
                        mode,
                        grid,
                        outputScale,
                        layoutBoundsProperty())
                .forEach(input -> input.subscribe(value -> scheduleFrame()));
        session.state().map(LevelState::level).subscribe(level -> viewpoint.set(level.openingView()));
        viewpoint.subscribe((before, after) -> drags.aimAgain());
        session.frameRequests().listen(this::frame);
        addEventHandler(MouseEvent.MOUSE_PRESSED, press -> requestFocus());
        addEventHandler(MouseEvent.MOUSE_CLICKED, this::select);
        DropSite.install(this, (drag, pointer) -> {
            Aim aim = aimAt(sceneToLocal(pointer));
            Verdict verdict = drag.hover(aim, session.catalog());
            boolean places = verdict instanceof Verdict.Accepted accepted
                    && accepted.edit().created() != null;
            return new DropSite.Offer(verdict, aim.hit().filter(hit -> !places).map(Hit::surface));
        });
    }

    public ObjectProperty<Viewpoint> viewpoint() {
        return viewpoint;
    }

    public ObjectProperty<ViewMode> mode() {
        return mode;
    }

    public BooleanProperty grid() {
        return grid;
    }

    /** Whether the picture on screen is final for the present state. */
    public boolean isSettled() {
        return !requestPending && (feed.isSettled() || failure.isVisible());
    }

    /** While this holds, letter keys steer the camera and are no shortcuts. */
    public boolean isFlying() {
        return cameraInput.isFlying();
    }

    /** {@code point} is in this node's coordinates. */
    public Aim aimAt(Point2D point) {
        return session.aim(viewpoint.get().rayThrough(point.getX(), point.getY(), getWidth(), getHeight()));
    }

    /** Where new actors go: a little below the middle of the picture, which is floor more often than the middle is. */
    public Vec3 placementPoint() {
        return aimAt(new Point2D(getWidth() / 2, getHeight() * 0.7)).point();
    }

    public void close() {
        cameraInput.stop();
        feed.close();
    }

    private void frame(List<Actor> actors) {
        viewpoint.set(CameraMoves.frame(
                viewpoint.get(),
                actors,
                session.catalog(),
                session.playback().get().playheads(),
                getWidth() / getHeight()));
    }

    private void select(MouseEvent click) {
        if (click.getButton() != MouseButton.PRIMARY || !click.isStillSincePress()) {
            return;
        }
        Optional<SurfaceId> surface =
                aimAt(new Point2D(click.getX(), click.getY())).hit().map(Hit::surface);
        Selection current = session.document().selection();
        session.document()
                .select(
                        click.isShortcutDown()
                                ? surface.map(picked -> current.toggling(picked.actor()))
                                        .orElse(current)
                                : surface.map(Selection::of).orElse(Selection.NONE));
    }

    /** One event changes several inputs, and only their final values should be drawn. */
    private void scheduleFrame() {
        if (!requestPending) {
            requestPending = true;
            Platform.runLater(this::requestFrame);
        }
    }

    private void requestFrame() {
        requestPending = false;
        double scale = outputScale.getValue().doubleValue();
        View view = new View(
                viewpoint.get(),
                Math.max(1, (int) Math.round(getWidth() * scale)),
                Math.max(1, (int) Math.round(getHeight() * scale)),
                mode.get());
        if (getWidth() > 0) {
            Overlays overlays = new Overlays(
                    grid.get(),
                    Set.copyOf(session.document().selection().actors()),
                    drags.highlight().get().orElse(null),
                    scale);
            feed.request(new FrameRequest(
                    session.shown().get(),
                    session.catalog(),
                    session.playback().get().playheads(),
                    view,
                    overlays));
        }
    }

    private void display(Frame frame) {
        failure.setVisible(false);
        picture.show(frame);
    }

    private void explain(Finding finding) {
        failure.setText("The viewport cannot draw.\n\n" + finding.message()
                + "\n\nThe outliner and inspector still work, and you can save.");
        failure.setVisible(true);
        session.incidents().add(finding);
    }
}
