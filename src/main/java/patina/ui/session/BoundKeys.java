package patina.ui.session;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import patina.edit.tool.ToolKey;
import patina.ui.settings.Chord;

/** The keys that each action has now, for panels that name them or take them without the action table. */
public final class BoundKeys {
    private final ObjectProperty<Map<String, List<Chord>>> byAction = new SimpleObjectProperty<>(Map.of());

    public ObjectProperty<Map<String, List<Chord>>> byAction() {
        return byAction;
    }

    /** The first key of the action, or nothing while it has none. */
    public Optional<String> labelOf(String action) {
        return chordsOf(action).stream().findFirst().map(Chord::label);
    }

    private List<Chord> chordsOf(String action) {
        return byAction.get().getOrDefault(action, List.of());
    }

    /** What the key means to the camera while the right button is held. */
    public Optional<ViewportKey> flyKeyOf(KeyCode key) {
        return meaningOf(key, true);
    }

    public Optional<ToolKey> toolKeyOf(KeyCode key) {
        return meaningOf(key, false).map(meaning -> ToolKey.valueOf(meaning.name()));
    }

    private Optional<ViewportKey> meaningOf(KeyCode key, boolean flying) {
        return Arrays.stream(ViewportKey.values())
                .filter(meaning -> meaning.flies() == flying
                        && chordsOf(meaning.id()).stream().anyMatch(chord -> chord.key() == key))
                .findFirst();
    }

    /** Adds the keys of the actions to the control's tooltip, and keeps them up to date. */
    public <T extends Control> T hint(T control, String... actions) {
        Tooltip tooltip = control.getTooltip();
        String help = tooltip.getText();
        tooltip.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> {
                            String keys = Arrays.stream(actions)
                                    .flatMap(action -> labelOf(action).stream())
                                    .collect(Collectors.joining(", "));
                            return keys.isEmpty() ? help : help + "  (" + keys + ")";
                        },
                        byAction));
        return control;
    }

    /** A tool's hint, which names the usual keys, with those that are bound in their place. */
    public String inHint(String hint) {
        return Pattern.compile("\\b(Tab|Enter|Backspace)\\b")
                .matcher(hint)
                .replaceAll(word -> Matcher.quoteReplacement(Arrays.stream(ViewportKey.values())
                        .filter(key -> key.usualKeys().contains(word.group()))
                        .findFirst()
                        .flatMap(key -> labelOf(key.id()))
                        .orElse("(no key)")));
    }
}
