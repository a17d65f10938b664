package patina.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import patina.scene.Scene;

/** Hands out names that no actor of a scene has, by numbering them. */
public final class FreeNames {
    private static final Pattern NUMBER = Pattern.compile("(?<=\\S) (\\d{1,9})$");

    private final Set<String> taken;
    private final Map<String, Integer> lastNumber = new HashMap<>();

    public FreeNames(Scene scene) {
        taken = new HashSet<>(2 * scene.size());
        scene.forEach(actor -> taken.add(actor.name()));
    }

    /** A taken "Wall 7" counts on from there to "Wall 8": it is not "Wall 7 2", and fills no gap further down. */
    public String take(String wanted) {
        Matcher numbered = NUMBER.matcher(wanted);
        int own = numbered.find() ? Integer.parseInt(numbered.group(1)) : 1;
        String stem = numbered.replaceFirst("");
        String name = wanted;
        while (!taken.add(name)) {
            name = stem + " " + lastNumber.merge(stem, own + 1, (last, least) -> Math.max(last + 1, least));
        }
        return name;
    }
}
