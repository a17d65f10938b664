package patina.edit.brush;

import java.util.Optional;
import patina.edit.pick.Hit;
import patina.edit.tool.Axes;
import patina.edit.tool.Drawing;
import patina.edit.tool.Ink;
import patina.edit.tool.Pointer;
import patina.edit.tool.ToolSettings;
import patina.edit.tool.Workbench;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;

/**
 * A place to draw or to put a point: on the surface under the pointer or else on the ground, and on the grid as far as
 * that surface allows.
 *
 * @param outwards the world axis nearest to the surface's normal, towards the viewer
 */
record Spot(Vec3 point, Vec3 outwards) {
    /** Metres. Ground further off than this is too near the horizon to be what is meant. */
    private static final double FARTHEST_GROUND = 500;

    /** An orthographic view shows no depth, so there it is the coordinate that {@code depth} has. */
    static Optional<Spot> under(Pointer pointer, Workbench bench, Vec3 depth) {
        ToolSettings settings = bench.settings();
        if (pointer.lens().isOrthographic()) {
            Vec3 outwards = Axes.nearest(pointer.lens().forward().times(-1));
            return pointer.onPlane(depth, outwards).map(point -> on(point, outwards, settings));
        }
        Hit hit = pointer.hit().orElse(null);
        if (hit == null) {
            return pointer.onPlane(Vec3.ZERO, Vec3.Y)
                    .filter(point -> point.minus(pointer.ray().origin()).length() < FARTHEST_GROUND)
                    .map(point -> on(point, Vec3.Y, settings));
        }
        Vec3 point = pointer.ray().at(hit.distance());
        return Optional.of(PlacedFace.at(bench.document().scene(), hit.surface())
                .map(face -> on(point, face.plane().normal(), settings))
                .orElseGet(() -> new Spot(settings.snap(point), Vec3.Y)));
    }

    private static Spot on(Vec3 point, Vec3 normal, ToolSettings settings) {
        int axis = normal.dominantAxis();
        Vec3 snapped = settings.snap(point);
        double depth = snapped.get(axis) + point.minus(snapped).dot(normal) / normal.get(axis);
        return new Spot(ShortPlane.tidy(snapped.with(axis, depth)), Axes.nearest(normal));
    }

    int axis() {
        return outwards.dominantAxis();
    }

    /** A dot, in a patch of the grid that would be drawn on. */
    void draw(Drawing drawing, double grid) {
        for (int turn = 1; turn <= 2; turn++) {
            Vec3 along = Vec3.ZERO.with((axis() + turn) % 3, grid);
            Vec3 across = Vec3.ZERO.with((axis() + 3 - turn) % 3, grid);
            for (int line = -1; line <= 1; line++) {
                Vec3 middle = point.plus(across.times(line));
                drawing.line(
                        middle.minus(along.times(1.5)),
                        middle.plus(along.times(1.5)),
                        line == 0 ? Ink.ACCENT : Ink.FAINT);
            }
        }
        drawing.dot(point, Ink.ACCENT);
    }
}
