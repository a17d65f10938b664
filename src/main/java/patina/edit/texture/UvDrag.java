package patina.edit.texture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import patina.edit.tool.Gesture;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.edit.tool.Readout;
import patina.geometry.Vec3;
import patina.scene.FaceUv;

/** One drag in the UV view. It snaps unless Ctrl is held. */
record UvDrag(UvHandles view, UvHandles.Grip grip, Vec3 start, UvEdits edits) implements Gesture {
    /** Pixels within which the edge of a tile snaps to a corner of the face. */
    private static final double SNAP = 4;

    private static final double ANGLE_STEP = 15;

    /** A scale handle that is dragged through the middle stops here, and does not flip. */
    private static final double SMALLEST_FACTOR = 0.05;

    @Override
    public Outcome drag(Pointer pointer) {
        Vec3 now = view.pointAt(pointer.x(), pointer.y());
        boolean snaps = !pointer.modifiers().control();
        return switch (grip) {
            case SLIDE -> slide(now.minus(start), snaps);
            case TURN -> turn(now, snaps);
            case SCALE_U, SCALE_V, SCALE_BOTH -> scale(now, snaps);
        };
    }

    private Outcome slide(Vec3 moved, boolean snaps) {
        FaceUv uv = view.face().uv();
        double tilesU = tiles(uv.uAxis(), uv.uOffset(), moved, snaps);
        double tilesV = tiles(uv.vAxis(), uv.vOffset(), moved, snaps);
        return FaceTool.outcomeOf(
                edits.each("Slide Texture", face -> UvMoves.slid(face.uv(), tilesU, tilesV)),
                "U " + Readout.number(tilesU) + "  V " + Readout.number(tilesV));
    }

    /** How far the texture slides along one axis, in tiles. */
    private double tiles(Vec3 axis, double offset, Vec3 moved, boolean snaps) {
        double free = axis.dot(moved);
        double reach = snaps ? Math.min(SNAP * view.metresPerPixel() * axis.length(), 0.1) : 0;
        DoubleStream atCorners = view.face().corners().stream()
                .mapToDouble(corner -> axis.dot(corner) + offset - free)
                .map(coordinate -> free + coordinate - Math.rint(coordinate));
        return DoubleStream.concat(DoubleStream.of(0), atCorners)
                .filter(stop -> Math.abs(stop - free) < reach)
                .boxed()
                .min(Comparator.comparingDouble(stop -> Math.abs(stop - free)))
                .orElse(Math.rint(free * 1000) / 1000);
    }

    private Outcome turn(Vec3 now, boolean snaps) {
        Vec3 pivot = view.face().centre();
        Vec3 from = start.minus(pivot);
        Vec3 to = now.minus(pivot);
        double free = Math.toDegrees(Math.atan2(from.cross(to).dot(view.face().normal()), from.dot(to)));
        double before = Alignment.ANGLE.of(view.face());
        double step = snaps ? ANGLE_STEP : 0.1;
        double degrees = Math.rint((before + free) / step) * step - before;
        return FaceTool.outcomeOf(
                edits.each("Turn Texture", face -> UvMoves.turned(face, degrees, pivot)),
                Readout.number(degrees) + "°");
    }

    private Outcome scale(Vec3 now, boolean snaps) {
        Vec3 pivot = view.face().centre();
        Vec3 arm = start.minus(pivot);
        double free = Math.max(SMALLEST_FACTOR, now.minus(pivot).dot(arm) / arm.dot(arm));
        FaceUv uv = view.face().uv();
        double before = 1 / (grip == UvHandles.Grip.SCALE_V ? uv.vAxis() : uv.uAxis()).length();
        double after = BigDecimal.valueOf(
                        Math.max(Alignment.SMALLEST_SCALE, Math.min(before * free, Alignment.LARGEST_SCALE)))
                .round(new MathContext(snaps ? 2 : 4))
                .doubleValue();
        double factorU = grip == UvHandles.Grip.SCALE_V ? 1 : after / before;
        double factorV = grip == UvHandles.Grip.SCALE_U ? 1 : after / before;
        return FaceTool.outcomeOf(
                edits.each("Scale Texture", face -> UvMoves.scaled(face.uv(), factorU, factorV, pivot)),
                Readout.metres(after) + " a tile");
    }
}
