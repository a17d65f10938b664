package patina.edit.brush;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import patina.edit.tool.Axes;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Ink;
import patina.edit.tool.Key;
import patina.edit.tool.Lens;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.edit.tool.Readout;
import patina.edit.tool.Tool;
import patina.edit.tool.Workbench;
import patina.geometry.Points;
import patina.geometry.Vec3;
import patina.scene.ActorId;
import patina.scene.Scene;

/** Moves the vertices and edges of the selected brushes. */
public final class VertexTool implements Tool {
    /** Pixels. */
    private static final double REACH = 9;
    /** The sine of the angle within which level ground is seen too nearly edge-on to drag across. */
    private static final double EYE_LEVEL = 0.12;

    private final Workbench bench;
    private final SelectedBrushes selected;
    private List<PlacedBrush> brushes = List.of();
    private List<Handle> handles = List.of();
    private List<Handle> picked = List.of();
    private List<Handle> hovered = List.of();
    private boolean dragging;

    public VertexTool(Workbench bench) {
        this.bench = bench;
        selected = new SelectedBrushes(bench);
    }

    @Override
    public String hint() {
        follow();
        if (selected.all().size() > SelectedBrushes.MOST_WITH_HANDLES) {
            return "Select at most " + SelectedBrushes.MOST_WITH_HANDLES + " brushes to see their vertices.";
        }
        return brushes.isEmpty()
                ? "Click a brush to see its vertices and edges."
                : "Drag a vertex or an edge; add Shift for up and down. Ctrl+click or a box picks several.";
    }

    /** Handles follow the selection and the level. Those that are no longer there are no longer picked. */
    private void follow() {
        if (!brushes.equals(selected.withHandles())) {
            brushes = selected.withHandles();
            handles = Handle.of(brushes);
            picked = picked.stream().filter(handle -> handle.isAmong(handles)).toList();
            hovered = List.of();
        }
    }

    /** The nearest handle, and in an orthographic view also those straight behind it. */
    private List<Handle> under(Pointer pointer) {
        follow();
        Lens lens = pointer.lens();
        Handle nearest = handles.stream()
                .filter(handle -> pointer.pixelsTo(handle.at()) <= REACH && handle.hasRoom(lens))
                .min(Comparator.comparingLong((Handle handle) -> Math.round(pointer.pixelsTo(handle.at()) / 2))
                        .thenComparing(handle -> !handle.isVertex())
                        .thenComparingDouble(handle -> lens.project(handle.at()).z()))
                .orElse(null);
        if (nearest == null || !lens.isOrthographic()) {
            return Stream.ofNullable(nearest).toList();
        }
        Stream<Handle> inLine = handles.stream()
                .filter(handle -> handle.isVertex() == nearest.isVertex()
                        && handle.at().minus(nearest.at()).cross(lens.forward()).length() < Points.SAME_POINT);
        return Stream.concat(Stream.of(nearest), inLine).distinct().toList();
    }

    @Override
    public void hover(Pointer pointer) {
        hovered = under(pointer);
    }

    @Override
    public void leave() {
        hovered = List.of();
    }

    @Override
    public boolean click(Pointer pointer) {
        List<Handle> clicked = under(pointer);
        if (clicked.isEmpty()) {
            return reset();
        }
        if (!pointer.modifiers().control()) {
            picked = clicked;
        } else if (clicked.get(0).isAmong(picked)) {
            picked = picked.stream().filter(handle -> !handle.isAmong(clicked)).toList();
        } else {
            picked = Stream.concat(picked.stream(), clicked.stream()).toList();
        }
        return true;
    }

