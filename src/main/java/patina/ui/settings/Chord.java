package patina.ui.settings;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** A key with the modifiers that are held for it. {@code control} is Cmd on macOS. */
public record Chord(KeyCode key, boolean control, boolean shift, boolean alt) {
    private static final Map<KeyCode, String> SHORT_NAMES = Map.ofEntries(
            Map.entry(KeyCode.OPEN_BRACKET, "["),
            Map.entry(KeyCode.CLOSE_BRACKET, "]"),
            Map.entry(KeyCode.MINUS, "-"),
            Map.entry(KeyCode.EQUALS, "="),
            Map.entry(KeyCode.SLASH, "/"),
            Map.entry(KeyCode.SEMICOLON, ";"),
            Map.entry(KeyCode.PAGE_UP, "PgUp"),
            Map.entry(KeyCode.PAGE_DOWN, "PgDn"));
    private static final Map<String, KeyCode> KEYS_BY_NAME = keysByName();
    private static final Set<KeyCode> TEXT_EDITING = EnumSet.of(
            KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z, KeyCode.BACK_SPACE, KeyCode.DELETE);

    private static Map<String, KeyCode> keysByName() {
        Map<String, KeyCode> keys = new HashMap<>(
                Map.of(",", KeyCode.COMMA, ".", KeyCode.PERIOD, "del", KeyCode.DELETE, "return", KeyCode.ENTER));
        for (KeyCode key : KeyCode.values()) {
            if (isKey(key)) {
                Stream.of(key.name(), key.getName(), SHORT_NAMES.getOrDefault(key, key.name()))
                        .forEach(name -> keys.put(fold(name), key));
            }
        }
        return Map.copyOf(keys);
    }

    private static boolean isKey(KeyCode key) {
        return !key.isModifierKey() && key != KeyCode.UNDEFINED && key != KeyCode.SHORTCUT;
    }

    private static String fold(String name) {
        return name.replaceAll("(?U)[\\s_]", "").toLowerCase(Locale.ROOT);
    }

    /** Reads text such as {@code Ctrl+Shift+P}, in any letter case and order of the modifiers. */
    public static Optional<Chord> parse(String text) {
        List<String> words = List.of(fold(text).split("\\+", -1));
        Set<String> held = words.subList(0, words.size() - 1).stream()
                .map(word -> switch (word) {
                    case "control", "cmd", "command", "shortcut" -> "ctrl";
                    case "option" -> "alt";
                    default -> word;
                })
                .collect(Collectors.toSet());
        return Optional.ofNullable(KEYS_BY_NAME.get(words.get(words.size() - 1)))
                .filter(key -> Set.of("ctrl", "shift", "alt").containsAll(held))
                .map(key -> new Chord(key, held.contains("ctrl"), held.contains("shift"), held.contains("alt")));
    }

    /** Empty for a modifier alone, and with one that no chord has. */
    public static Optional<Chord> of(KeyEvent press) {
        boolean foreign = press.isShortcutDown()
                ? press.isControlDown() && press.isMetaDown()
                : press.isControlDown() || press.isMetaDown();
        return isKey(press.getCode()) && !foreign
                ? Optional.of(
                        new Chord(press.getCode(), press.isShortcutDown(), press.isShiftDown(), press.isAltDown()))
                : Optional.empty();
    }

    public Chord withoutModifiers() {
        return new Chord(key, false, false, false);
    }

    /** Whether a text field has a use for it. */
    public boolean editsText() {
        return key.isNavigationKey() || (control ? TEXT_EDITING.contains(key) : !alt && !key.isFunctionKey());
    }

    public KeyCombination combination() {
        return new KeyCodeCombination(
                key,
                state(shift),
                KeyCombination.ModifierValue.UP,
                state(alt),
                KeyCombination.ModifierValue.UP,
                state(control));
    }

    private static KeyCombination.ModifierValue state(boolean down) {
        return down ? KeyCombination.ModifierValue.DOWN : KeyCombination.ModifierValue.UP;
    }

    /** As this computer's keyboard has it. */
    public String label() {
        return System.getProperty("os.name").startsWith("Mac") ? toString().replace("Ctrl+", "Cmd+") : toString();
    }

    /** As files and the manual have it. */
    @Override
    public String toString() {
        return (control ? "Ctrl+" : "")
                + (shift ? "Shift+" : "")
                + (alt ? "Alt+" : "")
                + SHORT_NAMES.getOrDefault(key, key.getName());
    }
}
