package patina.edit.tool;

import java.util.Optional;
import java.util.Set;
import patina.geometry.Vec3;
import patina.scene.ActorId;
import patina.scene.Hierarchy;

/** Moves the selection by whole grid steps: along an axis, in a plane, or across the view. */
public final class MoveTool extends GizmoTool {
    public MoveTool(Workbench bench) {
        super(bench);
    }

    @Override
    public String hint() {
        return "Drag an arrow, a square or the selection itself. Arrow keys nudge.";
    }

    @Override
    Gizmo gizmo(Carried body, Lens lens) {
        return new Tripod(body.pivot(), Axes.WORLD, lens, true);
    }

    @Override
    Gesture gesture(Carried body, Grip grip, Pointer press) {
        return new Move(body, grip, body.pivot(), press);
    }

    /** The selection itself slides over the ground, or across a view that looks along the ground or an axis. */
    @Override
    Optional<Gesture> gestureOffGizmo(Carried body, Pointer press) {
        Set<ActorId> selected = Set.copyOf(bench.document().selection().actors());
        Hierarchy hierarchy = bench.document().scene().hierarchy();
        Vec3 sight = press.ray().direction();
        Grip plane = Grip.across(Math.abs(sight.y()) > 0.15 ? 1 : sight.dominantAxis());
        return Targets.under(press, bench).stream()
                .filter(hit -> !press.modifiers().control())
                .filter(hit -> selected.contains(hit.surface().actor())
                        || hierarchy.ancestors(hit.surface().actor()).stream()
                                .anyMatch(ancestor -> selected.contains(ancestor.id())))
                .findFirst()
                .map(hit -> new Move(body, plane, press.ray().at(hit.distance()), press));
    }

    private final class Move extends Pull<Vec3> {
        private final Carried body;
        private final Grip grip;
        private final Vec3 anchor;
        private final Vec3 normal;
        private final Optional<Vec3> grabbed;

        /** The line or plane of the move goes through {@code anchor}. */
        Move(Carried body, Grip grip, Vec3 anchor, Pointer press) {
            super(Vec3.ZERO);
            this.body = body;
            this.grip = grip;
            this.anchor = anchor;
            normal = grip == Grip.CENTRE ? press.lens().forward() : Axes.WORLD.get(grip.axis());
            grabbed = pointedAt(press);
        }

        private Optional<Vec3> pointedAt(Pointer pointer) {
            return grip.isAxis()
                    ? pointer.alongLine(anchor, normal).stream()
                            .mapToObj(normal::times)
                            .findFirst()
                    : pointer.onPlane(anchor, normal);
        }

        @Override
        Optional<Vec3> measure(Pointer pointer) {
            return grabbed.flatMap(
                    from -> pointedAt(pointer).map(to -> bench.settings().snap(to.minus(from))));
        }

        @Override
        Outcome apply() {
            return body.moved(amount, bench.settings());
        }

        @Override
        public void draw(Drawing drawing, Lens lens) {
            Vec3 now = isRefused() ? body.pivot() : body.pivot().plus(amount);
            drawing.dashed(body.pivot(), now, Ink.PLAIN);
            drawing.add(new Mark.Handle(body.pivot(), Ink.FAINT, true, 5));
            if (lens.isInFront(now)) {
                new Tripod(now, Axes.WORLD, lens, true)
                        .draw(drawing, isRefused() ? any -> Ink.REFUSED : lighting(grip));
            }
        }
    }
}
