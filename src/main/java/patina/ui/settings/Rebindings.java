package patina.ui.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import patina.asset.Decoder;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.ron.Ron;
import patina.ron.RonValue;

/** The keys that the user has given to actions in place of their usual ones, by action id. No keys means unbound. */
public record Rebindings(Map<String, List<Chord>> byAction) {
    public static final Rebindings NONE = new Rebindings(Map.of());

    /** {@code shortcuts.ron}. */
    static final Format<Rebindings> FORMAT = new Format<>() {
        @Override
        public Rebindings fallback() {
            return NONE;
        }

        @Override
        public Rebindings read(Reading in, RonValue root) throws FindingException {
            Decoder<Chord> chord = value -> Chord.parse(in.text(value))
                    .orElseThrow(() -> in.invalid(
                            value,
                            "This names no key. Write one key after any of Ctrl, Shift and Alt, such as"
                                    + " \"Ctrl+Shift+P\"."));
            Decoder<List<Chord>> chords = value ->
                    value instanceof RonValue.Seq ? in.listOf(chord).decode(value) : List.of(chord.decode(value));
            return new Rebindings(in.mapOf(chords).decode(root));
        }

        @Override
        public RonValue write(Rebindings value) {
            Map<String, RonValue> entries = new LinkedHashMap<>();
            value.byAction()
                    .forEach((id, chords) -> entries.put(
                            id,
                            Ron.list(chords.stream()
                                    .map(chord -> Ron.string(chord.toString()))
                                    .toList())));
            return Ron.dict(entries);
        }
    };

    public Rebindings with(String action, List<Chord> chords) {
        Map<String, List<Chord>> changed = new LinkedHashMap<>(byAction);
        changed.put(action, List.copyOf(chords));
        return new Rebindings(changed);
    }

    public Rebindings without(String action) {
        Map<String, List<Chord>> changed = new LinkedHashMap<>(byAction);
        changed.remove(action);
        return new Rebindings(changed);
    }
}
