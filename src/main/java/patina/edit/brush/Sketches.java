package patina.edit.brush;

import patina.edit.tool.Drawing;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Readout;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.geometry.Wireframe;

/** Marks that several brush tools draw. */
final class Sketches {
    /** Pixels between a measured edge and its label. */
    private static final double LABEL_GAP = 24;

    private Sketches() {}

    static void edges(Drawing drawing, Wireframe wireframe, Ink ink) {
        wireframe.edges().forEach(edge -> drawing.line(edge.from(), edge.to(), ink));
    }

    /** Measures the box along three edges at its outline, leaving out one that is seen end-on. */
    static void dimensions(Drawing drawing, Aabb box, Lens lens) {
        Vec3 sight = lens.sightTo(box.centre());
        Vec3 near = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            near = near.with(axis, (sight.get(axis) > 0 ? box.min() : box.max()).get(axis));
        }
        Vec3 far = box.min().plus(box.max()).minus(near);
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(sight.get(axis)) > 0.999) {
                continue;
            }
            int behind = axis == 1 ? (Math.abs(sight.x()) > Math.abs(sight.z()) ? 2 : 0) : 1;
            Vec3 onEdge = near.with(behind, far.get(behind));
            Vec3 from = onEdge.with(axis, box.min().get(axis));
            Vec3 to = onEdge.with(axis, box.max().get(axis));
            Vec3 middle = from.plus(to).times(0.5);
            Vec3 aside = to.minus(from).cross(sight).normalized();
            double gap = Math.copySign(LABEL_GAP * lens.metresPerPixel(middle), aside.dot(middle.minus(box.centre())));
            drawing.line(from, to, Ink.ofAxis(axis));
            drawing.label(
                    middle.plus(aside.times(gap)), Readout.metres(to.minus(from).length()), Ink.ofAxis(axis));
        }
    }
}
