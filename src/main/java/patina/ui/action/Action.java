package patina.ui.action;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import patina.ui.widget.Controls;

/** Something that the user can ask for. Its menu item has the id {@code menu-<id>}, and its button {@code <id>}. */
public final class Action {
    private final String id;
    private final Ikon icon;
    private final Runnable body;
    private final StringProperty text;
    private final BooleanProperty enabled = new SimpleBooleanProperty(true);
    private final List<KeyCombination> shortcuts = new ArrayList<>();
    private boolean worksWhileTyping;
    private String panel = "";
    private Set<String> shunned = Set.of();

    public Action(String id, String text, Ikon icon, Runnable body) {
        this.id = id;
        this.icon = icon;
        this.body = body;
        this.text = new SimpleStringProperty(text);
    }

    /** Such as {@code Shortcut+S}. Menus show the first. */
    public Action keys(String... combinations) {
        Arrays.stream(combinations).map(KeyCombination::valueOf).forEach(shortcuts::add);
        return this;
    }

    /** For a shortcut that means nothing to a text field, such as that of Save. */
    public Action alsoWhileTyping() {
        worksWhileTyping = true;
        return this;
    }

    /** Its keys count only while the focus is in the node of that id, and there they beat those of other actions. */
    public Action onlyIn(String panelId) {
        panel = panelId;
        return this;
    }

    /** Its keys go to the nodes of those ids while the focus is there, since they have a meaning of their own for them. */
    public Action notIn(String... panelIds) {
        shunned = Set.of(panelIds);
        return this;
    }

    boolean isLocal() {
        return !panel.isEmpty();
    }

    boolean reaches(KeyEvent key) {
        List<String> around = key.getTarget() instanceof Node focused
                ? Stream.iterate(focused, Objects::nonNull, Node::getParent)
                        .map(Node::getId)
                        .filter(Objects::nonNull)
                        .toList()
                : List.of();
        return (!isLocal() || around.contains(panel)) && around.stream().noneMatch(shunned::contains);
    }

    public Action enabledWhen(ObservableValue<Boolean> condition) {
        enabled.bind(condition);
        return this;
    }

    public Action titled(ObservableValue<String> title) {
        text.bind(title);
        return this;
    }

    String id() {
        return id;
    }

    boolean matches(KeyEvent key) {
        return shortcuts.stream().anyMatch(shortcut -> shortcut.match(key));
    }

    boolean worksWhileTyping() {
        return worksWhileTyping;
    }

    void run() {
        if (enabled.get()) {
            body.run();
        }
    }

    MenuItem menuItem() {
        MenuItem item = new MenuItem(null, new FontIcon(icon));
        item.setId("menu-" + id);
        item.setMnemonicParsing(false);
        item.textProperty().bind(text);
        item.disableProperty().bind(enabled.not());
        shortcuts.stream().findFirst().ifPresent(item::setAccelerator);
        item.setOnAction(event -> run());
        return item;
    }

    /** {@code label} may be empty for a button that is only an icon. */
    public Button button(String label) {
        Button button = Controls.button(id, label, icon, text.get(), this::run);
        String keys = shortcuts.stream()
                .findFirst()
                .map(shortcut -> "  (" + shortcut.getDisplayText() + ")")
                .orElse("");
        button.getTooltip().textProperty().bind(text.concat(keys));
        button.accessibleTextProperty().bind(text);
        button.disableProperty().bind(enabled.not());
        return button;
    }
}
