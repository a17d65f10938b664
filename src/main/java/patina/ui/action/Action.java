package patina.ui.action;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.Ikon;
import patina.ui.settings.Chord;
import patina.ui.widget.Controls;
import patina.ui.widget.Menus;

/** Something that the user can ask for. Its menu item has the id {@code menu-<id>}, and its button {@code <id>}. */
public final class Action {
    /** Who hears its keys. Those of tools and of flight belong to the viewport, and have no menu item. */
    public enum Role {
        COMMAND,
        TOOL_KEY,
        FLY_KEY
    }

    private final String id;
    private final String name;
    private final Ikon icon;
    private final Runnable body;
    private final StringProperty text;
    private final BooleanProperty enabled = new SimpleBooleanProperty(true);
    private final ObjectProperty<List<Chord>> chords = new SimpleObjectProperty<>(List.of());
    private List<Chord> usualChords = List.of();
    private String need = "It does not apply just now.";
    private String group = "";
    private Role role = Role.COMMAND;
    private boolean worksWhileTyping;
    private boolean worksInCode;
    private String panel = "";
    private Set<String> shunned = Set.of();

    Action(String id, String text, Ikon icon, Runnable body) {
        this.id = id;
        this.name = text;
        this.icon = icon;
        this.body = body;
        this.text = new SimpleStringProperty(text);
    }

    /** Its usual keys, such as {@code Shortcut+S}. Menus show the first. */
    public Action keys(String... combinations) {
        usualChords = Arrays.stream(combinations)
                .map(typed -> Chord.parse(typed).orElseThrow(() -> new IllegalArgumentException(typed)))
                .toList();
        chords.set(usualChords);
        return this;
    }

    /** Its keys count in a text field too, except those that the field has a use for. */
    public Action alsoWhileTyping() {
        worksWhileTyping = true;
        return this;
    }

    /** Its keys count in the code editor, which has no undo of its own. */
    public Action alsoInCode() {
        worksInCode = true;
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

    public Action heardAs(Role newRole) {
        role = newRole;
        return this;
    }

    /** Where the palette and the reference list it. The first menu that has it sets this. */
    public Action listedUnder(String title) {
        group = group.isEmpty() ? title : group;
        return this;
    }

    public Action enabledWhen(ObservableValue<Boolean> condition) {
        enabled.bind(condition);
        return this;
    }

    /** {@code remedy} is what the palette says while the condition does not hold. */
    public Action enabledWhen(ObservableValue<Boolean> condition, String remedy) {
        need = remedy;
        return enabledWhen(condition);
    }

    public Action titled(ObservableValue<String> title) {
        text.bind(title);
        return this;
    }

    public String id() {
        return id;
    }

    /** Unlike {@link #text}, this does not follow the state. */
    public String name() {
        return name;
    }

    public String text() {
        return text.get();
    }

    public Ikon icon() {
        return icon;
    }

    public String group() {
        return group.isEmpty() ? "Other" : group;
    }

    public Role role() {
        return role;
    }

    /** The id of the only panel in which its keys count; empty for the whole window. */
    public String panel() {
        return panel;
    }

    public List<Chord> chords() {
        return chords.get();
    }

    public List<Chord> usualChords() {
        return usualChords;
    }

    void bind(List<Chord> bound) {
        if (!bound.equals(chords())) {
            chords.set(bound);
        }
    }

    /** Why it cannot run now, if that is so. */
    public Optional<String> obstacle() {
        return enabled.get() ? Optional.empty() : Optional.of(need);
    }

    boolean answers(Chord chord) {
        return role == Role.COMMAND && chords().contains(chord);
    }

    boolean reaches(KeyEvent key, Chord chord) {
        List<String> around = key.getTarget() instanceof Node focused
                ? Stream.iterate(focused, Objects::nonNull, Node::getParent)
                        .map(Node::getId)
                        .filter(Objects::nonNull)
                        .toList()
                : List.of();
        boolean pastTyping = !ActionTable.isTyping(key)
                || (worksWhileTyping && !chord.editsText())
                || (worksInCode && chord.control() && isUntouchedField(key.getTarget()))
                || (worksInCode && key.getTarget() instanceof CodeArea && (chord.control() || !chord.editsText()));
        return pastTyping
                && (panel.isEmpty() || around.contains(panel))
                && around.stream().noneMatch(shunned::contains);
    }

    /** Such a field has nothing of its own to undo or redo. */
    private static boolean isUntouchedField(EventTarget target) {
        return target instanceof TextField field
                && field.getLength() == 0
                && !field.isUndoable()
                && !field.isRedoable();
    }

    public void run() {
        if (enabled.get()) {
            body.run();
        }
    }

    MenuItem menuItem() {
        MenuItem item = Menus.item("menu-" + id, name, icon, this::run);
        item.textProperty().bind(text);
        item.disableProperty().bind(enabled.not());
        item.acceleratorProperty()
                .bind(Bindings.createObjectBinding(
                        () -> chords().stream()
                                .findFirst()
                                .map(Chord::combination)
                                .orElse(null),
                        chords));
        return item;
    }

    /** {@code label} may be empty for a button that is only an icon. */
    public Button button(String label) {
        Button button = Controls.button(id, label, icon, text.get(), this::run);
        button.getTooltip()
                .textProperty()
                .bind(Bindings.createStringBinding(
                        () -> text()
                                + chords().stream()
                                        .findFirst()
                                        .map(chord -> "  (" + chord.label() + ")")
                                        .orElse(""),
                        text,
                        chords));
        button.accessibleTextProperty().bind(text);
        button.disableProperty().bind(enabled.not());
        return button;
    }
}
