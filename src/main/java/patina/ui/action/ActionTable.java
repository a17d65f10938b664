package patina.ui.action;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.Ikon;

/** Every action of a window, by id. */
public final class ActionTable {
    /** Stands for a separator in {@link #menu}. */
    public static final String GAP = "-";

    private final Map<String, Action> actions = new LinkedHashMap<>();

    public Action add(String id, String text, Ikon icon, Runnable body) {
        Action action = new Action(id, text, icon, body);
        actions.put(id, action);
        return action;
    }

    public Action get(String id) {
        return Objects.requireNonNull(actions.get(id), id);
    }

    public Menu menu(String title, String... ids) {
        Menu menu = new Menu(title);
        menu.setId("menu-" + title.toLowerCase(Locale.ROOT));
        menu.getItems().setAll(items(List.of(ids)));
        return menu;
    }

    public List<MenuItem> items(List<String> ids) {
        return ids.stream()
                .map(id -> id.equals(GAP) ? new SeparatorMenuItem() : get(id).menuItem())
                .toList();
    }

    /**
     * Runs the action for a key press on its way down to the focused control. While a text field has the focus, the
     * field gets its keys instead.
     */
    public void handle(KeyEvent key) {
        boolean typing = isTyping(key);
        actions.values().stream()
                .filter(action -> action.matches(key) && action.reaches(key) && (!typing || action.worksWhileTyping()))
                .min(Comparator.comparing(action -> !action.isLocal()))
                .ifPresent(action -> {
                    key.consume();
                    if (key.getTarget() instanceof TextInputControl) {
                        // Leaving the field commits what was typed, which a save should include.
                        ((Node) key.getTarget()).getParent().requestFocus();
                    }
                    action.run();
                });
    }

    public static boolean isTyping(KeyEvent key) {
        return key.getTarget() instanceof TextInputControl || key.getTarget() instanceof CodeArea;
    }

    /** Stops a shortcut on its way back up, where a menu item that shows it would take it whatever the focus. */
    public void shieldMenus(KeyEvent key) {
        if (actions.values().stream().anyMatch(action -> action.matches(key))) {
            key.consume();
        }
    }
}