    @Override
    public Optional<Gesture> drag(Pointer press) {
        List<Handle> grabbed = under(press);
        if (grabbed.isEmpty()) {
            List<Handle> kept = press.modifiers().control() ? picked : List.of();
            return handles.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new VertexMarquee(
                            press,
                            handles,
                            inside -> picked = Stream.concat(kept.stream(), inside.stream())
                                    .toList()));
        }
        if (!grabbed.get(0).isAmong(picked)) {
            picked = grabbed;
        }
        dragging = true;
        return Optional.of(new Move(press, grabbed.get(0)));
    }

    @Override
    public boolean key(Key key) {
        follow();
        Vec3 direction = key.direction().orElse(Vec3.ZERO);
        if (picked.isEmpty() || direction.equals(Vec3.ZERO)) {
            return false;
        }
        Vec3 by = direction.times(bench.settings().grid());
        Outcome outcome = moved(by);
        List<Handle> before = picked;
        bench.record(outcome);
        pickMoved(before, outcome, by);
        return true;
    }

    private void pickMoved(List<Handle> before, Outcome outcome, Vec3 by) {
        follow();
        if (outcome instanceof Outcome.Change) {
            picked = before.stream()
                    .map(handle -> handle.moved(by))
                    .filter(handle -> handle.isAmong(handles))
                    .toList();
        }
    }

    private Outcome moved(Vec3 by) {
        List<Vec3> corners = Points.distinct(
                picked.stream().flatMap(handle -> handle.corners().stream()).toList());
        List<PlacedBrush> touched = brushes.stream()
                .filter(brush -> brush.wireframe().corners().stream()
                        .anyMatch(own -> corners.stream().anyMatch(corner -> Points.isSame(own, corner))))
                .toList();
        String what = corners.size() == 1
                ? "a vertex"
                : corners.size() == 2 && !picked.get(0).isVertex() ? "an edge" : corners.size() + " vertices";
        Scene scene = bench.document().scene();
        return new Rework(scene)
                .shape(touched, placed -> {
                    Matrix4d toLocal = placed.toLocal();
                    return CornerMoves.move(
                            placed.brush(),
                            corners.stream()
                                    .map(corner -> corner.transformedAsPoint(toLocal))
                                    .toList(),
                            by.transformedAsDirection(toLocal));
                })
                .finish("Move " + what + " of " + Rework.naming(touched), pieces -> Readout.offset(by))
                .outcome();
    }

    @Override
    public boolean reset() {
        boolean any = !picked.isEmpty();
        picked = List.of();
        return any;
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        if (!dragging) {
            follow();
            brushes.forEach(brush -> Sketches.edges(drawing, brush.wireframe(), Ink.SELECTED));
            handles.stream().filter(handle -> handle.hasRoom(lens)).forEach(handle -> handle.draw(drawing, Ink.PLAIN));
            picked.forEach(handle -> handle.draw(drawing, Ink.ACCENT));
            hovered.forEach(handle -> handle.draw(drawing, Ink.HOT));
        }
    }

    /** One drag of the picked handles, by one of them. */
    private final class Move implements Gesture {
        private final Handle lead;
        private final List<Handle> carried = picked;
        private final List<ActorId> owners =
                brushes.stream().map(brush -> brush.actor().id()).distinct().toList();
        private final Vec3 normal;
        private final Slide slide;
        private Vec3 by = Vec3.ZERO;
        private Outcome outcome = Outcome.NOTHING;
        private List<PlacedBrush> shown = brushes;

        Move(Pointer press, Handle lead) {
            this.lead = lead;
            Vec3 sight = press.lens().sightTo(lead.at());
            normal = Math.abs(sight.y()) > EYE_LEVEL ? Vec3.Y : Axes.nearest(sight.times(-1));
            slide = new Slide(press, lead.at(), normal);
        }

        @Override
        public Outcome drag(Pointer pointer) {
            boolean vertical = !pointer.lens().isOrthographic()
                    && (pointer.modifiers().shift() || pointer.modifiers().alt());
            Vec3 raw = slide.to(pointer, vertical && normal.equals(Vec3.Y));
            Vec3 next = Vec3.ZERO;
            for (int axis = 0; axis < 3; axis++) {
                if (axis == 1 || !vertical || normal.equals(Vec3.Y)) {
                    next = next.with(
                            axis,
                            Slide.snapped(
                                    bench.settings(), lead.corners().get(0).get(axis), raw.get(axis)));
                }
            }
            if (!next.equals(by) || outcome.equals(Outcome.NOTHING)) {
                by = next;
                outcome = moved(by);
                shown = outcome instanceof Outcome.Change change
                        ? PlacedBrush.on(change.edit().result(), owners)
                        : brushes;
            }
            return outcome;
        }

        @Override
        public void released(Pointer pointer) {
            dragging = false;
            pickMoved(carried, outcome, by);
        }

        @Override
        public void cancelled() {
            dragging = false;
        }

        @Override
        public void draw(Drawing drawing, Lens lens) {
            shown.stream()
                    .filter(PlacedBrush::isSound)
                    .forEach(brush -> Sketches.edges(drawing, brush.wireframe(), Ink.SELECTED));
            Vec3 from = lead.at();
            for (int axis : new int[] {0, 2, 1}) {
                Vec3 to = from.with(axis, from.get(axis) + by.get(axis));
                if (!to.equals(from)) {
                    drawing.dashed(from, to, Ink.ofAxis(axis));
                }
                from = to;
            }
            carried.forEach(handle ->
                    handle.moved(by).draw(drawing, outcome instanceof Outcome.Refused ? Ink.REFUSED : Ink.HOT));
        }
    }
}
