package patina.ui.viewport;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import patina.edit.Aim;
import patina.edit.CameraMoves;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.Verdict;
import patina.edit.pick.Hit;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Outcome;
import patina.edit.tool.Readout;
import patina.finding.Finding;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;
import patina.render.Drafting;
import patina.render.FrameRequest;
import patina.render.Highlight;
import patina.render.Overlays;
import patina.render.RenderService;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.ExpandedScene;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.ui.drag.DragController;
import patina.ui.drag.DropSite;
import patina.ui.session.LevelState;
import patina.ui.session.OpenLevel;
import patina.ui.session.Session;
import patina.ui.session.TracedView;
import patina.ui.widget.Controls;
import patina.ui.widget.LivePicture;

/** The picture of the open level. It asks for a frame only when something that the picture shows has changed. */
public final class Viewport extends StackPane {
    /** Metres. */
    private static final double FIRST_PLAN_HEIGHT = 14;

    private final Session session;
    private final DragController drags;
    private final CameraMemory memory;
    private final LivePicture picture;
    private final Label failure = Controls.paragraph("", "viewport-failure");
    private final ObjectProperty<Viewpoint> viewpoint;
    private final ObjectProperty<ViewMode> mode = new SimpleObjectProperty<>(ViewMode.LIT);
    private final BooleanProperty grid = new SimpleBooleanProperty(true);
    private final TracedView traced;
    private final CameraInput cameraInput;
    private final ToolInput toolInput;
    private final MarkCanvas marks = new MarkCanvas();
    private final Outlined outlined = new Outlined();
    private boolean marksPending;

    /** Where the camera stood in each document that waits behind a prefab. */
    private final Map<LevelDocument, Viewpoint> leftAt = new WeakHashMap<>();

    private final Map<ViewKind, Viewpoint> lastViews = new EnumMap<>(ViewKind.class);
    private final Label name = Controls.label("", "view-name");
    /** Whether it is one of the three panes beside the main one. */
    private boolean beside;

    /** How a pane beside the main one looks at a level that has just been opened. */
    private ViewKind home = ViewKind.PERSPECTIVE;

    public Viewport(Session session, RenderService renderer, DragController drags, CameraMemory memory) {
        this.memory = memory;
        this.session = session;
        this.drags = drags;
        viewpoint = new SimpleObjectProperty<>(recall(session.state().get().level()));
        picture = new LivePicture(renderer, session, this::request, this::explain);
        traced = TracedView.of(picture.traceReport());
        // Only the lit view can be traced, so choosing either brings the other in line.
        traced.on().subscribe((was, on) -> {
            if (on) {
                mode.set(ViewMode.LIT);
            }
        });
        mode.subscribe((was, now) -> traced.on().set(traced.on().get() && now == ViewMode.LIT));
        cameraInput = new CameraInput(this, session);
        toolInput = new ToolInput(this, session.tools(), session.keys());
        setId("viewport");
        setAccessibleText("Viewport");
        setFocusTraversable(true);
        getStyleClass().add("level-view");
        name.setMouseTransparent(true);
        setAlignment(name, Pos.TOP_LEFT);
        setMinSize(120, 80);
        failure.setId("viewport-failure");
        failure.visibleProperty().bind(picture.failed());
        getChildren().addAll(picture, marks, name, failure);
        getChildren().add(new DensityLegend(mode));

        Stream.of(
                        session.state(),
                        session.shown(),
                        session.playback(),
                        drags.highlight(),
                        viewpoint,
                        mode,
                        traced.on(),
                        traced.samples(),
                        grid,
                        session.toolSettings(),
                        session.preferences(),
                        visibleProperty(),
                        session.shownAssets())
                .forEach(input -> input.subscribe(value -> picture.invalidate()));
        session.state().map(LevelState::level).subscribe(this::changeLevel);
        session.preferences().map(now -> now.viewing().fieldOfView()).subscribe((before, after) -> {
            OpenLevel level = session.state().get().level();
            lastViews.replaceAll((kind, view) -> memory.withLens(view, level));
            viewpoint.set(memory.withLens(viewpoint.get(), level));
        });
        viewpoint.subscribe(now -> {
            lastViews.put(ViewKind.of(now), now);
            name.setText(now.isOrthographic() ? describe(now) : "");
            name.setVisible(now.isOrthographic());
        });
        viewpoint.subscribe((before, after) -> drags.aimAgain());
        Stream.of(viewpoint, session.toolSettings())
                .forEach(input -> input.subscribe((before, after) -> toolInput.pointAgain()));
        Stream.of(session.state(), session.shown(), session.toolSettings(), picture.shown(), layoutBoundsProperty())
                .forEach(input -> input.subscribe(value -> invalidateMarks()));
        session.tools().onChange(this::invalidateMarks);
        session.frameRequests().listen(this::frame);
        followPointer();
        DropSite.install(this, (drag, pointer) -> {
            Aim aim = aimAt(sceneToLocal(pointer));
            Verdict verdict = drag.hover(aim, session.catalog());
            boolean places = verdict instanceof Verdict.Accepted accepted
                    && accepted.edit().created() != null;
            return DropSite.Offer.of(verdict, aim.hit().filter(hit -> !places).map(Hit::surface));
        });
    }

