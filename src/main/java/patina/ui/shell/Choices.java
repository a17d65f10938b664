package patina.ui.shell;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.SingleSelectionModel;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import patina.ui.settings.Setting;
import patina.ui.settings.WindowLayout;

/** Keeps tabs and switches as they were left, and puts them back when the layout is reset. */
public final class Choices {
    private final Setting<WindowLayout> layout;

    /** Bound, and so held only weakly by the settings, which outlive the panels. */
    private final ObjectProperty<WindowLayout> remembered = new SimpleObjectProperty<>();

    public Choices(Setting<WindowLayout> layout) {
        this.layout = layout;
        remembered.bind(layout.value());
    }

    /** By the ids of the pane and its tabs. Call it once the tabs are there. */
    public void keep(TabPane tabs) {
        SingleSelectionModel<Tab> selection = tabs.getSelectionModel();
        keep(
                tabs.getId(),
                tabs.getTabs().get(0).getId(),
                selection.selectedItemProperty(),
                tab -> tab.getId(),
                id -> tabs.getTabs().stream()
                        .filter(tab -> id.equals(tab.getId()))
                        .findFirst()
                        .ifPresent(selection::select));
    }

    public void keep(String name, BooleanProperty state) {
        keep(name, String.valueOf(state.get()), state, String::valueOf, word -> state.set(Boolean.parseBoolean(word)));
    }

    /** One of the options, by its word. The present one is the usual one. */
    public <T> void keep(String name, ObjectProperty<T> state, List<T> options, Function<T, String> spell) {
        keep(
                name,
                spell.apply(state.get()),
                state,
                spell,
                word -> options.stream()
                        .filter(option -> spell.apply(option).equals(word))
                        .findFirst()
                        .ifPresent(state::set));
    }

    private <T> void keep(
            String name, String usual, ObservableValue<T> state, Function<T, String> spell, Consumer<String> restore) {
        remembered.map(now -> now.choices().getOrDefault(name, usual)).subscribe(restore);
        state.subscribe((before, after) -> {
            String word = after == null ? usual : spell.apply(after);
            if (!word.equals(layout.get().choices().getOrDefault(name, usual))) {
                layout.update(old -> old.withChoice(name, word));
            }
        });
    }
}
