package patina.edit.brush;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.edit.LevelDocument;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Ink;
import patina.edit.tool.Key;
import patina.edit.tool.Lens;
import patina.edit.tool.Mark;
import patina.edit.tool.Modifiers;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.edit.tool.Tool;
import patina.edit.tool.ToolKey;
import patina.edit.tool.Workbench;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Points;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;

/** Places two or three points, shows what their plane would do to the selected brushes, and on Enter does it. */
public final class ClipTool implements Tool {
    /** Pixels. */
    private static final double REACH = 9;

    private final Workbench bench;
    private final SelectedBrushes selected;
    private List<Spot> points = List.of();
    private Clipping.Keep keep = Clipping.Keep.BACK;
    private Optional<Spot> hovered = Optional.empty();
    private int hoveredPoint = -1;
    private @Nullable ClipPreview preview;

    public ClipTool(Workbench bench) {
        this.bench = bench;
        selected = new SelectedBrushes(bench);
    }

    public Clipping.Keep keep() {
        return keep;
    }

    public void setKeep(Clipping.Keep side) {
        keep = side;
    }

    @Override
    public String hint() {
        if (selected.all().isEmpty()) {
            return "Click the brush to clip.";
        }
        return points.size() < 2
                ? "Click two or three points of the plane, or drag a line. Ctrl+click selects more brushes."
                : "Enter clips, and Tab changes the side to keep. Drag a point to move it.";
    }

    /** Clips the selected brushes, or says why not. */
    public void apply() {
        LevelDocument document = bench.document();
        BrushEdit edit = plane().map(plane -> BrushEdits.clip(document, plane, keep))
                .orElseGet(() -> BrushEdit.refused(
                        points.size() < 2
                                ? "Place two or three points with the Clip tool first."
                                : "The points lie on one line, so they give no plane. Move one."));
        edit.recordIn(bench);
        if (edit.outcome() instanceof Outcome.Change) {
            reset();
        }
    }

    /** Two points cut straight into the surface that they are on, and upright if either is on level ground. */
    private Optional<Plane> plane() {
        if (points.size() < 2) {
            return Optional.empty();
        }
        Vec3 first = points.get(0).point();
        Vec3 line = points.get(1).point().minus(first);
        Stream<Vec3> inPlane = points.size() == 3
                ? Stream.of(points.get(2).point().minus(first))
                : points.stream().map(Spot::outwards).sorted(Comparator.comparing(axis -> axis.y() == 0));
        return inPlane.map(line::cross)
                .filter(normal -> normal.length() > 1e-9)
                .findFirst()
                .map(normal -> ShortPlane.through(first, normal).plane());
    }

    private Optional<Spot> spotUnder(Pointer pointer) {
        Aabb bounds = selected.bounds();
        return bounds.isEmpty() || !pointer.modifiers().equals(Modifiers.NONE)
                ? Optional.empty()
                : Spot.under(pointer, bench, bounds.max());
    }

    private int pointUnder(Pointer pointer) {
        return IntStream.range(0, points.size())
                .boxed()
                .filter(index -> pointer.pixelsTo(points.get(index).point()) <= REACH)
                .min(Comparator.comparingDouble(
                        index -> pointer.pixelsTo(points.get(index).point())))
                .orElse(-1);
    }

    @Override
    public void hover(Pointer pointer) {
        hoveredPoint = pointUnder(pointer);
        hovered = hoveredPoint < 0 ? spotUnder(pointer) : Optional.empty();
    }

    @Override
    public void leave() {
        hovered = Optional.empty();
        hoveredPoint = -1;
    }

    @Override
    public boolean click(Pointer pointer) {
        Optional<Spot> spot = spotUnder(pointer);
        spot.filter(each -> points.stream().noneMatch(placed -> Points.isSame(placed.point(), each.point())))
                .ifPresent(each -> points = points.size() == 3 ? List.of(each) : with(points.size(), each));
        return spot.isPresent();
    }

    private List<Spot> with(int index, Spot spot) {
        List<Spot> changed = new ArrayList<>(points);
        if (index < changed.size()) {
            changed.set(index, spot);
        } else {
            changed.add(spot);
        }
        return changed;
    }

    @Override
    public Optional<Gesture> drag(Pointer press) {
        List<Spot> before = points;
        int index = pointUnder(press);
        if (index >= 0) {
            return Optional.of(new PointDrag(index, before));
        }
        return spotUnder(press).map(start -> {
            points = List.of(start, start);
            return new PointDrag(1, before);
        });
    }

    @Override
    public boolean key(Key key) {
        boolean enter = key.meaning() == ToolKey.CONFIRM;
        boolean plain = key.modifiers().equals(Modifiers.NONE);
        if ((plain && key.meaning() == ToolKey.NEXT)
                || (enter && key.modifiers().control())) {
            List<Clipping.Keep> sides = List.of(Clipping.Keep.values());
            keep = sides.get((sides.indexOf(keep) + 1) % sides.size());
        } else if (enter) {
            apply();
        } else if (!points.isEmpty() && key.meaning() == ToolKey.REMOVE) {
            points = points.subList(0, points.size() - 1);
        } else {
            return false;
        }
        return true;
    }

    @Override
    public boolean reset() {
        boolean any = !points.isEmpty();
        points = List.of();
        return any;
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        hovered.ifPresent(spot -> spot.draw(drawing, bench.settings().grid()));
        if (points.size() > 1) {
            drawing.outline(points.stream().map(Spot::point).toList(), Ink.HOT);
        }
        plane().ifPresent(plane -> {
            if (preview == null || !preview.isOf(selected.withHandles(), plane)) {
                preview = new ClipPreview(selected.withHandles(), plane);
            }
            preview.draw(drawing, lens, keep);
        });

        for (int i = 0; i < points.size(); i++) {
            drawing.add(new Mark.Handle(points.get(i).point(), i == hoveredPoint ? Ink.PLAIN : Ink.HOT, true, 10));
        }
    }

    /** Moves one point. It is no edit, so the history stays as it is. */
    private final class PointDrag implements Gesture {
        private final int index;
        private final List<Spot> before;

        PointDrag(int index, List<Spot> before) {
            this.index = index;
            this.before = before;
        }

        @Override
        public Outcome drag(Pointer pointer) {
            if (index < points.size()) {
                Spot.under(pointer, bench, points.get(index).point()).ifPresent(spot -> points = with(index, spot));
            }
            return Outcome.NOTHING;
        }

        @Override
        public void released(Pointer pointer) {
            if (points.size() == 2
                    && Points.isSame(points.get(0).point(), points.get(1).point())) {
                points = points.subList(0, 1);
            }
        }

        @Override
        public void cancelled() {
            points = before;
        }
    }
}
