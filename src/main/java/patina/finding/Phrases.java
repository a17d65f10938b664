package patina.finding;

import java.util.Collection;
import java.util.stream.Collectors;

/** Parts of the sentences that users read. */
public final class Phrases {
    private Phrases() {}

    /** Such as "1 use", "3 uses" or "2 brushes". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("sh") ? "es" : "s");
    }

    /** Such as "a, b and 5 more". */
    public static String some(Collection<String> names, int most) {
        return names.stream().limit(most).collect(Collectors.joining(", "))
                + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }

    /** The same, with each name in the quotes that findings use. */
    public static String someQuoted(Collection<String> names, int most) {
        return some(names.stream().map(name -> "`" + name + "`").toList(), most);
    }
}
