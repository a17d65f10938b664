package patina.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Expansion;
import patina.scene.Face;
import patina.scene.Look;
import patina.scene.Member;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SurfaceId;
import patina.scene.Surfaced;
import patina.scene.Terrain;

/**
 * Which actors of a scene use which looks, models and prefabs. Follows edits by diffing. Confined to one thread at a
 * time.
 */
public final class SceneUsage {
    private final LookTally direct = new LookTally();
    private final LookTally throughPrefabs = new LookTally();

    /** Per actor that places a prefab: what the surfaces inside show, and the overrides that have no surface. */
    private final Map<ActorId, Map<SurfaceId, Look>> placedLooks = new HashMap<>();

    private final Map<ActorId, Actor> referrers = new LinkedHashMap<>();
    /** Those of the referrers that are terrains, which are asked for at every step of a drag. */
    private final Map<ActorId, Actor> terrains = new LinkedHashMap<>();

    private Scene scene = Scene.EMPTY;
    private @Nullable SceneAssets assets;

    public static SceneUsage of(Scene scene) {
        SceneUsage usage = new SceneUsage();
        scene.actors().forEach(actor -> usage.count(actor, 1));
        usage.scene = scene;
        return usage;
    }

    /** Has all the looks and referrers of the scene, but not every user of a look, which is far quicker to find. */
    static SceneUsage sampling(Scene scene) {
        Set<Look> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Actor> samples = new ArrayList<>();
        for (Actor actor : scene.actors()) {
            if (addsTo(seen, actor)) {
                samples.add(actor.withParent(null));
            }
        }
        return of(Scene.of(samples).withEnvironment(scene.environment()));
    }

    private static boolean addsTo(Set<Look> seen, Actor actor) {
        boolean adds = false;
        for (Component component : actor.components()) {
            if (component instanceof Brush brush) {
                for (Face face : brush.faces()) {
                    adds |= seen.add(face.look());
                }
            } else {
                adds |= !(component instanceof Primitive primitive) || seen.add(primitive.look());
            }
        }
        return adds;
    }

    public void update(Scene current) {
        for (ActorChange change : current.changesSince(scene)) {
            Optional.ofNullable(change.before()).ifPresent(actor -> count(actor, -1));
            Optional.ofNullable(change.after()).ifPresent(actor -> count(actor, 1));
        }
        scene = current;
    }

    /** Counts the surfaces inside placed prefabs as these assets have them. Until then only overrides count. */
    public void follow(SceneAssets current) {
        if (!current.equals(assets)) {
            assets = current;
            for (ActorId id : List.copyOf(placedLooks.keySet())) {
                Actor actor = scene.actor(id).orElseThrow();
                countPlaced(actor, -1);
                countPlaced(actor, 1);
            }
        }
    }

    private void count(Actor actor, int step) {
        for (Component component : actor.components()) {
            if (component instanceof Brush brush) {
                direct.count(actor.id(), brush.faces(), step);
            } else if (component instanceof Surfaced surfaced && !(component instanceof PlacedPrefab)) {
                surfaced.looks().values().forEach(look -> direct.count(actor.id(), look, step));
            }
        }
        boolean places = actor.has(PlacedPrefab.class);
        if (places) {
            countPlaced(actor, step);
        }
        if (step < 0) {
            referrers.remove(actor.id());
            terrains.remove(actor.id());
        } else if (places || actor.has(ModelRenderer.class) || actor.has(Terrain.class)) {
            referrers.put(actor.id(), actor);
            if (actor.has(Terrain.class)) {
                terrains.put(actor.id(), actor);
            }
        }
    }

    private static void forEachDirectLook(Actor actor, BiConsumer<SurfaceId, Look> action) {
        actor.forEachLook((surface, look) -> {
            if (!isOverride(actor, surface)) {
                action.accept(surface, look);
            }
        });
    }

    private static boolean isOverride(Actor actor, SurfaceId surface) {
        return actor.components().get(surface.component()) instanceof PlacedPrefab;
    }

