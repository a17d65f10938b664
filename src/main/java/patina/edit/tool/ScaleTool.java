package patina.edit.tool;

import java.util.Optional;
import java.util.OptionalDouble;
import patina.geometry.Vec3;

/** Scales the selection about its pivot. The sides of brushes move by grid steps, and other actors grow by tenths. */
public final class ScaleTool extends GizmoTool {
    public ScaleTool(Workbench bench) {
        super(bench);
    }

    @Override
    public String hint() {
        return "Drag a block to stretch the selection, a square for two axes, or the centre for all.";
    }

    @Override
    Gizmo gizmo(Carried body, Lens lens) {
        return new Tripod(body.pivot(), body.ownAxes(), lens, false);
    }

    @Override
    Gesture gesture(Carried body, Grip grip, Pointer press) {
        return new Stretch(body, grip, press);
    }

    private final class Stretch extends Pull<Double> {
        private final Carried body;
        private final Grip grip;
        /** In which dragging makes things larger. */
        private final Vec3 direction;

        private final OptionalDouble grabbed;
        private final double armMetres;

        Stretch(Carried body, Grip grip, Pointer press) {
            super(1.0);
            this.body = body;
            this.grip = grip;
            Lens lens = press.lens();
            direction = (grip == Grip.CENTRE
                            ? lens.right().plus(lens.up())
                            : grip.axes().mapToObj(body.ownAxes()::get).reduce(Vec3.ZERO, Vec3::plus))
                    .normalized();
            grabbed = press.alongLine(body.pivot(), direction);
            armMetres = Tripod.ARM * lens.metresPerPixel(body.pivot());
        }

        @Override
        Optional<Double> measure(Pointer pointer) {
            return pointer.alongLine(body.pivot(), direction).stream()
                    .mapToObj(at -> factorFor(at - grabbed.orElse(at)))
                    .findFirst();
        }

        private double factorFor(double metres) {
            ToolSettings settings = bench.settings();
            double steps = settings.snapping() ? 10 : 1000;
            return body.brushSize()
                    .map(size -> grip.axes().mapToDouble(size::get).max().orElseThrow() / 2)
                    .map(half -> (half + settings.snap(metres)) / half)
                    .orElse(Math.round((1 + metres / armMetres) * steps) / steps);
        }

        @Override
        Outcome apply() {
            if (amount <= 0 && !body.isLocked()) {
                return new Outcome.Refused(
                        "That would leave it no thickness. To turn it over, use Transform > Mirror.");
            }
            Vec3 factors = new Vec3(grip.has(0) ? amount : 1, grip.has(1) ? amount : 1, grip.has(2) ? amount : 1);
            return body.scaled(
                    factors,
                    body.brushSize()
                            .map(size -> Readout.size(Vec3.of(size.toJoml().mul(factors.toJoml()))))
                            .orElse("× " + Readout.number(amount)));
        }

        @Override
        public void draw(Drawing drawing, Lens lens) {
            if (lens.isInFront(body.pivot())) {
                gizmo(body, lens).draw(drawing, isRefused() ? any -> Ink.REFUSED : lighting(grip));
            }
        }
    }
}
