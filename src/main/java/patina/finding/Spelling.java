package patina.finding;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compares names as people type them, and suggests the one that a user probably meant. */
public final class Spelling {
    private static final Pattern SUGGESTION = Pattern.compile("Did you mean `([^`]+)`\\?");

    private Spelling() {}

    /** A sentence such as {@code Did you mean `scale`?}, or a list of the choices when none is near. */
    public static String hint(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(Spelling::suggest)
                .orElseGet(() -> known.isEmpty() ? "Remove it." : "Use one of: " + String.join(", ", known) + ".");
    }

    /** What texts share when they differ only in letter case, or in how their accents are encoded. */
    public static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The sentence that {@link #suggestionIn} finds again. */
    public static String suggest(String name) {
        return "Did you mean `" + name + "`?";
    }

    public static Optional<String> nearest(String typed, Collection<String> known) {
        int allowed = Math.max(2, Math.min(typed.length() / 3, 4));
        String folded = typed.toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance = name -> editDistance(folded, name.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(name -> Math.abs(name.length() - typed.length()) <= allowed)
                .filter(name -> distance.applyAsInt(name) <= allowed)
                .min(Comparator.comparingInt(distance).thenComparing(Comparator.naturalOrder()))
                .or(() -> known.stream()
                        .filter(name -> folded.length() > 2
                                && name.toLowerCase(Locale.ROOT).contains(folded))
                        .sorted()
                        .findFirst());
    }

    private static int editDistance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int substituted = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substituted, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }

    /** The name that a {@link #hint} in the message asks about. */
    public static Optional<String> suggestionIn(String message) {
        Matcher asked = SUGGESTION.matcher(message);
        return asked.find() ? Optional.of(asked.group(1)) : Optional.empty();
    }

    /** Stricter than {@link #nearest}: the only name that is a slip of at most two keys away. */
    public static Optional<String> onlyNear(String typed, Collection<String> known) {
        String folded = typed.toLowerCase(Locale.ROOT);
        List<String> near = known.stream()
                .filter(name -> Math.abs(name.length() - typed.length()) <= 2)
                .filter(name -> editDistance(folded, name.toLowerCase(Locale.ROOT)) <= Math.min(2, typed.length() / 2))
                .limit(2)
                .toList();
        return near.size() == 1 ? Optional.of(near.get(0)) : Optional.empty();
    }
}
