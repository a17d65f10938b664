package patina.edit.brush;

import java.util.List;
import java.util.function.DoubleConsumer;
import patina.edit.Edit;
import patina.edit.FreeNames;
import patina.edit.tool.Axes;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.edit.tool.Readout;
import patina.edit.tool.ToolSettings;
import patina.edit.tool.Workbench;
import patina.geometry.Aabb;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.geometry.Wireframe;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.Transform;

/** One drag of the draw tool: from corner to corner of the base, and with Shift or Alt up and down. */
final class DrawGesture implements Gesture {
    private final Workbench bench;
    private final Spot start;
    private final double startingExtent;
    private final Filling filling;
    private final DoubleConsumer onDrawn;
    private final Scene base;
    private final String name;
    private final ActorId id = ActorId.random();
    private final Vec3 grabbed;
    private final Slide slide;
    private Vec3 corner;
    private List<Brush> brushes = List.of();
    private Outcome outcome = Outcome.NOTHING;

    /** What goes into the box. */
    record Filling(BrushShape shape, Rise rise, Look look) {}

    /** {@code onDrawn} is told how far the finished brush stands out from its surface. */
    DrawGesture(Workbench bench, Pointer press, Spot start, double extent, Filling filling, DoubleConsumer onDrawn) {
        this.bench = bench;
        this.start = start;
        this.startingExtent = extent;
        this.filling = filling;
        this.onDrawn = onDrawn;
        base = bench.document().scene();
        name = new FreeNames(base).take(filling.shape().kind().label());
        grabbed = press.onPlane(start.point(), start.outwards()).orElse(start.point());
        slide = new Slide(press, grabbed, start.outwards());
        corner = start.point();
    }

    @Override
    public Outcome drag(Pointer pointer) {
        Vec3 next = cornerAt(slide.to(
                pointer, pointer.modifiers().shift() || pointer.modifiers().alt()));
        if (!next.equals(corner) || outcome.equals(Outcome.NOTHING)) {
            corner = next;
            outcome = build();
        }
        return outcome;
    }

    /** The corner opposite the start. On the grid the box is never less than one cell. */
    private Vec3 cornerAt(Vec3 offset) {
        ToolSettings settings = bench.settings();
        Vec3 raw = grabbed.plus(offset);
        Vec3 top = start.point().plus(start.outwards().times(startingExtent));
        Vec3 result = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            double from = start.point().get(axis);
            double to = axis == start.axis()
                    ? top.get(axis) + Slide.snapped(settings, top.get(axis), offset.get(axis))
                    : settings.snap(raw.get(axis));
            double towards = (axis == start.axis() ? top.plus(offset) : raw).get(axis) - from;
            boolean flat = settings.snapping() && Math.abs(to - from) < Solids.THINNEST;
            result = result.with(axis, flat ? from + Math.copySign(settings.grid(), towards + 1e-9) : to);
        }
        return ShortPlane.tidy(result);
    }

    private Aabb box() {
        return Aabb.EMPTY.including(start.point()).including(corner);
    }

    /** The way that the drag went furthest, or on a wall along the wall. */
    private Vec3 dragged() {
        return Axes.nearest(corner.minus(start.point()).with(1, 0).with(start.axis(), 0));
    }

    private Outcome build() {
        Aabb box = box();
        Shaped shaped =
                filling.shape().filling(box, start.axis(), filling.rise().uphill(dragged()), filling.look());
        if (!(shaped instanceof Shaped.Pieces pieces)) {
            brushes = List.of();
            return new Outcome.Refused(((Shaped.Refused) shaped).reason());
        }
        brushes = pieces.brushes();
        Transform place = Transform.at(box.min());
        boolean single = brushes.size() == 1;
        Scene scene = base.with(new Actor(id, name, place, single ? List.of(brushes.get(0)) : List.of()));
        for (int i = 0; !single && i < brushes.size(); i++) {
            scene = scene.with(Actor.create(name + " step " + (i + 1), place, brushes.get(i))
                    .withParent(id));
        }
        return new Outcome.Change(
                new Edit("Draw " + name, scene, id), Readout.size(box.max().minus(box.min())));
    }

    @Override
    public void released(Pointer pointer) {
        if (outcome instanceof Outcome.Change) {
            onDrawn.accept(Math.abs(ShortPlane.tidy(corner.minus(start.point())).get(start.axis())));
        }
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        Aabb box = box();
        for (Brush brush : brushes) {
            Sketches.edges(
                    drawing,
                    Wireframe.of(brush.solid())
                            .transformed(Transform.at(box.min()).matrix()),
                    Ink.ACCENT);
        }
        Sketches.dimensions(drawing, box, lens);
    }
}
