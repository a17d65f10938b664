package patina.edit;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import patina.geometry.Aabb;
import patina.geometry.Bvh;
import patina.geometry.Ray;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.ModelRenderer;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.Terrain;

/**
 * Narrows a ray down to the actors near it. Brushes and primitives are in a tree. Actors that have moved since it was
 * built, and models and terrains, whose bounds change with their pose or file, are always offered.
 */
final class ActorIndex {
    private static final int MOVES_BEFORE_REBUILD = 512;

    private final Set<ActorId> moved = new HashSet<>();
    private final Set<ActorId> withModel = new HashSet<>();
    private List<ActorId> inTree = List.of();
    private Bvh tree = new Bvh(new float[0]);
    private Scene scene = Scene.EMPTY;

    void update(Scene current, SceneAssets assets) {
        for (ActorChange change : current.changesSince(scene)) {
            Actor before = change.before();
            Actor after = change.after();
            withModel.remove(change.id());
            if (after != null && followsAsset(after)) {
                withModel.add(after.id());
            } else if (after != null && (before == null || hasMoved(before, after, assets))) {
                moved.add(after.id());
            }
        }
        scene = current;
        if (moved.size() > MOVES_BEFORE_REBUILD) {
            rebuild(assets);
        }
    }

    private static boolean followsAsset(Actor actor) {
        return actor.has(ModelRenderer.class) || actor.has(Terrain.class);
    }

    private static boolean hasMoved(Actor before, Actor after, SceneAssets assets) {
        return followsAsset(before)
                || !SceneBounds.of(before, assets, Playheads.START)
                        .equals(SceneBounds.of(after, assets, Playheads.START));
    }

    private void rebuild(SceneAssets assets) {
        List<ActorId> ids = new ArrayList<>();
        FloatBuffer boxes = FloatBuffer.allocate(6 * scene.size());
        for (Actor actor : scene.actors()) {
            Aabb bounds = withModel.contains(actor.id()) ? Aabb.EMPTY : SceneBounds.of(actor, assets, Playheads.START);
            if (!bounds.isEmpty()) {
                ids.add(actor.id());
                Stream.of(bounds.min(), bounds.max())
                        .forEach(corner -> boxes.put((float) corner.x())
                                .put((float) corner.y())
                                .put((float) corner.z()));
            }
        }
        inTree = ids;
        tree = new Bvh(Arrays.copyOf(boxes.array(), boxes.position()));
        moved.clear();
    }

    /** Every actor that the ray may meet, at any distance. */
    List<Actor> along(Ray ray) {
        Set<ActorId> near = new LinkedHashSet<>(moved);
        near.addAll(withModel);
        tree.cast(ray, Double.MAX_VALUE, (item, limit) -> {
            near.add(inTree.get(item));
            return limit;
        });
        return near.stream().flatMap(id -> scene.actor(id).stream()).toList();
    }

    /** Offers the cast every actor that could be nearer than what it has hit so far. */
    void offerTo(RayCast cast) {
        Stream.concat(moved.stream(), withModel.stream())
                .forEach(id -> scene.actor(id).ifPresent(cast::test));
        tree.cast(cast.ray(), cast.limit(), (item, limit) -> {
            scene.actor(inTree.get(item)).ifPresent(cast::test);
            return cast.limit();
        });
    }
}
