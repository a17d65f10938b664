package patina.edit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.model.Draw;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SurfaceId;
import patina.scene.Surfaced;

/** Finds the surfaces of actors, and gives them the names that cards, rows and history steps use. */
public final class Surfaces {
    private Surfaces() {}

    /** Every surface of one component. For a renderer: the slots of its model, then its orphans. */
    public static List<SurfaceId> of(Actor actor, int component, SceneAssets assets) {
        Set<String> parts = new LinkedHashSet<>();
        if (actor.components().get(component) instanceof ModelRenderer renderer) {
            assets.model(renderer.model()).ifPresent(model -> model.draws().forEach(draw -> parts.add(draw.slotId())));
        }
        if (actor.components().get(component) instanceof Surfaced surfaced) {
            parts.addAll(surfaced.looks().keySet());
        }
        return parts.stream()
                .map(part -> new SurfaceId(actor.id(), component, part))
                .toList();
    }

    /** The draw behind a slot. Empty for an orphan, and for a surface that is no slot. */
    public static Optional<Draw> drawOf(SurfaceId surface, Scene scene, SceneAssets assets) {
        return scene.owner(surface)
                .flatMap(owner ->
                        owner instanceof ModelRenderer renderer ? assets.model(renderer.model()) : Optional.empty())
                .flatMap(model -> model.draw(surface.part()));
    }

    public static boolean isSlot(SurfaceId surface, Scene scene) {
        return scene.owner(surface).filter(ModelRenderer.class::isInstance).isPresent();
    }

    /** What the surface shows. */
    public static ResolvedMaterial materialOf(SurfaceId surface, Scene scene, SceneAssets assets) {
        Look look = scene.look(surface);
        return drawOf(surface, scene, assets)
                .filter(draw -> look.material() == null)
                .map(Draw::source)
                .orElseGet(() -> assets.resolve(look));
    }

    /** Such as "slot Wheels", "face 3 (top)" or "Cube surface". */
    public static String name(SurfaceId surface, Scene scene, SceneAssets assets) {
        Surfaced owner = scene.owner(surface).orElseThrow();
        if (owner instanceof Primitive primitive) {
            return primitive.shape().label() + " surface";
        }
        if (owner instanceof Brush brush) {
            return "face " + surface.part() + " ("
                    + side(brush.face(surface.part()).orElseThrow().plane().normal()) + ")";
        }
        return drawOf(surface, scene, assets)
                .map(draw -> "slot " + draw.name())
                .orElse("orphaned slot " + surface.part());
    }

    /** Such as "Truck › slot Wheels". */
    public static String fullName(SurfaceId surface, Scene scene, SceneAssets assets) {
        return scene.actor(surface.actor()).orElseThrow().name() + " › " + name(surface, scene, assets);
    }

    private static String side(Vec3 normal) {
        int axis = normal.dominantAxis();
        return List.of("right", "left", "top", "bottom", "front", "back")
                .get(2 * axis + (normal.get(axis) < 0 ? 1 : 0));
    }
}
