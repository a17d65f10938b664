package patina.edit.brush;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.scene.Actor;
import patina.scene.Scene;

/** Names that no actor has. The level is read once, when the first is asked for. */
final class FreshNames {
    private static final Pattern NUMBERED = Pattern.compile(" \\d+$");

    private final Scene scene;
    private final Map<String, List<String>> found = new HashMap<>();
    private final Map<String, Integer> tried = new HashMap<>();
    private @Nullable Set<String> taken;

    FreshNames(Scene scene) {
        this.scene = scene;
    }

    /** A source of names for one edit: "Wall 3" may give "Wall 4", and then "Wall 5". Each source starts afresh. */
    UnaryOperator<String> source() {
        Map<String, Integer> given = new HashMap<>();
        return like -> {
            String stem = NUMBERED.matcher(like).replaceFirst("");
            return free(stem, given.merge(stem, 1, Integer::sum) - 1);
        };
    }

    private String free(String stem, int index) {
        if (taken == null) {
            taken = scene.actors().stream().map(Actor::name).collect(Collectors.toSet());
        }
        List<String> free = found.computeIfAbsent(stem, unused -> new ArrayList<>());
        while (free.size() <= index) {
            int number = tried.merge(stem, 1, Integer::sum);
            String name = number == 1 ? stem : stem + " " + number;
            if (!taken.contains(name)) {
                free.add(name);
            }
        }
        return free.get(index);
    }
}
