package patina.project;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.scene.ActorId;
import patina.scene.Look;

/** Per look, how many surfaces of each actor have it. */
final class LookTally {
    private final Map<Look, Map<ActorId, Integer>> users = new LinkedHashMap<>();
    private final Map<Look, Integer> counts = new HashMap<>();

    /** {@code step} is 1 for a surface that has come and -1 for one that has gone. */
    void count(ActorId actor, Look look, int step) {
        BinaryOperator<@Nullable Integer> sumOrRemove = (a, b) -> a + b == 0 ? null : a + b;
        users.computeIfAbsent(look, unseen -> new HashMap<>()).merge(actor, step, sumOrRemove);
        if (counts.merge(look, step, sumOrRemove) == null) {
            users.remove(look);
        }
    }

    Set<Look> looks() {
        return users.keySet();
    }

    Map<Look, Integer> counts() {
        return counts;
    }

    Stream<ActorId> usersOf(Predicate<Look> wanted) {
        return users.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .flatMap(entry -> entry.getValue().keySet().stream());
    }

    /** One for each look. */
    List<ActorId> someUsers() {
        return users.values().stream()
                .map(actors -> actors.keySet().iterator().next())
                .toList();
    }
}
