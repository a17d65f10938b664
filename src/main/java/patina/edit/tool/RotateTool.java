package patina.edit.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import patina.geometry.Vec3;

/** Turns the selection about its pivot, in whole angle steps. */
public final class RotateTool extends GizmoTool {
    public RotateTool(Workbench bench) {
        super(bench);
    }

    @Override
    public String hint() {
        return "Drag a ring to turn the selection.";
    }

    @Override
    Gizmo gizmo(Carried body, Lens lens) {
        return new Rings(body.pivot(), lens);
    }

    @Override
    Gesture gesture(Carried body, Grip grip, Pointer press) {
        return new Turn(body, grip, press);
    }

    private final class Turn extends Pull<Double> {
        /** The sine of the angle below which a ring is too flat to circle round, and is rolled along instead. */
        private static final double FLAT = 0.25;

        private static final double WEDGE_DEGREES = 5;

        private final Carried body;
        private final Grip grip;
        private final Pointer press;
        private final Rings rings;
        private final Vec3 axis;
        private final Vec3 sight;
        private final boolean rolls;
        /** From the pivot to where the ring was taken hold of. */
        private final Vec3 spoke;
        /** Not snapped, and counting on past half a turn. */
        private double degrees;

        Turn(Carried body, Grip grip, Pointer press) {
            super(0.0);
            this.body = body;
            this.grip = grip;
            this.press = press;
            rings = new Rings(body.pivot(), press.lens());
            axis = rings.axisOf(grip);
            sight = press.lens().sightTo(body.pivot());
            rolls = Math.abs(axis.dot(sight)) < FLAT;
            Vec3 nearSide = axis.times(axis.dot(sight)).minus(sight).normalized();
            spoke = rolls ? nearSide : fromPivot(press, axis).orElse(nearSide).normalized();
        }

        private Optional<Vec3> fromPivot(Pointer pointer, Vec3 normal) {
            return pointer.onPlane(body.pivot(), normal).map(point -> point.minus(body.pivot()));
        }

        @Override
        Optional<Double> measure(Pointer pointer) {
            Vec3 ahead = axis.cross(spoke);
            if (rolls) {
                fromPivot(pointer, sight)
                        .flatMap(to -> fromPivot(press, sight).map(to::minus))
                        .ifPresent(way -> degrees = Math.toDegrees(way.dot(ahead) / rings.radiusOf(grip)));
            } else {
                fromPivot(pointer, axis)
                        .map(to -> Math.toDegrees(Math.atan2(to.dot(ahead), to.dot(spoke))))
                        .ifPresent(angle -> degrees += Math.IEEEremainder(angle - degrees, 360));
            }
            return Optional.of(bench.settings().snapAngle(degrees) % 360 + 0.0);
        }

        @Override
        Outcome apply() {
            String about = grip.isAxis() ? Readout.axis(grip.axis()) + " " : "";
            return body.turned(axis, amount, about + Readout.number(amount) + "°", bench.settings());
        }

        @Override
        public void draw(Drawing drawing, Lens lens) {
            if (!lens.isInFront(body.pivot())) {
                return;
            }
            new Rings(body.pivot(), lens).draw(drawing, isRefused() ? any -> Ink.REFUSED : lighting(grip));
            if (isRefused() || !lens.viewpoint().equals(press.lens().viewpoint())) {
                return;
            }
            // In two halves, as each must be convex.
            int steps = (int) Math.ceil(Math.abs(amount) / 2 / WEDGE_DEGREES);
            for (int half = 0; half < 2 && steps > 0; half++) {
                List<Vec3> sector = new ArrayList<>(List.of(body.pivot()));
                for (int step = 0; step <= steps; step++) {
                    sector.add(rings.pointOn(grip, spoke, amount * (half * steps + step) / (2 * steps)));
                }
                drawing.add(new Mark.Fill(sector, Ink.HOT, 0.25));
            }
            drawing.dashed(body.pivot(), rings.pointOn(grip, spoke, 0), Ink.PLAIN);
            drawing.line(body.pivot(), rings.pointOn(grip, spoke, amount), Ink.HOT);
        }
    }
}
