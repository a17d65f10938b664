package patina.ui.outliner;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import patina.edit.LevelDocument;
import patina.edit.Organiser;
import patina.scene.ActorId;
import patina.ui.widget.Controls;

/** One drag of the selected rows onto a parent, or onto the strip or the empty space that stand for the top. */
final class RowDrag {
    /** Pixels from the list's upper and lower edge within which it scrolls. */
    private static final double EDGE = 14;

    private final Outliner outliner;
    private final Node list;
    private final Label strip;
    private final Organiser organiser;
    private final List<ActorId> actors;
    private final Timeline scrolling = new Timeline(new KeyFrame(Duration.millis(40), tick -> scroll()));
    private final Subscription listening;
    private Point2D pointer = Point2D.ZERO;
    private @Nullable Target target;
    private boolean accepted;
    private boolean active = true;

    /** A null {@code parent} is the top. */
    private record Target(@Nullable ActorId parent) {}

    RowDrag(Outliner outliner, Node list, Label strip) {
        this.outliner = outliner;
        this.list = list;
        this.strip = strip;
        LevelDocument document = outliner.document();
        organiser = new Organiser(document);
        actors = document.scene().hierarchy().topmost(document.selection().actors());
        Window window = list.getScene().getWindow();
        // The window hears keys before the shortcuts do, none of which may change the level under a drag.
        EventHandler<KeyEvent> keys = key -> {
            key.consume();
            if (key.getCode() == KeyCode.ESCAPE) {
                cancel();
            }
        };
        window.addEventFilter(KeyEvent.KEY_PRESSED, keys);
        listening = Subscription.combine(
                () -> window.removeEventFilter(KeyEvent.KEY_PRESSED, keys),
                window.focusedProperty().subscribe((was, focused) -> cancel()),
                outliner.scenes().subscribe((before, after) -> cancel()));
        scrolling.setCycleCount(Animation.INDEFINITE);
        scrolling.play();
        Controls.setShown(strip, true);
        describe();
    }

    /** {@code at} is in the coordinates of the window's scene. */
    void hover(Point2D at) {
        pointer = at;
        Target now = null;
        if (isOver(list)) {
            now = new Target(outliner.actorAt(at).orElse(null));
        } else if (isOver(strip)) {
            now = new Target(null);
        }
        if (active && !Objects.equals(now, target)) {
            target = now;
            describe();
            outliner.refreshCells();
        }
    }

    private boolean isOver(Node node) {
        return node.getLayoutBounds().contains(node.sceneToLocal(pointer));
    }

    private void describe() {
        Target over = target;
        Optional<String> refusal = over == null ? Optional.empty() : organiser.refusalToParent(actors, over.parent());
        accepted = over != null && refusal.isEmpty();
        strip.setText(
                over == null
                        ? "Drop on an actor to make it the parent, or here for none"
                        : refusal.orElseGet(() -> organiser.describeParenting(actors, over.parent())
                                + (over.parent() == null ? "" : ", or drop here for no parent")));
        strip.pseudoClassStateChanged(PseudoClass.getPseudoClass("valid"), accepted);
        strip.pseudoClassStateChanged(PseudoClass.getPseudoClass("blocked"), refusal.isPresent());
    }

    private void scroll() {
        double y = list.sceneToLocal(pointer).getY();
        if (isOver(list) && (y < EDGE || y > list.getLayoutBounds().getHeight() - EDGE)) {
            outliner.scrollBy(y < EDGE ? -EDGE : EDGE);
            hover(pointer);
        }
    }

    /** Empty for any row but the one under the pointer. */
    Optional<Boolean> accepts(ActorId row) {
        return target != null && row.equals(target.parent()) ? Optional.of(accepted) : Optional.empty();
    }

    void release() {
        Target over = accepted ? target : null;
        cancel();
        if (over != null) {
            outliner.run(current -> current.parent(actors, over.parent()));
            Optional.ofNullable(over.parent()).ifPresent(parent -> outliner.setOpen(parent, true));
        }
    }

    void cancel() {
        if (active) {
            active = false;
            target = null;
            listening.unsubscribe();
            scrolling.stop();
            Controls.setShown(strip, false);
            outliner.refreshCells();
        }
    }
}
