package patina.interchange.glb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Expansion;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.Transform;

/**
 * An actor that is not hidden, in world space, with its children and the members of its prefabs under it.
 *
 * @param scene the level or the prefab that holds it
 */
record ShownActor(Actor actor, Scene scene, List<ShownActor> children) {
    /** The actors at the top of the level. A prefab that is missing or cannot be expanded has no members. */
    static List<ShownActor> treeOf(Scene scene, SceneAssets assets) {
        return topOf(scene, UnaryOperator.identity(), assets, false);
    }

    private static List<ShownActor> topOf(
            Scene scene, UnaryOperator<Transform> toWorld, SceneAssets assets, boolean inPrefab) {
        return scene.actors().stream()
                .filter(actor ->
                        !actor.hidden() && scene.hierarchy().parent(actor.id()).isEmpty())
                .map(actor -> of(actor, scene, toWorld, assets, inPrefab))
                .toList();
    }

    private static ShownActor of(
            Actor actor, Scene scene, UnaryOperator<Transform> toWorld, SceneAssets assets, boolean inPrefab) {
        Transform world = toWorld.apply(actor.transform());
        List<ShownActor> children = new ArrayList<>();
        for (PlacedPrefab placed : actor.componentsOf(PlacedPrefab.class).toList()) {
            // The outermost prefab's expansion has been through those inside it.
            if (inPrefab
                    || Expansion.of(actor.withComponents(List.of(placed)), assets)
                            .fault()
                            .isEmpty()) {
                assets.prefab(placed.prefab())
                        .ifPresent(file -> children.addAll(
                                topOf(placed.over(file.scene()), inner -> inner.within(world), assets, true)));
            }
        }
        for (ActorId id : scene.hierarchy().children(actor.id())) {
            Actor child = scene.actor(id).orElseThrow();
            if (!child.hidden()) {
                children.add(of(child, scene, toWorld, assets, inPrefab));
            }
        }
        return new ShownActor(actor.withTransform(world), scene, children);
    }
}
