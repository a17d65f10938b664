package patina.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import patina.scene.Scene;

/** Hands out names that no actor of a scene has, by numbering them. */
public final class FreeNames {
    private static final Pattern NUMBER = Pattern.compile("(?<=\\S) \\d{1,9}$");

    private final Set<String> taken;
    private final Map<String, Integer> lastNumber = new HashMap<>();

    public FreeNames(Scene scene) {
        taken = new HashSet<>(2 * scene.size());
        scene.forEach(actor -> taken.add(actor.name()));
    }

    /** A taken "Wall 2" becomes "Wall 3", and not "Wall 2 2". */
    public String take(String wanted) {
        String stem = NUMBER.matcher(wanted).replaceFirst("");
        String name = wanted;
        while (!taken.add(name)) {
            name = stem + " " + (lastNumber.merge(stem, 1, Integer::sum) + 1);
        }
        return name;
    }
}