    private void followPointer() {
        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> requestFocus());
        Stream.of(MouseEvent.MOUSE_ENTERED, MouseDragEvent.MOUSE_DRAG_ENTERED)
                .forEach(type -> addEventHandler(type, entered -> picture.lead(true)));
        Stream.of(MouseEvent.MOUSE_EXITED, MouseDragEvent.MOUSE_DRAG_EXITED)
                .forEach(type -> addEventHandler(type, exited -> picture.lead(false)));
    }

    private void changeLevel(OpenLevel left, OpenLevel level) {
        leftAt.put(left.document(), viewpoint.get());
        remember(left);
        viewpoint.set(leftAt.getOrDefault(level.document(), recall(level)));
        if (!leftAt.containsKey(level.document()) && beside) {
            show(home);
        }
    }

    /** Takes on the views of the level as they were left, and gives the one that was shown. */
    private Viewpoint recall(OpenLevel level) {
        List<Viewpoint> views = memory.recall(level);
        lastViews.clear();
        views.forEach(view -> lastViews.put(ViewKind.of(view), view));
        return views.get(0);
    }

    private void remember(OpenLevel level) {
        if (!beside) {
            memory.keep(level, Stream.concat(Stream.of(viewpoint.get()), lastViews.values().stream()));
        } else if (isVisible() && ViewKind.of(viewpoint.get()) == home) {
            memory.keepBeside(level, viewpoint.get());
        }
    }

    /** Notes where the camera is, for the next time that the level is opened. */
    void remember() {
        remember(session.state().get().level());
    }

    public ObjectProperty<Viewpoint> viewpoint() {
        return viewpoint;
    }

    /** Goes to that view as it was left. One that is new has in its middle what the present one has. */
    public void show(ViewKind kind) {
        lastViews.put(ViewKind.of(viewpoint.get()), viewpoint.get());
        viewpoint.set(Optional.ofNullable(lastViews.get(kind))
                .or(() -> kind.axis().map(this::firstViewAlong))
                .orElse(session.state().get().level().openingView()));
    }

    /** The perspective view, as it is or as it was left. */
    public Viewpoint perspective() {
        return lastViews.getOrDefault(
                ViewKind.PERSPECTIVE, session.state().get().level().openingView());
    }

    private Viewpoint firstViewAlong(ViewAxis axis) {
        Viewpoint from = perspective();
        Vec3 centre = session.aim(new Ray(from.position(), from.forward())).point();
        return axis.viewOf(
                centre,
                Math.max(FIRST_PLAN_HEIGHT, centre.minus(from.position()).length()));
    }

    /** Makes this one of the panes beside the main viewport, whose display settings it follows. */
    void accompany(Viewport main, ViewKind kind) {
        beside = true;
        setId("viewport-" + kind.name().toLowerCase(Locale.ROOT));
        failure.setId(getId() + "-failure");
        setAccessibleText(kind.label() + " viewport");
        mode.bind(main.mode);
        grid.bind(main.grid);
    }

    /** Shows that view, also of the levels that are opened later. */
    void stayWith(ViewKind kind) {
        home = kind;
        show(kind);
    }

    /** For a pane that comes into sight beside the main one. It goes on from where that was left. */
    void takeViewsOf(Viewport main) {
        lastViews.putAll(main.lastViews);
        viewpoint.set(main.viewpoint.get());
    }

    /** For a pane that goes out of sight. */
    void handViewTo(Viewport main) {
        if (viewpoint.get().isOrthographic()) {
            main.lastViews.put(ViewKind.of(viewpoint.get()), viewpoint.get());
        }
    }

    /** Such as "Top   X →  Z ↓". */
    private static String describe(Viewpoint plan) {
        Vec3 right = plan.toWorld(Vec3.X);
        Vec3 up = plan.toWorld(Vec3.Y);
        return ViewKind.of(plan).label() + "   " + Readout.axis(right.dominantAxis())
                + (right.dot(Vec3.ONE) > 0 ? " →  " : " ←  ") + Readout.axis(up.dominantAxis())
                + (up.dot(Vec3.ONE) > 0 ? " ↑" : " ↓");
    }

    public ObjectProperty<ViewMode> mode() {
        return mode;
    }

    public TracedView traced() {
        return traced;
    }

    public BooleanProperty grid() {
        return grid;
    }

    /** Whether the picture on screen is final for the present state. */
    public boolean isSettled() {
        return picture.isSettled() && !marksPending;
    }

    /** Whether any picture has been shown yet, if only a draft. */
    public boolean hasFrame() {
        return picture.shown().get().isPresent();
    }

    /** While this holds, letter keys steer the camera and are no shortcuts. */
    public boolean isFlying() {
        return cameraInput.isFlying();
    }

    /** Whether the pointer is moving the camera. */
    boolean isSteered() {
        return cameraInput.isSteering();
    }

    public Lens lens() {
        return new Lens(viewpoint.get(), getWidth(), getHeight());
    }

    /** Gives whether a tool took a key that was pressed while the viewport had the focus. */
    public boolean offerToTools(KeyEvent key) {
        return equals(key.getTarget()) && toolInput.offer(key);
    }

    /** {@code point} is in this node's coordinates. */
    public Aim aimAt(Point2D point) {
        return session.aim(viewpoint.get().rayThrough(point.getX(), point.getY(), getWidth(), getHeight()))
                .seenFrom(viewpoint.get());
    }

    Selection meantAt(Point2D point) {
        return toolInput.meantAt(point);
    }

    /**
     * Where new actors go: a little below the middle of the picture, which is floor more often than the middle is, and
     * over a crossing of the grid.
     */
    Vec3 placementPoint() {
        Vec3 aimed = aimAt(new Point2D(getWidth() / 2, getHeight() * 0.7)).point();
        return session.toolSettings().get().overCrossing(aimed);
    }

    public void close() {
        cameraInput.stop();
        picture.close();
    }

    private void frame(List<Actor> actors) {
        if (getHeight() == 0) {
            return;
        }
        viewpoint.set(CameraMoves.frame(
                viewpoint.get(),
                actors,
                session.catalog(),
                session.playback().get().playheads(),
                getWidth() / getHeight()));
    }

    private void invalidateMarks() {
        if (!marksPending) {
            marksPending = true;
            Platform.runLater(this::paintMarks);
        }
    }

    /** From where the frame on screen was taken, so that marks do not run ahead of a slow picture. */
    private void paintMarks() {
        marksPending = false;
        Viewpoint seenFrom =
                picture.shown().get().map(request -> request.view().viewpoint()).orElse(viewpoint.get());
        if (getHeight() == 0 || !isVisible()) {
            return;
        }
        Lens lens = new Lens(seenFrom, getWidth(), getHeight());
        marks.paint(session.tools().marks(lens), toolInput.dragPosition().flatMap(this::noteAt), lens);
    }

    private Optional<MarkCanvas.Note> noteAt(Point2D pointer) {
        Outcome outcome = session.tools().outcome();
        if (outcome instanceof Outcome.Change change) {
            return Optional.of(new MarkCanvas.Note(pointer, change.readout(), Ink.PLAIN));
        }
        return outcome instanceof Outcome.Refused refused
                ? Optional.of(new MarkCanvas.Note(pointer, refused.reason(), Ink.REFUSED))
                : Optional.empty();
    }

    private Optional<FrameRequest> request(LivePicture.Size whole) {
        if (!isVisible()) {
            // An empty scene frees this view's copy of the level.
            return Optional.of(new FrameRequest(
                    Scene.EMPTY,
                    session.project().catalog(),
                    Playheads.START,
                    new View(session.state().get().level().openingView(), 1, 1, ViewMode.BASE_COLOR),
                    Overlays.NONE));
        }
        LivePicture.Size size =
                whole.times(session.preferences().get().viewing().quality().share());
        View view = new View(viewpoint.get(), size.width(), size.height(), mode.get()).traced(traced.tracing());
        ExpandedScene expanded = session.state().get().level().expanded();
        // The selection's outline would hide that of a drop target on the same actor.
        Set<ActorId> selected = drags.highlight().get().isPresent()
                ? Set.of()
                : outlined.in(session.state().get());
        Overlays overlays = new Overlays(
                new Drafting(
                        grid.get() ? session.toolSettings().get().grid() : 0,
                        viewpoint.get().isOrthographic()),
                selected,
                drags.highlight()
                        .get()
                        .map(aim -> new Highlight(expanded.drawn(aim.surface()), aim.accepted()))
                        .orElse(null),
                size.scale(),
                drags.highlight().get().isPresent()
                        ? Set.of()
                        : expanded.drawnFaces(session.document().selection().faces()));
        return Optional.of(new FrameRequest(
                session.shown().get(),
                session.shownAssets().get(),
                session.playback().get().playheads(),
                view,
                overlays));
    }

    private void explain(Finding finding) {
        failure.setText("The viewport cannot draw.\n\n" + finding.message()
                + "\n\nThe outliner and inspector still work, and you can save.");

        session.incidents().add(finding);
    }
}
