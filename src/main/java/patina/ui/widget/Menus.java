package patina.ui.widget;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Context menus that are filled when they are asked for, by a right click or by the keyboard. */
public final class Menus {
    private Menus() {}

    public static MenuItem item(String id, String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static MenuItem item(String id, String text, Ikon icon, Runnable action) {
        MenuItem item = item(id, text, action);
        item.setGraphic(new FontIcon(icon));
        return item;
    }

    /** Does what the button does, unless that is disabled now. */
    public static MenuItem itemFor(Button button, String text) {
        MenuItem item = item("menu-" + button.getId(), text, button::fire);
        item.setDisable(button.isDisabled());
        return item;
    }

    public static void attach(Node node, Supplier<List<MenuItem>> items) {
        node.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> {
            request.consume();
            show(node, request.getScreenX(), request.getScreenY(), items.get());
        });
    }

    /** Shows nothing for no items. The place is on the screen. */
    public static void show(Node owner, double x, double y, List<MenuItem> items) {
        ContextMenu menu = new ContextMenu(items.toArray(MenuItem[]::new));
        // Owned by the window, because a click on an owning node would leave it open.
        menu.show(owner.getScene().getWindow(), x, y);
    }
}