    private void countPlaced(Actor actor, int step) {
        Map<SurfaceId, Look> looks = step < 0
                ? Objects.requireNonNull(placedLooks.remove(actor.id()))
                : placedLooks.computeIfAbsent(actor.id(), id -> looksInside(actor));
        looks.values().forEach(look -> throughPrefabs.count(actor.id(), look, step));
    }

    private Map<SurfaceId, Look> looksInside(Actor actor) {
        Map<SurfaceId, Look> looks = new LinkedHashMap<>();
        if (assets != null) {
            for (Member member : Expansion.of(actor, assets).members()) {
                member.actor()
                        .forEachLook((surface, look) ->
                                looks.put(member.inLevel(surface.component(), surface.part()), look));
            }
        }
        actor.forEachLook((surface, look) -> {
            if (isOverride(actor, surface)) {
                looks.putIfAbsent(surface, look);
            }
        });
        return looks;
    }

    /** What the surfaces show, those inside prefabs too. A look may come twice. */
    public Stream<Look> shownLooks() {
        return Stream.concat(direct.looks().stream(), throughPrefabs.looks().stream());
    }

    /** Those that the scene stores itself. */
    Set<Look> looks() {
        Set<Look> looks = new LinkedHashSet<>(direct.looks());
        components(PlacedPrefab.class)
                .forEach(placed -> looks.addAll(placed.overrides().values()));
        return looks;
    }

    /** The actors of the scene that a check needs: the referrers, and one user of each look. */
    Scene samples() {
        Set<ActorId> kept = new HashSet<>(referrers.keySet());
        kept.addAll(direct.someUsers());
        return Scene.of(scene.inOrder(kept).stream()
                        .map(id -> scene.actor(id).orElseThrow().withParent(null))
                        .toArray(Actor[]::new))
                .withEnvironment(scene.environment());
    }

    /** The actors that show a model, a heightmap or a prefab. Only they can have orphans. */
    public Collection<Actor> referrers() {
        return Collections.unmodifiableCollection(referrers.values());
    }

    <T extends Component> Stream<T> components(Class<T> type) {
        return referrers.values().stream().flatMap(actor -> actor.componentsOf(type));
    }

    public Set<AssetRef> models() {
        return components(ModelRenderer.class)
                .map(ModelRenderer::model)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public Set<AssetRef> heightmaps() {
        return terrains.values().stream()
                .flatMap(actor -> actor.componentsOf(Terrain.class))
                .map(Terrain::heightmap)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The level names it whether or not it is switched on. */
    Optional<AssetRef> environmentImage() {
        return Optional.ofNullable(scene.environment().image().texture());
    }

    public Set<AssetRef> prefabs() {
        return components(PlacedPrefab.class)
                .map(PlacedPrefab::prefab)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** How many surfaces name each shared material. One that none names is left out. */
    public Map<AssetEntry, Integer> materialCounts(AssetRegistry registry) {
        Map<AssetEntry, Integer> counts = new HashMap<>(2 * direct.looks().size());
        direct.countMaterials(registry, counts);
        throughPrefabs.countMaterials(registry, counts);
        return counts;
    }

    /** The surfaces that name the material, in the level's order. */
    public List<SurfaceId> surfacesOf(AssetEntry material, AssetRegistry registry) {
        Set<Look> matching = Stream.concat(direct.looks().stream(), throughPrefabs.looks().stream())
                .filter(look -> LookTally.materialOf(look, registry).equals(Optional.of(material)))
                .collect(Collectors.toSet());
        List<SurfaceId> surfaces = new ArrayList<>();
        BiConsumer<SurfaceId, Look> keepMatch = (surface, look) -> {
            if (matching.contains(look)) {
                surfaces.add(surface);
            }
        };
        Stream.concat(direct.usersOf(matching::contains), throughPrefabs.usersOf(matching::contains))
                .distinct()
                .sorted(scene.order())
                .forEach(id -> {
                    forEachDirectLook(scene.actor(id).orElseThrow(), keepMatch);
                    placedLooks.getOrDefault(id, Map.of()).forEach(keepMatch);
                });
        return surfaces;
    }
}
