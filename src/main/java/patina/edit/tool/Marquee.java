package patina.edit.tool;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.ActorId;

/** A box dragged over the picture. It selects what lies wholly inside, at any depth, unless it is hidden or locked. */
final class Marquee implements Gesture {
    /** Actors that get a dot while the box is open. The count covers all. */
    private static final int MOST_DOTTED = 300;

    private final Workbench bench;
    private final Pointer press;
    /** Where the box began, in the world, so that it holds on to the level if the camera moves. */
    private final Vec3 anchor;

    private Pointer pointer;
    private Footprints footprints;
    private int[] inside = {};

    Marquee(Workbench bench, Pointer press) {
        this.bench = bench;
        this.press = press;
        pointer = press;
        anchor = press.aim().point();
        footprints = new Footprints(bench, press.lens());
    }

    @Override
    public Outcome drag(Pointer now) {
        if (!now.lens().viewpoint().equals(pointer.lens().viewpoint())) {
            footprints = new Footprints(bench, now.lens());
        }
        pointer = now;
        inside = footprints.inside(box());
        return Outcome.NOTHING;
    }

    @Override
    public void released(Pointer last) {
        LevelDocument document = bench.document();
        Set<ActorId> chosen = new LinkedHashSet<>();
        if (press.modifiers().control() || last.modifiers().control()) {
            chosen.addAll(document.selection().actors());
        }
        chosen.addAll(document.scene()
                .inOrder(Arrays.stream(inside).mapToObj(footprints::actor).toList()));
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
        Arrays.stream(inside)
                .limit(MOST_DOTTED)
                .forEach(each -> drawing.add(new Mark.Handle(inWorld(footprints.middle(each)), Ink.SELECTED, true, 6)));
        if (inside.length > 0) {
            drawing.label(
                    inWorld(new Vec3(pointer.x() + 26, pointer.y() + 26, 0)),
                    Integer.toString(inside.length),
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
}
