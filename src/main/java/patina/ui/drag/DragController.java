package patina.ui.drag;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.edit.AssetDrag;
import patina.edit.Edit;
import patina.render.Highlight;
import patina.ui.session.Session;
import patina.ui.session.Signal;
import patina.ui.widget.AssetTiles;
import patina.ui.widget.Thumbnails;

/**
 * Turns pointer and key events into one {@link AssetDrag} at a time.
 *
 * <p>This is a JavaFX full drag and not a {@code Dragboard} one, in which GTK hides Escape and drops on a right click.
 * A full drag cannot be stopped, so after a cancel the rest of the gesture is swallowed here.
 */
public final class DragController implements AssetTiles.DragSource {
    private final Session session;
    private final PointerCard card;
    private final ReadOnlyObjectWrapper<Optional<Highlight>> highlight = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Signal<Edit> drops = new Signal<>();
    private @Nullable Gesture gesture;
    private boolean swallowing;

    private static final class Gesture {

        final AssetDrag drag;
        MouseEvent pointer;
        Optional<DropSite.Offer> offer = Optional.empty();

        Gesture(AssetDrag drag, MouseEvent pointer) {
            this.drag = drag;
            this.pointer = pointer;
        }
    }

    /** {@code root} holds every drag source and drop site, fills the window's scene, and gains the card as a child. */
    public DragController(Session session, Thumbnails thumbnails, Pane root) {
        this.session = session;
        this.card = new PointerCard(thumbnails);
        root.getChildren().add(card);
        root.addEventFilter(MouseEvent.ANY, this::onPointer);
        root.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> {
            if (swallowing) {
                request.consume();
            }
        });
        session.state().subscribe((before, after) -> {
            if (before.level().equals(after.level())) {
                aimAgain();
            } else {
                cancel();
            }
        });
        session.playback().subscribe((before, after) -> aimAgain());
    }

    /** The surface that the drag is aimed at. */
    public ReadOnlyObjectProperty<Optional<Highlight>> highlight() {
        return highlight.getReadOnlyProperty();
    }

    /** Sent after each drop that changed the level. */
    public Signal<Edit> drops() {
        return drops;
    }

    public boolean isDragging() {
        return gesture != null;
    }

    @Override
    public void attach(Node node, Supplier<Optional<AssetEntry>> asset) {
        node.setOnDragDetected(event -> asset.get()
                .filter(any -> event.isPrimaryButtonDown() && !swallowing)
                .ifPresent(dragged -> {
                    node.startFullDrag();
                    gesture = new Gesture(
                            new AssetDrag(
                                    session.document(),
                                    dragged,
                                    session.toolSettings().get()::overCrossing),
                            event);
                    swallowing = true;
                    if (dragged.kind() == AssetKind.MODEL || dragged.kind() == AssetKind.PREFAB) {
                        session.loadModels(List.of(dragged), this::aimAgain);
                    }
                    aimAgain();
                }));
    }

    /** Escape, a right click, lost focus and undo all come here. Does nothing when there is no drag. */
    public void cancel() {
        end().ifPresent(AssetDrag::cancel);
    }

    /** For when the level or the camera has moved under a pointer that has not. */
    public void aimAgain() {
        Gesture current = gesture;
        if (current == null) {
            return;
        }
        if (!current.drag.isActive()) {
            cancel();
            return;
        }
        Point2D at = new Point2D(current.pointer.getSceneX(), current.pointer.getSceneY());
        Optional<DropSite.Offer> offer = DropSite.around(
                        current.pointer.getPickResult().getIntersectedNode())
                .map(site -> site.hover(current.drag, at));
        if (offer.isEmpty()) {
            current.drag.leave();
        }
        highlight.set(offer.flatMap(made -> made.surface()
                .map(surface -> new Highlight(surface, made.target().isPresent()))));
        current.offer = offer;
        card.show(current.drag.asset(), offer, at);
    }

    private void onPointer(MouseEvent event) {
        boolean pressed = event.getEventType() == MouseEvent.MOUSE_PRESSED;
        boolean released = event.getEventType() == MouseEvent.MOUSE_RELEASED;
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        if (event.getEventType() == MouseEvent.MOUSE_MOVED || (pressed && (primary || !event.isPrimaryButtonDown()))) {
            // The gesture is over, even if its release went to another window.
            cancel();
            swallowing = false;
        }
        if (!swallowing) {
            return;
        }
        Gesture current = gesture;
        if (current != null && (event.getEventType() == MouseEvent.MOUSE_DRAGGED || (released && primary))) {
            current.pointer = event;
            aimAgain();
        }
        if (released && primary) {
            Optional<DropSite.Offer> offer = Optional.ofNullable(gesture).flatMap(ending -> ending.offer);
            end().flatMap(AssetDrag::release).ifPresent(drops::send);
            offer.ifPresent(taken -> taken.onDrop().run());
        } else if (pressed && event.getButton() == MouseButton.SECONDARY) {
            cancel();
        }
        if (pressed
                || event.getEventType() == MouseEvent.MOUSE_DRAGGED
                || event.getEventType() == MouseEvent.MOUSE_CLICKED) {
            event.consume();
        }
    }

    private Optional<AssetDrag> end() {
        Optional<AssetDrag> drag = Optional.ofNullable(gesture).map(ended -> ended.drag);
        gesture = null;
        card.setVisible(false);
        highlight.set(Optional.empty());
        return drag;
    }
}
