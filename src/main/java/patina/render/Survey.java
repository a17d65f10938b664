package patina.render;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import patina.material.ResolvedMaterial;
import patina.render.stage.DrawnSurface;
import patina.render.stage.Feature;
import patina.render.stage.Features;
import patina.render.stage.PlacedLight;
import patina.render.stage.Shading;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Environment;
import patina.scene.Face;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SceneAssets;

/**
 * What a scene has that decides its programs.
 *
 * @param surfaces one of each kind, as far as programs can tell them apart
 */
record Survey(List<DrawnSurface> surfaces, Environment environment, List<PlacedLight> lights, SceneAssets assets) {
    static Survey of(FrameRequest request) {
        return of(request.scene(), request.assets(), actor -> true);
    }

    /** Of an expanded scene, with the surfaces of some actors only. */
    static Survey of(Scene scene, SceneAssets assets, Predicate<Actor> included) {
        // Most of a level's surfaces share a few resolved materials, which are slow to hash.
        IdentityHashMap<ResolvedMaterial, Set<Set<Feature>>> seen = new IdentityHashMap<>();
        Map<List<Object>, DrawnSurface> kinds = new LinkedHashMap<>();
        Set<Look> onBrushes = new HashSet<>();
        scene.forEach(actor -> {
            if (addsNothing(actor, onBrushes) || !included.test(actor)) {
                return;
            }
            for (DrawnSurface surface : DrawnSurface.allOf(actor, assets)) {
                if (seen.computeIfAbsent(surface.material(), unseen -> new HashSet<>())
                                .add(surface.geometry())
                        || surface.draw() != null) {
                    kinds.putIfAbsent(kindOf(surface), surface);
                }
            }
        });
        return new Survey(List.copyOf(kinds.values()), scene.environment(), lightsOf(scene), assets);
    }

    /** Whether it is a lone brush with no look but those of earlier ones. Notes its looks. */
    private static boolean addsNothing(Actor actor, Set<Look> onBrushes) {
        if (actor.components().size() != 1 || !(actor.components().get(0) instanceof Brush brush)) {
            return false;
        }
        boolean known = true;
        for (Face face : brush.faces()) {
            known &= !onBrushes.add(face.look());
        }
        return known;
    }

    private static List<Object> kindOf(DrawnSurface surface) {
        return List.of(kindOf(surface.material()), surface.geometry(), surface.deforms());
    }

    /** Equal for materials that need the same programs on any geometry. */
    static List<Object> kindOf(ResolvedMaterial material) {
        ResolvedMaterial drawable = Features.drawable(material);
        return List.of(Features.ofMaterial(drawable), Shading.of(drawable, Set.of()), Rehearsal.mannerOf(drawable));
    }

    /** The enabled ones. */
    static List<PlacedLight> lightsOf(Scene scene) {
        return scene.actors().stream()
                .flatMap(actor -> actor.componentsOf(Light.class)
                        .filter(Light::enabled)
                        .map(light -> PlacedLight.of(light, actor.transform())))
                .toList();
    }
}
