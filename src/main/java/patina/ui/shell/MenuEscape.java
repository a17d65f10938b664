package patina.ui.shell;

import java.util.List;
import javafx.event.EventDispatcher;
import javafx.scene.Scene;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** Lets an Escape that closes a menu or a list do nothing else. JavaFX closes those first, and passes the key on. */
public final class MenuEscape {
    private List<Window> openAtEscape = List.of();

    private MenuEscape() {}

    /** Call it before adding the scene's other key filters, which must pass over a consumed key. */
    public static void install(Window window, Scene scene) {
        MenuEscape escape = new MenuEscape();
        EventDispatcher usual = window.getEventDispatcher();
        // No filter runs early enough to find the menu still open.
        window.setEventDispatcher((event, tail) -> {
            if (event instanceof KeyEvent key) {
                escape.openAtEscape = key.getCode() == KeyCode.ESCAPE ? openMenus() : List.of();
            }
            return usual.dispatchEvent(event, tail);
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (escape.openAtEscape.stream().anyMatch(menu -> !menu.isShowing())) {
                key.consume();
            }
        });
    }

    private static List<Window> openMenus() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof PopupWindow && !(window instanceof Tooltip))
                .toList();
    }
}
