package patina.scene;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import patina.material.ResolvedMaterial;

/** Reads and changes the looks of many surfaces at once. */
public final class SurfaceLooks {
    private SurfaceLooks() {}

    /** What the actors store. An override of a texture alone is left out, since its material is the prefab's. */
    public static Map<SurfaceId, Look> storedBy(List<Actor> actors) {
        Map<SurfaceId, Look> looks = new LinkedHashMap<>();
        for (Actor actor : actors) {
            actor.forEachLook((surface, look) -> {
                if (look.material() != null || !(actor.components().get(surface.component()) instanceof PlacedPrefab)) {
                    looks.put(surface, look);
                }
            });
        }
        return looks;
    }

    /** What the actors store, and what the surfaces inside the prefabs that they place show. */
    public static Map<SurfaceId, Look> shownBy(List<Actor> actors, SceneAssets assets) {
        Map<SurfaceId, Look> looks = storedBy(actors);
        actors.stream()
                .filter(actor -> actor.has(PlacedPrefab.class))
                .flatMap(actor -> Expansion.of(actor, assets).members().stream())
                .forEach(member -> member.actor().forEachLook((inner, look) -> {
                    // The checker that stands in for a missing prefab is no surface of the level.
                    if (!(look.material() instanceof ResolvedMaterial)) {
                        looks.put(member.inLevel(inner.component(), inner.part()), look);
                    }
                }));
        return looks;
    }

    /** What one surface shows. Empty for a slot that shows its model's own material, which no look stands for. */
    public static Optional<Look> chosenFor(SurfaceId surface, Scene scene, SceneAssets assets) {
        if (scene.owner(surface).orElse(null) instanceof Brush brush) {
            return brush.face(surface.part()).map(Face::look);
        }
        return Site.of(surface, scene, assets)
                .filter(site -> site.draw() == null || site.look().material() != null)
                .map(Site::look);
    }

    /** The surfaces must exist. A slot takes only the material of its look. */
    public static Scene with(Scene scene, Map<SurfaceId, Look> looks) {
        Map<ActorId, Actor> changed = new HashMap<>();
        looks.forEach((surface, look) -> {
            Actor actor = changed.computeIfAbsent(
                    surface.actor(), id -> scene.actor(id).orElseThrow());
            Surfaced owner = (Surfaced) actor.components().get(surface.component());
            Look stored = owner instanceof ModelRenderer ? look.withTexture(null) : look;
            changed.put(actor.id(), actor.withComponent(surface.component(), owner.withLook(surface.part(), stored)));
        });
        Scene result = scene;
        for (Actor actor : changed.values()) {
            result = result.with(actor);
        }
        return result;
    }
}
