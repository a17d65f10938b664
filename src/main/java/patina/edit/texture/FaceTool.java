package patina.edit.texture;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import patina.edit.History;
import patina.edit.Selection;
import patina.edit.Verdict;
import patina.edit.pick.Hit;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Ink;
import patina.edit.tool.Key;
import patina.edit.tool.Lens;
import patina.edit.tool.Modifiers;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.edit.tool.Tool;
import patina.edit.tool.Workbench;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** What works on faces under every tool: Shift selects them, Alt transfers a look, and keys slide and turn. */
public final class FaceTool implements Tool {
    private record Wrap(History<Scene> before, History<Scene> after) {}

    private final Workbench bench;
    private final BooleanSupplier copying;

    /** What the last click did to the history, if it was a wrap. */
    private @Nullable Wrap lastWrap;

    /** {@code copying} says whether the {@link CopyLookTool} is active, which stands in for Alt. */
    public FaceTool(Workbench bench, BooleanSupplier copying) {
        this.bench = bench;
        this.copying = copying;
    }

    @Override
    public String hint() {
        return "";
    }

    @Override
    public boolean click(Pointer pointer) {
        Modifiers held = pointer.modifiers();
        // The first click of Shift+Alt+double-click is a wrap, so a wrap that the second follows is taken back.
        if (held.shift() && pointer.clicks() > 1) {
            takeBackWrap();
            select(pointer);
            return true;
        }
        lastWrap = null;
        Optional<TransferStroke> stroke = strokeFrom(pointer);
        if (stroke.isPresent()) {
            History<Scene> before = bench.document().history();
            bench.record(stroke.get().outcome());
            lastWrap = held.shift() ? new Wrap(before, bench.document().history()) : null;
        } else if (held.shift()) {
            select(pointer);
        }
        return stroke.isPresent() || held.shift();
    }

    private void takeBackWrap() {
        Wrap wrap = lastWrap;
        lastWrap = null;
        if (wrap != null && bench.document().scene().equals(wrap.after().current())) {
            bench.document().restore(wrap.before());
            bench.say("");
        }
    }

    private void select(Pointer pointer) {
        Selection current = bench.document().selection();
        boolean adds = pointer.modifiers().control();
        SurfaceId face = pointer.hit().map(Hit::surface).orElse(null);
        if (face == null) {
            bench.document().select(adds ? current : Selection.NONE);
            return;
        }
        Scene scene = bench.document().scene();
        Optional<String> locked = scene.hierarchy().lockReason(face.actor());
        if (locked.isPresent()) {
            bench.say(locked.get());
        } else if (pointer.clicks() > 1) {
            FaceSelections find = new FaceSelections(bench.document(), bench.catalog());
            List<SurfaceId> faces = pointer.modifiers().alt() ? find.coplanarWith(face) : find.siblingsOf(face);
            bench.document().select((adds ? current : Selection.NONE).addingFaces(faces));
        } else {
            bench.document().select((adds ? current : Selection.NONE).togglingFace(face));
        }
    }

    @Override
    public Optional<Gesture> drag(Pointer press) {
        // With no face selected, these keys are the draw tool's for pulling out a new brush.
        boolean sweeps = press.modifiers().equals(Modifiers.SHIFT.and(Modifiers.CONTROL))
                && !bench.document().selection().faces().isEmpty();
        return sweeps
                ? Optional.of(new FaceSweep(bench.document(), press))
                : strokeFrom(press).map(Gesture.class::cast);
    }

    private Optional<TransferStroke> strokeFrom(Pointer press) {
        return bench.document()
                .selection()
                .leadFace()
                .filter(source -> press.modifiers().alt() || copying.getAsBoolean())
                .map(source -> new TransferStroke(bench, source, press));
    }

    @Override
    public boolean key(Key key) {
        List<SurfaceId> faces = bench.document().selection().faces();
        boolean taken =
                key.meaning().nudges() && !faces.isEmpty() && !key.modifiers().alt();
        if (taken) {
            bench.record(outcomeOf(nudged(new UvEdits(bench.document().scene(), faces), key), ""));
        }
        return taken;
    }

    /** Shift is coarse and Ctrl is fine. */
    private static Verdict nudged(UvEdits edits, Key key) {
        Modifiers held = key.modifiers();
        Lens lens = key.lens();
        double tiles = held.shift() ? 1.0 / 4 : held.control() ? 1.0 / 128 : 1.0 / 16;
        double degrees = held.shift() ? 90 : held.control() ? 1 : 15;
        return switch (key.meaning()) {
            case LEFT -> edits.slide(lens.right(), lens.up(), -tiles, 0);
            case RIGHT -> edits.slide(lens.right(), lens.up(), tiles, 0);
            case UP -> edits.slide(lens.right(), lens.up(), 0, tiles);
            case DOWN -> edits.slide(lens.right(), lens.up(), 0, -tiles);
            case PAGE_UP -> edits.turn(degrees);
            case PAGE_DOWN -> edits.turn(-degrees);
            case NEXT, CONFIRM, REMOVE -> throw new IllegalArgumentException(key.meaning() + " does not nudge");
        };
    }

    /** The renderer marks the selected faces. Among several, this tells the one that a transfer copies from. */
    @Override
    public void draw(Drawing drawing, Lens lens) {
        Selection selection = bench.document().selection();
        selection
                .leadFace()
                .filter(lead -> selection.faces().size() > 1 && bench.document().isShown(lead.actor()))
                .flatMap(lead -> WorldFace.of(bench.document().shown(), lead))
                .filter(face -> face.normal().dot(lens.sightTo(face.centre())) < 0)
                .ifPresent(face -> drawing.outline(face.corners(), Ink.HOT));
    }

    static Outcome outcomeOf(Verdict verdict, String readout) {
        return verdict instanceof Verdict.Accepted accepted
                ? new Outcome.Change(accepted.edit(), readout)
                : new Outcome.Refused(((Verdict.Blocked) verdict).reason());
    }
}
