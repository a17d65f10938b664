package patina.probe;

import java.util.ArrayList;
import java.util.List;
import patina.material.ResolvedMaterial;
import patina.render.DrawPlan;
import patina.scene.Actor;
import patina.scene.Component;
import patina.scene.Expansion;
import patina.scene.Member;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.Site;
import patina.scene.StaticRenderer;
import patina.scene.SurfaceId;

/**
 * One surface under the probe.
 *
 * @param owner the actor of the level
 * @param actor the one that has the surface, in world space: the owner, or a member of a prefab that it places
 * @param id what the level calls the surface
 */
record Subject(Actor owner, Actor actor, SurfaceId id, DrawPlan.Item item) {
    /** With the draws that a renderer has removed, so that the probe can say so. */
    static List<Subject> allOf(Actor owner, SceneAssets assets) {
        List<Subject> subjects = new ArrayList<>();
        for (DrawPlan.Item item : DrawPlan.itemsOf(withEveryDraw(owner), assets)) {
            subjects.add(new Subject(owner, owner, item.id(), item));
        }
        for (Member member : membersOf(owner, assets)) {
            for (DrawPlan.Item item : DrawPlan.itemsOf(withEveryDraw(member.actor()), assets)) {
                SurfaceId id = member.inLevel(item.id().component(), item.id().part());
                subjects.add(new Subject(owner, member.actor(), id, item));
            }
        }
        return subjects;
    }

    static List<Member> membersOf(Actor owner, SceneAssets assets) {
        return owner.has(PlacedPrefab.class) ? Expansion.of(owner, assets).members() : List.of();
    }

    private static Actor withEveryDraw(Actor actor) {
        return !actor.has(StaticRenderer.class)
                ? actor
                : actor.withComponents(actor.components().stream()
                        .map(each -> each instanceof StaticRenderer fixed
                                ? new StaticRenderer(fixed.model(), fixed.slots())
                                : each)
                        .toList());
    }

    Component component() {
        return actor.components().get(item.id().component());
    }

    ResolvedMaterial material() {
        return item.material();
    }

    /** Whether it is the checkered cube that stands for a missing model or prefab. */
    boolean isStandIn(Scene scene, SceneAssets assets) {
        return material().unresolved()
                && !Site.of(id, scene, assets).map(Site::isPresent).orElse(false);
    }

    /** Such as "Truck" or, inside a placed prefab, "Yard › Truck". */
    String actorName() {
        return owner.id().equals(actor.id()) ? owner.name() : owner.name() + " › " + actor.name();
    }
}
