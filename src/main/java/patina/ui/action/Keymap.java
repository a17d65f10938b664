package patina.ui.action;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.input.KeyCode;
import patina.finding.Spelling;
import patina.ui.settings.Chord;
import patina.ui.settings.Rebindings;

/** The rules by which actions get their keys from the usual ones and the user's own. */
public record Keymap(List<Action> actions, Rebindings own) {
    /** The user's own keys, or else the usual ones that the user has not given to a competitor. */
    public List<Chord> of(Action action) {
        List<Chord> chosen = own.byAction().get(action.id());
        if (chosen != null) {
            return chosen.stream()
                    .map(chord -> fitted(action, chord))
                    .filter(chord -> refusalOf(action, chord).isEmpty())
                    .distinct()
                    .toList();
        }
        return action.usualChords().stream()
                .filter(chord -> actions.stream()
                        .noneMatch(other -> isChanged(other)
                                && compete(action, other)
                                && of(other).contains(chord)))
                .toList();
    }

    private boolean isChanged(Action action) {
        return own.byAction().containsKey(action.id());
    }

    /** The viewport's keys have no modifiers, which there choose between coarse and fine. */
    public static Chord fitted(Action action, Chord chord) {
        return action.role() == Action.Role.COMMAND ? chord : chord.withoutModifiers();
    }

    /** Why the action cannot have that key at all, if that is so. */
    public static Optional<String> refusalOf(Action action, Chord chord) {
        KeyCode key = chord.key();
        if (action.usualChords().contains(chord)) {
            return Optional.empty();
        }
        if (key == KeyCode.ESCAPE) {
            return Optional.of("Escape always cancels.");
        }
        boolean movesFocus =
                key == KeyCode.TAB || key == KeyCode.ENTER || key.isArrowKey() || key == KeyCode.CONTEXT_MENU;
        return action.role() == Action.Role.COMMAND && movesFocus && !chord.control() && !chord.alt()
                ? Optional.of(chord.label() + " is needed to get around with the keyboard. Add Ctrl or Alt.")
                : Optional.empty();
    }

    /** Whether they listen in the same place, so that one key cannot serve both. */
    public static boolean compete(Action one, Action other) {
        return !one.equals(other) && one.role() == other.role() && one.panel().equals(other.panel());
    }

    /** The other actions that the key would stand in the way of, wholly or in one panel. A pair that is usual is meant. */
    public List<Action> rivals(Action action, Chord chord) {
        return actions.stream()
                .filter(other -> !other.equals(action)
                        && (other.role() == Action.Role.FLY_KEY) == (action.role() == Action.Role.FLY_KEY)
                        && of(other).contains(chord)
                        && (compete(action, other)
                                || !action.usualChords().contains(chord)
                                || !other.usualChords().contains(chord)))
                .toList();
    }

    /** Gives the action those keys, and takes them from the {@code losers}. */
    public UnaryOperator<Rebindings> binding(Action action, List<Chord> chords, List<Action> losers) {
        Map<Action, List<Chord>> changed = new LinkedHashMap<>();
        losers.forEach(loser -> changed.put(
                loser,
                of(loser).stream().filter(chord -> !chords.contains(chord)).toList()));
        changed.put(action, chords);
        return before -> {
            Rebindings after = before;
            for (Map.Entry<Action, List<Chord>> each : changed.entrySet()) {
                String id = each.getKey().id();
                after = each.getValue().equals(each.getKey().usualChords())
                        ? after.without(id)
                        : after.with(id, each.getValue());
            }
            return after;
        };
    }

    /** What in a typed file has no effect, or not the one that was meant. */
    public List<String> complaints() {
        List<String> ids = actions.stream().map(Action::id).toList();
        List<String> complaints = new ArrayList<>();
        own.byAction().forEach((id, chords) -> {
            if (!ids.contains(id)) {
                complaints.add(
                        "No action has the id `" + id + "`, so its keys have no effect. " + Spelling.hint(id, ids));
                return;
            }
            Action action = actions.get(ids.indexOf(id));
            for (Chord chord : chords) {
                refusalOf(action, fitted(action, chord))
                        .ifPresent(reason -> complaints.add("`" + id + "` cannot have " + chord + ". " + reason));
                rivals(action, fitted(action, chord)).stream()
                        .filter(rival -> compete(action, rival) && actions.indexOf(rival) < actions.indexOf(action))
                        .forEach(rival -> complaints.add(chord + " is given to both `" + rival.id() + "` and `" + id
                                + "`, and only the first gets it. Give one of them another key."));
            }
        });
        return complaints;
    }
}
