package patina.ui.shell;

import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Makes the keyboard and menus get on as they do in other programs. */
public final class MenuKeys {
    private static final KeyCombination SHIFT_F10 = new KeyCodeCombination(KeyCode.F10, KeyCombination.SHIFT_DOWN);

    private MenuKeys() {}

    /** Once the pointer has crossed a title, JavaFX's bar would take Escape and the arrow keys from the whole window. */
    public static void ignorePassingPointer(MenuBar bar) {
        bar.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, entered -> {
            // The skin makes the titles, and gives each the handler that is at fault.
            if (entered.getTarget() instanceof MenuButton title
                    && title.getOnMouseEntered() != null
                    && !(title.getOnMouseEntered() instanceof WhileOpen)) {
                title.setOnMouseEntered(new WhileOpen(bar, title.getOnMouseEntered()));
            }
        });
    }

    private record WhileOpen(MenuBar bar, EventHandler<? super MouseEvent> usual) implements EventHandler<MouseEvent> {
        @Override
        public void handle(MouseEvent entered) {
            if (bar.getMenus().stream().anyMatch(Menu::isShowing)) {
                usual.handle(entered);
            }
        }
    }

    /** The Menu key and Shift+F10 ask for the context menu of what has the focus. Only Windows does that by itself. */
    public static void openContextMenus(Scene scene) {
        if (System.getProperty("os.name").startsWith("Windows")) {
            return;
        }
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            Node focused = scene.getFocusOwner();
            if (focused != null
                    && !key.isConsumed()
                    && (key.getCode() == KeyCode.CONTEXT_MENU || SHIFT_F10.match(key))) {
                key.consume();
                Bounds bounds = focused.getLayoutBounds();
                Point2D local = new Point2D(bounds.getMinX() + bounds.getWidth() / 4, bounds.getCenterY());
                Point2D inScene = focused.localToScene(local);
                Point2D onScreen = focused.localToScreen(local);
                Event.fireEvent(
                        focused,
                        new ContextMenuEvent(
                                ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                                inScene.getX(),
                                inScene.getY(),
                                onScreen.getX(),
                                onScreen.getY(),
                                true,
                                null));
            }
        });
    }
}
