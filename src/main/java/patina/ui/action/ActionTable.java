package patina.ui.action;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.Ikon;
import patina.ui.session.BoundKeys;
import patina.ui.settings.Chord;
import patina.ui.settings.Rebindings;

/** Every action of a window, by id. It feeds menus, shortcuts, the palette and the reference of keys. */
public final class ActionTable {
    /** Stands for a separator in {@link #menu}. */
    public static final String GAP = "-";

    private final Map<String, Action> actions = new LinkedHashMap<>();
    private final Set<String> menus = new LinkedHashSet<>();

    /** Bound, and so held only weakly by the settings, which outlive the table. */
    private final ObjectProperty<Rebindings> own = new SimpleObjectProperty<>(Rebindings.NONE);

    public Action add(String id, String text, Ikon icon, Runnable body) {
        Action action = new Action(id, text, icon, body);
        actions.put(id, action);
        return action;
    }

    public Action get(String id) {
        return Objects.requireNonNull(actions.get(id), id);
    }

    /** In the order of the menus, and then those that are in none. */
    public List<Action> all() {
        List<String> order = List.copyOf(menus);
        return actions.values().stream()
                .sorted(Comparator.comparingInt(
                        action -> menus.contains(action.id()) ? order.indexOf(action.id()) : order.size()))
                .toList();
    }

    public Keymap keymap() {
        return new Keymap(List.copyOf(actions.values()), own.get());
    }

    /** Makes keys, menus and tooltips follow the user's own keys. Call it once every action is added. */
    public void follow(ObservableValue<Rebindings> rebindings, BoundKeys named) {
        own.bind(rebindings);
        own.subscribe(now -> {
            Keymap keymap = keymap();
            actions.values().forEach(action -> action.bind(keymap.of(action)));
            named.byAction().set(actions.values().stream().collect(Collectors.toMap(Action::id, Action::chords)));
        });
    }

    public Menu menu(String title, String... ids) {
        Menu menu = new Menu(title);
        menu.setId("menu-" + title.toLowerCase(Locale.ROOT));
        menu.getItems().setAll(items(List.of(ids)));
        Arrays.stream(ids)
                .filter(id -> !id.equals(GAP))
                .forEach(id -> menus.add(get(id).listedUnder(title).id()));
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
        Chord.of(key)
                .flatMap(chord -> actions.values().stream()
                        .filter(action -> action.answers(chord) && action.reaches(key, chord))
                        .min(Comparator.comparing(action -> action.panel().isEmpty())))
                .ifPresent(action -> {
                    key.consume();
                    if (key.getTarget() instanceof TextInputControl field) {
                        // Leaving the field commits what was typed, which a save should include.
                        field.getParent().requestFocus();
                    }
                    action.run();
                    swallowCharacterOf(key);
                });
    }

    /** A key that sends the focus to a text field, at once or a moment later, would go on to type its letter there. */
    private static void swallowCharacterOf(KeyEvent press) {
        if (press.getSource() instanceof javafx.scene.Scene scene) {
            scene.addEventFilter(KeyEvent.ANY, new EventHandler<>() {
                @Override
                public void handle(KeyEvent next) {
                    if (next.equals(press)) {
                        // The scene gives the press to its filters for any key after those for presses.
                        return;
                    }
                    scene.removeEventFilter(KeyEvent.ANY, this);
                    if (next.getEventType().equals(KeyEvent.KEY_TYPED)) {
                        next.consume();
                    }
                }
            });
        }
    }

    public static boolean isTyping(KeyEvent key) {
        return key.getTarget() instanceof TextInputControl || key.getTarget() instanceof CodeArea;
    }

    /** Stops a shortcut on its way back up, where a menu item that shows it would take it whatever the focus. */
    public void shieldMenus(KeyEvent key) {
        if (Chord.of(key)
                .filter(chord -> actions.values().stream().anyMatch(action -> action.answers(chord)))
                .isPresent()) {
            key.consume();
        }
    }
}
