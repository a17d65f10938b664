package patina.edit.tool;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Camera;
import patina.scene.Hierarchy;
import patina.scene.Light;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.Surfaced;

/** Icons that stand for actors with no shape, such as lights and cameras. It follows edits by diffing. */
final class Markers {
    /** Pixels from a marker's middle within which a click is on it. */
    private static final double REACH = 11;

    /** The nearest that are looked at, since each costs a ray and more would bury the picture. */
    private static final int MOST_IN_PERSPECTIVE = 48;

    private static final int MOST_IN_PLAN = 1000;
    /** Square pixels. Markers that have less of the picture each shrink to dots. */
    private static final double ROOM = 80 * 80;

    private static final double DOT = 5;

    private static final int MOST_VIEWS = 8;
    /** Metres. A marker this near is the camera that is being looked through, or is in the way. */
    private static final double TOO_NEAR = 0.3;
    /** Metres that a marker may be sunk in a surface and still show. */
    private static final double SUNK = 0.1;

    private final Workbench bench;
    private final Map<ActorId, Actor> shapeless = new HashMap<>();
    /** For each view, until the level changes: the pointer moves far more often than either. */
    private final Map<List<Object>, List<Actor>> inView = new HashMap<>();

    private Scene followed = Scene.EMPTY;
    private Scene recorded = Scene.EMPTY;
    private Set<ActorId> leftOut = Set.of();
    private List<ActorId> selected = List.of();
    private Set<ActorId> lit = Set.of();

    Markers(Workbench bench) {
        this.bench = bench;
    }

    private static boolean isShapeless(Actor actor) {
        return !actor.has(Surfaced.class) && !actor.has(PlacedPrefab.class);
    }

    /** Whether there is nothing to see of the actor but its members. */
    static boolean isBareGroup(Actor actor, Hierarchy hierarchy) {
        return hierarchy.isGroup(actor.id()) && !actor.has(Light.class) && !actor.has(Camera.class);
    }

    Optional<ActorId> at(Pointer pointer) {
        ToDoubleFunction<Actor> pixels =
                actor -> pointer.pixelsTo(actor.transform().translation());
        List<Actor> shown = shown(pointer.lens());
        double reach = areCrowded(shown, pointer.lens()) ? DOT : REACH;
        return shown.stream()
                .filter(actor -> pixels.applyAsDouble(actor) <= reach)
                .min(Comparator.comparingDouble(pixels))
                .map(Actor::id);
    }

    void draw(Drawing drawing, Lens lens) {
        List<Actor> shown = shown(lens);
        if (!selected.equals(bench.document().selection().actors())) {
            selected = bench.document().selection().actors();
            lit = Set.copyOf(selected);
        }
        for (Actor actor : shown) {
            Vec3 at = actor.transform().translation();
            boolean isSelected = lit.contains(actor.id());
            if (areCrowded(shown, lens) && !(isSelected && lit.size() == 1)) {
                drawing.add(new Mark.Handle(
                        at, isSelected ? Ink.SELECTED : actor.has(Light.class) ? Ink.HOT : Ink.ACCENT, true, DOT));
            } else {
                drawing.add(new Mark.Icon(at, actor, isSelected ? Ink.SELECTED : Ink.PLAIN));
            }
        }
        if (selected.size() == 1 && bench.settings().markers()) {
            followed.actor(selected.get(0))
                    .filter(actor -> distanceTo(actor, lens) > TOO_NEAR)
                    .ifPresent(actor -> Reach.draw(actor, drawing, lens));
        }
    }

    private static boolean areCrowded(List<Actor> shown, Lens lens) {
        return shown.size() * ROOM > lens.width() * lens.height();
    }

    private List<Actor> shown(Lens lens) {
        for (ActorChange change : bench.document().shown().changesSince(followed)) {
            Actor after = change.after();
            if (shapeless.remove(change.id()) != null) {
                inView.clear();
            }
            if (after != null && isShapeless(after)) {
                shapeless.put(after.id(), after);
                inView.clear();
            }
        }
        followed = bench.document().shown();
        // What covers a marker is picked in the recorded level, so the preview of a shape changes nothing.
        if (inView.size() > MOST_VIEWS
                || !recorded.equals(bench.document().scene())
                || !leftOut.equals(bench.document().leftOut())) {
            recorded = bench.document().scene();
            leftOut = bench.document().leftOut();
            inView.clear();
        }
        return bench.settings().markers()
                ? inView.computeIfAbsent(List.of(lens.viewpoint(), lens.width(), lens.height()), key -> find(lens))
                : List.of();
    }

    private List<Actor> find(Lens lens) {
        Hierarchy hierarchy = followed.hierarchy();
        return shapeless.values().stream()
                .filter(actor ->
                        isInPicture(actor.transform().translation(), lens) && distanceTo(actor, lens) > TOO_NEAR)
                .filter(actor -> !isBareGroup(actor, hierarchy))
                .filter(actor -> bench.document().isShown(actor.id()))
                .sorted(Comparator.comparingDouble(actor -> distanceTo(actor, lens)))
                .limit(lens.isOrthographic() ? MOST_IN_PLAN : MOST_IN_PERSPECTIVE)
                .filter(actor -> lens.isOrthographic() || !isCovered(actor, lens))
                .toList();
    }

    private static boolean isInPicture(Vec3 point, Lens lens) {
        Vec3 pixel = lens.project(point);
        return lens.isInFront(point)
                && pixel.x() >= 0
                && pixel.x() <= lens.width()
                && pixel.y() >= 0
                && pixel.y() <= lens.height();
    }

    private boolean isCovered(Actor actor, Lens lens) {
        return bench.aim(new Ray(
                        lens.viewpoint().position(),
                        lens.sightTo(actor.transform().translation())))
                .hit()
                .filter(hit -> hit.distance() < distanceTo(actor, lens) - SUNK)
                .isPresent();
    }

    private static double distanceTo(Actor actor, Lens lens) {
        return actor.transform()
                .translation()
                .minus(lens.viewpoint().position())
                .length();
    }
}
