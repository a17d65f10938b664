package patina.scene;

import java.util.Collection;
import java.util.List;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;

/** The space that actors take up in the world. */
public final class SceneBounds {
    private SceneBounds() {}

    /** The bounds of what the actor shows; empty for a light or a camera. */
    public static Aabb of(Actor actor, SceneAssets assets, Playheads playheads) {
        Aabb local = Aabb.EMPTY;
        for (Component component : actor.components()) {
            if (component instanceof Primitive primitive) {
                local = local.union(primitive.shape().mesh().bounds());
            } else if (component instanceof Terrain terrain) {
                local = local.union(terrain.field(assets).bounds());
            } else if (component instanceof Brush brush) {
                local = local.union(brush.solid().bounds());
            } else if (component instanceof ModelRenderer renderer) {
                local = local.union(assets.model(renderer.model())
                        .map(model ->
                                renderer.pose(model, playheads.of(actor.id())).bounds(renderer.draws(model)))
                        .orElse(Aabb.EMPTY));
            }
        }
        Aabb world = local.transformed(actor.transform().matrix());
        if (actor.has(PlacedPrefab.class)) {
            for (Member member : Expansion.of(actor, assets).members()) {
                world = world.union(of(member.actor(), assets, playheads));
            }
        }
        return world;
    }

    /** Of those actors and all that is under them. A light or a camera counts as a point, and a group as nothing. */
    public static Aabb ofFamily(Scene scene, Collection<ActorId> actors, SceneAssets assets) {
        Aabb all = Aabb.EMPTY;
        for (ActorId id : scene.hierarchy().withDescendants(actors)) {
            Actor actor = scene.actor(id).orElseThrow();
            Aabb own = of(actor, assets, Playheads.START);
            all = own.isEmpty() && !scene.hierarchy().isGroup(id)
                    ? all.including(actor.transform().translation())
                    : all.union(own);
        }
        return all;
    }

    /** The first camera of a level, or else a view from the front right that holds all of it. */
    public static Viewpoint openingView(Scene scene, SceneAssets assets, double aspect) {
        List<Actor> actors = scene.actors();
        return actors.stream()
                .filter(actor -> actor.has(Camera.class))
                .flatMap(actor -> actor.componentsOf(Camera.class).map(camera -> camera.viewFrom(actor.transform())))
                .findFirst()
                .orElseGet(() -> {
                    Aabb all = actors.stream()
                            .map(actor -> of(actor, assets, Playheads.START))
                            .reduce(Aabb.EMPTY, Aabb::union);
                    return new Viewpoint(Vec3.ZERO, new Vec3(-25, 30, 0), Camera.DEFAULT.fovYDegrees())
                            .framing(all.isEmpty() ? Aabb.around(Vec3.ZERO, 3) : all, aspect);
                });
    }
}
