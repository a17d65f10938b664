package patina.project;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import patina.asset.AssetEntry;
import patina.asset.AssetRegistry;
import patina.material.MaterialRef;
import patina.scene.Hierarchy;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;

/** Some surfaces, sorted by their material. A material is given as a look with no texture: see {@link #materialOf}. */
public final class MaterialUses {
    private final Map<Look, Map<SurfaceId, Look>> byMaterial = new LinkedHashMap<>();
    private final AssetRegistry registry;

    public MaterialUses(Map<SurfaceId, Look> looks, AssetRegistry registry) {
        this.registry = registry;
        Map<Look, Look> materials = new HashMap<>();
        looks.forEach((surface, look) -> byMaterial
                .computeIfAbsent(
                        materials.computeIfAbsent(look, unseen -> materialOf(look, registry)),
                        material -> new LinkedHashMap<>())
                .put(surface, look));
    }

    /** Those that a level or a prefab stores itself, on the actors that are not locked. */
    public static MaterialUses storedIn(Scene scene, AssetRegistry registry) {
        Hierarchy hierarchy = scene.hierarchy();
        return new MaterialUses(
                SurfaceLooks.storedBy(scene.actors().stream()
                        .filter(actor -> !hierarchy.isLocked(actor.id()))
                        .toList()),
                registry);
    }

    /** One value for all the looks that have the same material, however they spell the reference to it. */
    public static Look materialOf(Look look, AssetRegistry registry) {
        return look.material() instanceof MaterialRef shared
                ? Look.of(new MaterialRef(registry.canonical(shared.asset())))
                : look.withTexture(null);
    }

    /** How many surfaces have each material. */
    public Map<Look, Integer> counts() {
        Map<Look, Integer> counts = new LinkedHashMap<>();
        byMaterial.forEach((material, surfaces) -> counts.put(material, surfaces.size()));
        return counts;
    }

    public Set<SurfaceId> surfacesOf(Look material) {
        return usesOf(material).keySet();
    }

    /** The scene that these surfaces are of, with one material for another. UVs and dropped textures stay. */
    public Scene replaced(Scene scene, Look from, AssetEntry to) {
        Look replacement = Look.of(new MaterialRef(to.ref()));
        Map<SurfaceId, Look> changed = new HashMap<>();
        usesOf(from).forEach((surface, look) -> changed.put(surface, replacement.withTexture(look.texture())));
        return SurfaceLooks.with(scene, changed);
    }

    private Map<SurfaceId, Look> usesOf(Look material) {
        return byMaterial.getOrDefault(materialOf(material, registry), Map.of());
    }
}
