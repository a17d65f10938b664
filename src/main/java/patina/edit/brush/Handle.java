package patina.edit.brush;

import java.util.List;
import java.util.stream.Stream;
import patina.edit.tool.Drawing;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Mark;
import patina.geometry.Points;
import patina.geometry.Vec3;

/** A vertex, or an edge by its middle, in world space. Brushes that meet there share it. */
record Handle(List<Vec3> corners) {
    /** Pixels. */
    private static final double SHORTEST_EDGE = 28;

    static List<Handle> of(List<PlacedBrush> brushes) {
        return brushes.stream()
                .map(PlacedBrush::wireframe)
                .flatMap(wireframe -> Stream.concat(
                        wireframe.corners().stream().map(List::of),
                        wireframe.edges().stream().map(edge -> List.of(edge.from(), edge.to()))))
                .map(Handle::new)
                .toList();
    }

    Vec3 at() {
        return Points.centre(corners);
    }

    boolean isVertex() {
        return corners.size() == 1;
    }

    /** An edge that shows too short to tell its middle from its ends offers no handle. */
    boolean hasRoom(Lens lens) {
        Vec3 along = corners.get(corners.size() - 1).minus(corners.get(0));
        return isVertex() || along.cross(lens.sightTo(at())).length() >= SHORTEST_EDGE * lens.metresPerPixel(at());
    }

    boolean isAmong(List<Handle> others) {
        Vec3 at = at();
        return others.stream().anyMatch(other -> other.isVertex() == isVertex() && Points.isSame(other.at(), at));
    }

    Handle moved(Vec3 by) {
        return new Handle(corners.stream().map(by::plus).toList());
    }

    void draw(Drawing drawing, Ink ink) {
        if (isVertex()) {
            drawing.square(at(), ink);
        } else if (ink == Ink.PLAIN) {
            drawing.add(new Mark.Handle(at(), ink, true, 6));
        } else {
            drawing.add(new Mark.Line(corners.get(0), corners.get(1), ink, 2.5, false));
            drawing.dot(at(), ink);
        }
    }
}
