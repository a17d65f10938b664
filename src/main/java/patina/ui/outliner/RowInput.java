package patina.ui.outliner;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import patina.edit.Outline;
import patina.edit.Selection;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Hierarchy;

/**
 * Turns clicks and keys on the outliner's rows into selections and drags. The list's own handling changes its selection
 * row by row, which takes minutes for a range of a large level.
 */
final class RowInput {
    /** Pixels that the pointer moves before a press is a drag. */
    private static final double DRAG_DISTANCE = 5;

    private final Outliner outliner;
    private final ListView<Outline.Row> list;
    private final Label strip;
    /** Where a range starts. */
    private @Nullable ActorId anchor;

    private @Nullable ActorId pressed;
    private Point2D pressedAt = Point2D.ZERO;
    private @Nullable RowDrag drag;

    RowInput(Outliner outliner, ListView<Outline.Row> list, Label strip) {
        this.outliner = outliner;
        this.list = list;
        this.strip = strip;
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::move);
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    Optional<Boolean> acceptsDrop(ActorId row) {
        return drag == null ? Optional.empty() : drag.accepts(row);
    }

    private static Stream<Node> around(MouseEvent event) {
        return Stream.iterate((Node) event.getTarget(), Objects::nonNull, Node::getParent);
    }

    private static Point2D placeOf(MouseEvent event) {
        return new Point2D(event.getSceneX(), event.getSceneY());
    }

    private void press(MouseEvent press) {
        if (drag != null) {
            drag.cancel();
            press.consume();
            return;
        }
        Node hit = around(press)
                .filter(node -> node instanceof Button || node instanceof TextField || node instanceof ActorCell)
                .findFirst()
                .orElse(null);
        if (!(hit instanceof ActorCell cell)) {
            return;
        }
        press.consume();
        list.requestFocus();
        boolean primary = press.getButton() == MouseButton.PRIMARY;
        ActorId id = cell.actor().map(Actor::id).orElse(null);
        Selection selection = outliner.document().selection();
        if (id == null) {
            outliner.document().select(primary ? Selection.NONE : selection);
        } else if (primary && press.isShiftDown()) {
            selectRange(id, press.isShortcutDown());
        } else if (primary && press.isShortcutDown()) {
            anchor = id;
            outliner.document().select(selection.toggling(id));
        } else if (primary && press.getClickCount() == 2) {
            selectOnly(id);
            outliner.frameSelection();
        } else {
            // A press on a selected row keeps the others, which a drag or the menu is about to act on.
            if (!selection.actors().contains(id)) {
                selectOnly(id);
            }
            pressed = primary ? id : null;
            pressedAt = placeOf(press);
        }
    }

    private void move(MouseEvent move) {
        if (drag == null && pressed != null && placeOf(move).distance(pressedAt) > DRAG_DISTANCE) {
            drag = new RowDrag(outliner, list, strip);
        }
        if (drag != null) {
            drag.hover(placeOf(move));
        }
    }

    private void release(MouseEvent release) {
        if (release.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (drag != null) {
            drag.release();
        } else if (pressed != null) {
            selectOnly(pressed);
        }
        drag = null;
        pressed = null;
    }

    private void selectOnly(ActorId id) {
        anchor = id;
        outliner.document().select(Selection.of(id));
    }

    /** From the anchor, so that the row that was reached last leads. */
    private void selectRange(ActorId end, boolean adding) {
        Selection selection = outliner.document().selection();
        if (anchor == null || !selection.actors().contains(anchor)) {
            anchor = selection.lead().orElse(end);
        }
        int to = outliner.indexOf(end);
        int anchored = outliner.indexOf(anchor);
        int from = anchored < 0 ? to : anchored;
        Set<ActorId> chosen = new LinkedHashSet<>(adding ? selection.actors() : List.of());
        for (int step = 0; step <= Math.abs(to - from); step++) {
            chosen.add(
                    list.getItems().get(from + step * Integer.signum(to - from)).id());
        }
        outliner.document().select(new Selection(List.copyOf(chosen), null));
    }

    private void key(KeyEvent key) {
        if (key.getTarget() instanceof TextField
                || !key.getCode().isNavigationKey()
                || list.getItems().isEmpty()) {
            return;
        }
        key.consume();
        Optional<ActorId> lead = outliner.document().selection().lead();
        int at = lead.map(outliner::indexOf).orElse(-1);
        int page = (int) (list.getHeight() / list.getFixedCellSize());
        switch (key.getCode()) {
            case UP -> goTo(at - 1, key);
            case DOWN -> goTo(at + 1, key);
            case PAGE_UP -> goTo(at - page, key);
            case PAGE_DOWN -> goTo(at + page, key);
            case HOME -> goTo(0, key);
            case END -> goTo(Integer.MAX_VALUE, key);
            case RIGHT -> lead.ifPresent(id -> outliner.setOpen(id, true));
            case LEFT -> lead.ifPresent(this::closeOrClimb);
            default -> {}
        }
    }

    private void goTo(int index, KeyEvent key) {
        ActorId id = list.getItems()
                .get(Math.max(0, Math.min(index, list.getItems().size() - 1)))
                .id();
        if (key.isShiftDown()) {
            selectRange(id, false);
        } else {
            selectOnly(id);
        }
    }

    private void closeOrClimb(ActorId id) {
        Hierarchy hierarchy = outliner.document().scene().hierarchy();
        if (hierarchy.childCount(id) > 0 && outliner.isOpen(id)) {
            outliner.setOpen(id, false);
        } else {
            hierarchy.parent(id).map(Actor::id).ifPresent(this::selectOnly);
        }
    }
}
