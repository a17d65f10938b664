package patina.edit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.model.Draw;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Expansion;
import patina.scene.Look;
import patina.scene.Member;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.Site;
import patina.scene.SurfaceId;
import patina.scene.Surfaced;
import patina.scene.Terrain;

/** Finds the surfaces of actors, and gives them the names that cards, rows and history steps use. */
public final class Surfaces {
    private Surfaces() {}

    /** Every surface of one component: those that are drawn, then its orphans. */
    public static List<SurfaceId> of(Actor actor, int component, SceneAssets assets) {
        Set<String> parts = new LinkedHashSet<>();
        Component owner = actor.components().get(component);
        if (owner instanceof PlacedPrefab) {
            for (Member member : Expansion.of(actor, assets).members()) {
                for (int i = 0;
                        i < member.actor().components().size()
                                && member.origin().component() == component;
                        i++) {
                    of(member.actor(), i, assets).stream()
                            .map(inner -> member.inLevel(inner.component(), inner.part())
                                    .part())
                            .filter(part ->
                                    Site.in((Surfaced) owner, part, assets).isPresent())
                            .forEach(parts::add);
                }
            }
        } else if (owner instanceof ModelRenderer renderer) {
            assets.model(renderer.model())
                    .ifPresent(model -> renderer.draws(model).forEach(draw -> parts.add(draw.slotId())));
        }
        if (owner instanceof Surfaced surfaced) {
            parts.addAll(surfaced.looks().keySet());
        }
        return parts.stream()
                .map(part -> new SurfaceId(actor.id(), component, part))
                .toList();
    }

    /** The draw behind a slot. Empty for an orphan, and for a surface that is no slot. */
    public static Optional<Draw> drawOf(SurfaceId surface, Scene scene, SceneAssets assets) {
        return Site.of(surface, scene, assets).map(Site::draw);
    }

    /** What the surface stores, or inside a placed prefab what it has from there and from its override. */
    public static Look lookOf(SurfaceId surface, Scene scene, SceneAssets assets) {
        return Site.of(surface, scene, assets).map(Site::look).orElse(Look.EMPTY);
    }

    /** What the surface shows. */
    public static ResolvedMaterial materialOf(SurfaceId surface, Scene scene, SceneAssets assets) {
        Look look = lookOf(surface, scene, assets);
        return drawOf(surface, scene, assets)
                .filter(draw -> look.material() == null)
                .map(Draw::source)
                .orElseGet(() -> assets.resolve(look));
    }

    /** Such as "slot Wheels", "face 3 (top)", "Cube surface" or, inside a placed prefab, "Truck › slot Wheels". */
    public static String name(SurfaceId surface, Scene scene, SceneAssets assets) {
        Site site = Site.of(surface, scene, assets).orElseThrow();
        return Stream.concat(site.within().stream(), Stream.of(ownName(site, assets)))
                .collect(Collectors.joining(" › "));
    }

    private static String ownName(Site site, SceneAssets assets) {
        if (site.owner() instanceof ModelRenderer) {
            return "slot "
                    + site.model(assets)
                            .flatMap(model ->
                                    model.draw(site.part()).map(Draw::name).or(() -> model.retiredName(site.part())))
                            .orElse(site.part());
        }
        if (site.owner() instanceof Brush brush) {
            return "face " + site.part()
                    + brush.face(site.part())
                            .map(face -> " (" + side(face.plane().normal()) + ")")
                            .orElse("");
        }
        if (site.owner() instanceof Terrain) {
            return "Terrain surface";
        }
        return site.owner() instanceof Primitive primitive
                ? primitive.shape().label() + " surface"
                : "surface " + site.part();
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
