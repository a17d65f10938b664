package patina.scene;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.scene.Expansion.Fault;

/** Counts the actors that one placed prefab shows. It looks at each file once, however often that is placed. */
final class PrefabCensus {
    private record Count(long actors, int depth) {}

    /** What a missing prefab shows. */
    private static final Count CHECKER = new Count(1, 0);

    private final Function<AssetRef, Optional<? extends StoredScene>> files;
    private final Map<StoredScene, Count> counted = new HashMap<>();
    private final Set<StoredScene> open = new HashSet<>();
    private final long actors;
    private @Nullable Fault fault;

    PrefabCensus(AssetRef prefab, Function<AssetRef, Optional<? extends StoredScene>> files) {
        this.files = files;
        actors = count(prefab).actors();
    }

    /** With a fault that is 1, for the checker. */
    long actors() {
        return fault == null ? actors : 1;
    }

    Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    /** The prefab, and those inside it. */
    Collection<StoredScene> shownFiles() {
        return fault == null ? counted.keySet() : Set.of();
    }

    private Count count(AssetRef prefab) {
        StoredScene file = fault == null ? files.apply(prefab).orElse(null) : null;
        if (file == null) {
            return CHECKER;
        }
        if (open.contains(file) || open.size() == Expansion.MAX_DEPTH) {
            fault = open.contains(file) ? Fault.CYCLE : Fault.TOO_LARGE;
            return CHECKER;
        }
        Count count = counted.get(file);
        if (count == null) {
            open.add(file);
            count = countActors(file.scene());
            open.remove(file);
            counted.put(file, count);
        }
        if (fault == null && (count.actors() > Expansion.MAX_MEMBERS || count.depth() > Expansion.MAX_DEPTH)) {
            fault = Fault.TOO_LARGE;
        }
        return count;
    }

    private Count countActors(Scene scene) {
        long shown = 0;
        int depth = 0;
        for (Actor actor : scene.actors()) {
            if (!scene.hierarchy().isHidden(actor.id())) {
                shown++;
                for (Component component : actor.components()) {
                    if (component instanceof PlacedPrefab placed) {
                        Count inside = count(placed.prefab());
                        shown += inside.actors();
                        depth = Math.max(depth, inside.depth());
                    }
                }
            }
        }
        return new Count(shown, depth + 1);
    }
}
