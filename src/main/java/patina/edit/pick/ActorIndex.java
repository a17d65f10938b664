package patina.edit.pick;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.geometry.Aabb;
import patina.geometry.Bvh;
import patina.geometry.Ray;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.ModelRenderer;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.StaticRenderer;
import patina.scene.Terrain;

/**
 * Narrows a ray down to the actors near it. Brushes, primitives and models at rest are in a tree. Actors that have moved
 * since it was built, and those whose bounds follow a pose or an image or are not known, are always offered.
 */
final class ActorIndex {
    private static final int MOVES_BEFORE_REBUILD = 512;

    private final Set<ActorId> moved = new HashSet<>();
    private final Set<ActorId> unbounded = new HashSet<>();

    /** What the bounds of static renderers were taken from. */
    private final Map<AssetRef, Optional<Model>> models = new HashMap<>();

    private List<ActorId> inTree = List.of();
    private Bvh tree = new Bvh(new float[0]);
    private Scene scene = Scene.EMPTY;
    private @Nullable SceneAssets modelsFrom;

    void update(Scene current, SceneAssets assets) {
        if (!assets.equals(modelsFrom)) {
            modelsFrom = assets;
            followModels(assets);
        }
        if (current.size() > scene.size() + MOVES_BEFORE_REBUILD) {
            rebuild(current, assets);
        }
        for (ActorChange change : current.changesSince(scene)) {
            Actor before = change.before();
            Actor after = change.after();
            boolean wasUnbounded = unbounded.remove(change.id());
            if (after == null) {
                moved.remove(change.id());
            } else if (isUnbounded(after, assets)) {
                unbounded.add(after.id());
            } else if (before == null || wasUnbounded || !bounds(before, assets).equals(bounds(after, assets))) {
                moved.add(after.id());
            }
        }
        scene = current;
        if (moved.size() > MOVES_BEFORE_REBUILD) {
            rebuild(current, assets);
        }
    }

    /** Counts as moved the actors whose model has been reloaded, has come or has gone. */
    private void followModels(SceneAssets assets) {
        Set<AssetRef> changed = models.entrySet().stream()
                .filter(known -> !assets.model(known.getKey()).equals(known.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        if (!changed.isEmpty()) {
            models.keySet().removeAll(changed);
            scene.forEach(actor -> {
                if (actor.has(StaticRenderer.class)
                        && actor.componentsOf(StaticRenderer.class).anyMatch(each -> changed.contains(each.model()))) {
                    unbounded.remove(actor.id());
                    (isUnbounded(actor, assets) ? unbounded : moved).add(actor.id());
                }
            });
        }
    }

    private boolean isUnbounded(Actor actor, SceneAssets assets) {
        boolean found = false;
        for (Component component : actor.components()) {
            found |= component instanceof StaticRenderer fixed
                    ? models.computeIfAbsent(fixed.model(), assets::model).isEmpty()
                    : component instanceof ModelRenderer || component instanceof Terrain;
        }
        return found;
    }

    private static Aabb bounds(Actor actor, SceneAssets assets) {
        return SceneBounds.of(actor, assets, Playheads.START);
    }

    private void rebuild(Scene current, SceneAssets assets) {
        moved.clear();
        unbounded.clear();
        models.clear();
        List<ActorId> ids = new ArrayList<>(current.size());
        float[] boxes = new float[6 * current.size()];
        for (Actor actor : current.actors()) {
            if (isUnbounded(actor, assets)) {
                unbounded.add(actor.id());
            } else {
                addBox(actor.id(), bounds(actor, assets), ids, boxes);
            }
        }
        scene = current;
        inTree = ids;
        tree = new Bvh(Arrays.copyOf(boxes, 6 * ids.size()));
    }

    private static void addBox(ActorId id, Aabb bounds, List<ActorId> ids, float[] boxes) {
        if (!bounds.isEmpty()) {
            for (int axis = 0; axis < 3; axis++) {
                boxes[6 * ids.size() + axis] = (float) bounds.min().get(axis);
                boxes[6 * ids.size() + 3 + axis] = (float) bounds.max().get(axis);
            }
            ids.add(id);
        }
    }

    /** Every actor that the ray may meet, at any distance. */
    List<Actor> along(Ray ray) {
        Set<ActorId> near = new LinkedHashSet<>(moved);
        near.addAll(unbounded);
        tree.cast(ray, Double.MAX_VALUE, (item, limit) -> {
            near.add(inTree.get(item));
            return limit;
        });
        return near.stream().flatMap(id -> scene.actor(id).stream()).toList();
    }

    /** Offers the cast every actor that could be nearer than what it has hit so far. */
    void offerTo(RayCast cast) {
        Stream.concat(moved.stream(), unbounded.stream())
                .forEach(id -> scene.actor(id).ifPresent(cast::test));
        tree.cast(cast.ray(), cast.limit(), (item, limit) -> {
            scene.actor(inTree.get(item)).ifPresent(cast::test);
            return cast.limit();
        });
    }
}
