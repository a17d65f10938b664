package patina.project;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetRegistry;
import patina.material.MaterialRef;
import patina.scene.ActorId;
import patina.scene.Face;
import patina.scene.Look;

/** Per look, how many surfaces of each actor have it. */
final class LookTally {
    private final Map<Look, Uses> uses = new LinkedHashMap<>();

    private static final class Uses {
        private final Map<ActorId, Integer> byActor = new HashMap<>();
        private int total;

        /** What the look names in {@link #foundIn}, kept since the counts are asked for after every edit. */
        private Optional<AssetEntry> material = Optional.empty();

        private @Nullable AssetRegistry foundIn;
    }

    /** {@code step} is the number of surfaces that have come, or below zero that have gone. */
    void count(ActorId actor, Look look, int step) {
        Uses known = uses.computeIfAbsent(look, unseen -> new Uses());
        BinaryOperator<@Nullable Integer> sumOrRemove = (a, b) -> a + b == 0 ? null : a + b;
        known.byActor.merge(actor, step, sumOrRemove);
        known.total += step;
        if (known.total == 0) {
            uses.remove(look);
        }
    }

    /** Counts each look of a brush once, however many of its faces have it. */
    @SuppressWarnings("ReferenceEquality") // Looks that are only equal are counted apart, to the same sums.
    void count(ActorId actor, List<Face> faces, int step) {
        for (int i = 0; i < faces.size(); i++) {
            Look look = faces.get(i).look();
            int first = 0;
            while (faces.get(first).look() != look) {
                first++;
            }
            if (first == i) {
                int alike = 0;
                for (int other = i; other < faces.size(); other++) {
                    alike += faces.get(other).look() == look ? 1 : 0;
                }
                count(actor, look, step * alike);
            }
        }
    }

    Set<Look> looks() {
        return uses.keySet();
    }

    /** Adds the surfaces of each shared material to {@code counts}. */
    void countMaterials(AssetRegistry registry, Map<AssetEntry, Integer> counts) {
        uses.forEach((look, known) -> {
            if (!registry.equals(known.foundIn)) {
                known.foundIn = registry;
                known.material = materialOf(look, registry);
            }
            known.material.ifPresent(entry -> counts.merge(entry, known.total, Integer::sum));
        });
    }

    static Optional<AssetEntry> materialOf(Look look, AssetRegistry registry) {
        return look.material() instanceof MaterialRef shared ? registry.find(shared.asset()) : Optional.empty();
    }

    Stream<ActorId> usersOf(Predicate<Look> wanted) {
        return uses.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .flatMap(entry -> entry.getValue().byActor.keySet().stream());
    }

    /** One for each look. */
    List<ActorId> someUsers() {
        return uses.values().stream()
                .map(known -> known.byActor.keySet().iterator().next())
                .toList();
    }
}
