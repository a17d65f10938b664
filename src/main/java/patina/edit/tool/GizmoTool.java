package patina.edit.tool;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import patina.edit.Selection;
import patina.geometry.Viewpoint;
import patina.project.Catalog;
import patina.scene.Scene;

/** What moving, rotating and scaling share: a gizmo at the selection, whose handles light up and start drags. */
abstract class GizmoTool implements Tool {
    final Workbench bench;

    private record Basis(Scene scene, Selection selection, Catalog catalog) {}

    private @Nullable Basis basis;
    private Optional<Carried> carried = Optional.empty();
    private @Nullable Grip hot;
    private @Nullable Viewpoint hotIn;
    private boolean dragging;

    GizmoTool(Workbench bench) {
        this.bench = bench;
    }

    abstract Gizmo gizmo(Carried body, Lens lens);

    abstract Gesture gesture(Carried body, Grip grip, Pointer press);

    /** What a drag does that starts on no handle. */
    Optional<Gesture> gestureOffGizmo(Carried body, Pointer press) {
        return Optional.empty();
    }

    /** Worked out once per edit or selection, and not per move of the pointer. */
    private Optional<Carried> carried() {
        Basis now = new Basis(bench.document().scene(), bench.document().selection(), bench.catalog());
        if (!now.equals(basis)) {
            basis = now;
            carried = Carried.selection(bench);
        }
        return carried;
    }

    private Optional<Grip> gripAt(Pointer pointer) {
        return carried()
                .filter(body -> pointer.lens().isInFront(body.pivot()))
                .flatMap(body -> gizmo(body, pointer.lens()).gripAt(pointer));
    }

    @Override
    public void hover(Pointer pointer) {
        hot = gripAt(pointer).orElse(null);
        hotIn = pointer.lens().viewpoint();
    }

    @Override
    public void leave() {
        hot = null;
    }

    /** A handle that is clicked and not dragged keeps the selection. */
    @Override
    public boolean click(Pointer pointer) {
        return !pointer.modifiers().control() && gripAt(pointer).isPresent();
    }

    @Override
    public Optional<Gesture> drag(Pointer press) {
        Optional<Gesture> gesture = carried()
                .flatMap(body ->
                        gripAt(press).map(grip -> gesture(body, grip, press)).or(() -> gestureOffGizmo(body, press)));
        dragging = gesture.isPresent();
        return gesture;
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        Grip lit = lens.viewpoint().equals(hotIn) ? hot : null;
        carried()
                .filter(body -> !dragging && lens.isInFront(body.pivot()))
                .ifPresent(
                        body -> gizmo(body, lens).draw(drawing, body.isLocked() ? grip -> Ink.REFUSED : lighting(lit)));
    }

    static Function<Grip, Ink> lighting(@Nullable Grip lit) {
        return grip -> grip == lit ? Ink.HOT : grip == Grip.CENTRE ? Ink.PLAIN : Ink.ofAxis(grip.axis());
    }

    /**
     * A drag of the gizmo, which draws it in the meantime.
     *
     * @param <T> how far it has gone, after snapping
     */
    abstract class Pull<T> implements Gesture {
        T amount;
        private @Nullable Outcome outcome;

        Pull(T none) {
            amount = none;
        }

        /** Empty where the pointer means nothing, as past the horizon, which leaves things where they are. */
        abstract Optional<T> measure(Pointer pointer);

        abstract Outcome apply();

        @Override
        public Outcome drag(Pointer pointer) {
            T measured = measure(pointer).orElse(amount);
            if (outcome == null || !measured.equals(amount)) {
                amount = measured;
                outcome = apply();
            }
            return outcome;
        }

        boolean isRefused() {
            return outcome instanceof Outcome.Refused;
        }

        @Override
        public void released(Pointer pointer) {
            dragging = false;
        }

        @Override
        public void cancelled() {
            dragging = false;
        }
    }
}
