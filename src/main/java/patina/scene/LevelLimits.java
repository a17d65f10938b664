package patina.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;

/** Bounds what a short level can ask for: a line that places a prefab or a terrain may stand for megabytes. */
public final class LevelLimits {
    private static final int PLACED_ACTORS = 1_000_000;

    /** As many as 256 terrains of the finest resolution have. */
    private static final int TERRAIN_SQUARES = 1 << 26;

    /** Of the heap, once it is drawn and can be picked. */
    private static final int BYTES_PER_ACTOR = 1500;

    private static final int BYTES_PER_SQUARE = 150;

    private LevelLimits() {}

    public static void check(StoredScene level, SceneAssets assets) throws FindingException {
        Map<AssetRef, PrefabCensus> prefabs = new HashMap<>();
        long placed = components(level, PlacedPrefab.class)
                .map(each -> prefabs.computeIfAbsent(each.prefab(), ref -> new PrefabCensus(ref, assets::prefab)))
                .mapToLong(PrefabCensus::actors)
                .sum();
        Set<StoredScene> files = new HashSet<>(Set.of(level));
        prefabs.values().forEach(census -> files.addAll(census.shownFiles()));
        long squares = files.stream()
                .flatMap(file -> components(file, Terrain.class))
                .distinct()
                .mapToLong(terrain -> (long) terrain.resolution() * terrain.resolution())
                .sum();
        Place place = Place.inFile(level.path());
        check(placed, PLACED_ACTORS, "actors inside placed prefabs", place);
        check(squares, TERRAIN_SQUARES, "squares of terrain", place);
        Memory.require((placed + level.scene().size()) * BYTES_PER_ACTOR + squares * BYTES_PER_SQUARE, place);
    }

    private static <T extends Component> Stream<T> components(StoredScene file, Class<T> type) {
        List<Actor> having = new ArrayList<>();
        file.scene().forEach(actor -> {
            if (actor.has(type)) {
                having.add(actor);
            }
        });
        return having.stream().flatMap(actor -> actor.componentsOf(type));
    }

    private static void check(long count, int limit, String things, Place place) throws FindingException {
        if (count > limit) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    place,
                    String.format(
                            Locale.ROOT,
                            "The level has %,d %s, and the limit is %,d. Split it up in a text editor.",
                            count,
                            things,
                            limit));
        }
    }
}
