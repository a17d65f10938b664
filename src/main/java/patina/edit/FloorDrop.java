package patina.edit;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import patina.edit.pick.Picker;
import patina.geometry.Aabb;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.Transform;

/** Lowers actors until they rest on what is shown beneath them. Confined to the picker's thread. */
public record FloorDrop(Picker picker, SceneAssets assets) {
    /** Each costs a few dozen picks, and the window waits for them. */
    private static final int MOST_ACTORS = 256;

    private static final int RAYS_A_SIDE = 5;
    /** Of the footprint. A wall that the actor only touches is not a floor. */
    private static final double INSET = 0.01;

    private record Falling(Actor actor, Aabb bounds) {}

    /** Each falls with all that is under it, the lowest first, so that a stack stays a stack. */
    public Verdict drop(Scene scene, List<ActorId> actors) {
        List<ActorId> top = scene.hierarchy().topmost(actors);
        if (top.isEmpty() || top.size() > MOST_ACTORS) {
            return new Verdict.Blocked("Select 1 to " + MOST_ACTORS + " actors to drop. A group counts as one.");
        }
        List<Falling> falling = top.stream()
                .map(id -> new Falling(scene.actor(id).orElseThrow(), SceneBounds.ofFamily(scene, List.of(id), assets)))
                .sorted(Comparator.comparingDouble(each -> each.bounds().min().y()))
                .toList();
        Scene ground = ActorEdits.without(scene, top);
        Scene result = scene;
        boolean anyFloor = false;
        for (Falling each : falling) {
            OptionalDouble floor = floorUnder(each.bounds(), ground);
            anyFloor |= floor.isPresent();
            double rise = Math.rint((floor.orElse(each.bounds().min().y())
                                    - each.bounds().min().y())
                            * 1e6)
                    / 1e6;
            if (rise != 0) {
                result = ActorEdits.placed(
                        result, each.actor(), each.actor().transform().within(Transform.at(Vec3.Y.times(rise))));
            }
            for (ActorId id :
                    scene.hierarchy().withDescendants(List.of(each.actor().id()))) {
                ground = ground.with(result.actor(id).orElseThrow());
            }
        }
        String names = ActorEdits.describe(scene, top);
        if (result.equals(scene)) {
            return new Verdict.Blocked(
                    anyFloor
                            ? names + (top.size() == 1 ? " is" : " are") + " on the floor already."
                            : "There is nothing beneath " + names + " to rest on.");
        }
        return new Verdict.Accepted(names, "Drop to the floor", new Edit("Drop " + names + " to the floor", result));
    }

    /** Looks down from half way up, so that an actor that has sunk into the floor comes out of it. */
    private OptionalDouble floorUnder(Aabb bounds, Scene ground) {
        Vec3 size = bounds.max().minus(bounds.min());
        double from = bounds.centre().y();
        IntToDoubleFunction share = step -> INSET + (1 - 2 * INSET) * step / (RAYS_A_SIDE - 1);
        return IntStream.range(0, RAYS_A_SIDE * RAYS_A_SIDE)
                .mapToObj(i -> new Vec3(
                        bounds.min().x() + size.x() * share.applyAsDouble(i % RAYS_A_SIDE),
                        from,
                        bounds.min().z() + size.z() * share.applyAsDouble(i / RAYS_A_SIDE)))
                .flatMap(origin ->
                        picker.pick(ground, assets, Playheads.START, new Ray(origin, Vec3.Y.times(-1))).stream())
                .mapToDouble(hit -> from - hit.distance())
                .max();
    }
}
