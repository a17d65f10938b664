package patina.finding;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Suggests the name that a user probably meant. */
public final class Spelling {
    private Spelling() {}

    /** A sentence such as {@code Did you mean `scale`?}, or a list of the choices when none is near. */
    public static String hint(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(name -> "Did you mean `" + name + "`?")
                .orElseGet(() -> known.isEmpty() ? "Remove it." : "Use one of: " + String.join(", ", known) + ".");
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
}
