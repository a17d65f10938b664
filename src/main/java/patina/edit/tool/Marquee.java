package patina.edit.tool;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Hierarchy;
import patina.scene.Light;
import patina.scene.Scene;
import patina.scene.SceneBounds;

/** A box dragged over the picture. It selects what lies wholly inside, at any depth, unless it is hidden or locked. */
final class Marquee implements Gesture {
    /** Actors that get a dot while the box is open. The count covers all. */
    private static final int MOST_DOTTED = 300;

    private final Workbench bench;
    private final Pointer press;
    /** Where the box began, in the world, so that it holds on to the level if the camera moves. */
    private final Vec3 anchor;

    private Pointer pointer;
    /** Sorted by their left edges, so that a move looks only at those that start within the box's width. */
    private List<Footprint> footprints;

    private List<Footprint> inside = List.of();

    /** An actor's extent in pixels. */
    private record Footprint(ActorId actor, Aabb pixels) {}

    Marquee(Workbench bench, Pointer press) {
        this.bench = bench;
        this.press = press;
        pointer = press;
        anchor = press.aim().point();
        footprints = footprintsIn(press.lens());
    }

    @Override
    public Outcome drag(Pointer now) {
        if (!now.lens().viewpoint().equals(pointer.lens().viewpoint())) {
            footprints = footprintsIn(now.lens());
        }
        pointer = now;
        Aabb box = box();
        Footprint edge = new Footprint(new ActorId(0), box);
        int first = Collections.binarySearch(
                footprints,
                edge,
                (one, key) -> one.pixels().min().x() < key.pixels().min().x() ? -1 : 1);
        inside = footprints.subList(-first - 1, footprints.size()).stream()
                .takeWhile(each -> each.pixels().min().x() <= box.max().x())
                .filter(each -> each.pixels().max().x() <= box.max().x()
                        && each.pixels().min().y() >= box.min().y()
                        && each.pixels().max().y() <= box.max().y())
                .toList();
        return Outcome.NOTHING;
    }

    @Override
    public void released(Pointer last) {
        LevelDocument document = bench.document();
        Set<ActorId> chosen = new LinkedHashSet<>();
        if (press.modifiers().control() || last.modifiers().control()) {
            chosen.addAll(document.selection().actors());
        }
        inside.stream().map(Footprint::actor).sorted(document.scene().order()).forEach(chosen::add);
        document.select(new Selection(List.copyOf(chosen), null));
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        if (!lens.viewpoint().equals(pointer.lens().viewpoint())) {
            return;
        }
        Vec3 low = box().min();
        Vec3 high = box().max();
        List<Vec3> corners = Stream.of(low, low.with(0, high.x()), high, low.with(1, high.y()))
                .map(this::inWorld)
                .toList();
        drawing.add(new Mark.Fill(corners, Ink.ACCENT, 0.12));
        drawing.outline(corners, Ink.ACCENT);
        inside.stream()
                .limit(MOST_DOTTED)
                .forEach(each ->
                        drawing.add(new Mark.Handle(inWorld(each.pixels().centre()), Ink.SELECTED, true, 6)));
        if (!inside.isEmpty()) {
            drawing.label(
                    inWorld(new Vec3(pointer.x() + 26, pointer.y() + 26, 0)),
                    Integer.toString(inside.size()),
                    Ink.SELECTED);
        }
    }

    private Aabb box() {
        Vec3 start =
                pointer.lens().isInFront(anchor) ? pointer.lens().project(anchor) : new Vec3(press.x(), press.y(), 0);
        return Aabb.EMPTY.including(start).including(new Vec3(pointer.x(), pointer.y(), 0));
    }

    private Vec3 inWorld(Vec3 pixel) {
        Lens lens = pointer.lens();
        return lens.viewpoint()
                .rayThrough(pixel.x(), pixel.y(), lens.width(), lens.height())
                .at(1);
    }

    private List<Footprint> footprintsIn(Lens lens) {
        Scene scene = bench.document().scene();
        Hierarchy hierarchy = scene.hierarchy();
        List<Footprint> found = new ArrayList<>();
        for (Actor actor : scene.actors()) {
            boolean isBareGroup = hierarchy.isGroup(actor.id()) && !actor.has(Light.class) && !actor.has(Camera.class);
            if (!isBareGroup && bench.document().isShown(actor.id()) && !hierarchy.isLocked(actor.id())) {
                List<Vec3> corners = cornersOf(actor);
                if (corners.stream().allMatch(lens::isInFront)) {
                    Aabb pixels = Aabb.EMPTY;
                    for (Vec3 corner : corners) {
                        pixels = pixels.including(lens.project(corner));
                    }
                    found.add(new Footprint(actor.id(), pixels));
                }
            }
        }
        found.sort(Comparator.comparingDouble(each -> each.pixels().min().x()));
        return found;
    }

    /** Those of its brushes, or else of its bounds, or else just its origin. */
    private List<Vec3> cornersOf(Actor actor) {
        Matrix4d toWorld = actor.transform().matrix();
        List<Vec3> corners = new ArrayList<>();
        actor.componentsOf(Brush.class)
                .forEach(brush -> brush.solid()
                        .polygons()
                        .forEach(
                                polygon -> polygon.forEach(corner -> corners.add(corner.transformedAsPoint(toWorld)))));
        Aabb bounds = corners.isEmpty() ? SceneBounds.of(actor, bench.catalog(), bench.playheads()) : Aabb.EMPTY;
        corners.addAll(bounds.corners());
        return corners.isEmpty() ? List.of(actor.transform().translation()) : corners;
    }
}
