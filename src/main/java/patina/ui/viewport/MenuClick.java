package patina.ui.viewport;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import patina.edit.Selection;

/** Tells a right click, which asks for a menu, from the right drags and flights that move the camera. */
public final class MenuClick {
    /** Pixels that the pointer may slip during a click. */
    private static final double SLIP = 3;

    private @Nullable MouseEvent press;

    /** {@code pointedAt} is one actor or none, and is empty when the keyboard asked. The place is on the screen. */
    public record Request(Viewport pane, Optional<Selection> pointedAt, Point2D place) {}

    private MenuClick() {}

    public static void install(Panes panes, Consumer<Request> show) {
        MenuClick click = new MenuClick();
        panes.addEventFilter(
                MouseEvent.ANY, event -> click.follow(event, panes.active().get(), show));
        panes.addEventFilter(ScrollEvent.SCROLL, wheel -> click.press = null);
        panes.addEventFilter(KeyEvent.KEY_PRESSED, key -> click.press = null);
        // The system's own request comes with the press on Linux, before a drag can be told from a click.
        panes.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> {
            request.consume();
            Viewport pane = panes.active().get();
            if (request.isKeyboardTrigger()) {
                show.accept(new Request(
                        pane, Optional.empty(), pane.localToScreen(pane.getWidth() / 2, pane.getHeight() / 3)));
            }
        });
    }

    private void follow(MouseEvent event, Viewport pane, Consumer<Request> show) {
        MouseEvent start = press;
        Point2D place = new Point2D(event.getScreenX(), event.getScreenY());
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            // With another button down, a right click cancels that button's drag.
            press = event.getButton() == MouseButton.SECONDARY
                            && !event.isPrimaryButtonDown()
                            && !event.isMiddleButtonDown()
                    ? event
                    : null;
        } else if (start != null && place.distance(start.getScreenX(), start.getScreenY()) > SLIP) {
            press = null;
        } else if (start != null && event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
            press = null;
            show.accept(new Request(pane, Optional.of(pane.meantAt(pane.screenToLocal(place))), place));
        }
    }
}
