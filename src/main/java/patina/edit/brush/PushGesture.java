package patina.edit.brush;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import patina.edit.Selection;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.edit.tool.Readout;
import patina.edit.tool.ToolSettings;
import patina.edit.tool.Workbench;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.ActorId;
import patina.scene.Scene;

/** One drag of faces that lie in one plane. Begun with Ctrl, it makes new brushes. */
final class PushGesture implements Gesture {
    private final Workbench bench;
    private final Vec3 grabbed;
    private final List<PlacedFace> faces;
    private final Vec3 normal;
    private final boolean splits;
    private final Scene base;
    private final Rework.PieceNames names;
    private final Map<ActorId, String> nameOfPiece = new HashMap<>();
    private final Slide slide;
    private double distance;
    private BrushEdit edit = new BrushEdit(Outcome.NOTHING, List.of());

    PushGesture(Workbench bench, Pointer press, Vec3 grabbed, List<PlacedFace> faces) {
        this.bench = bench;
        this.grabbed = grabbed;
        this.faces = faces;
        normal = faces.get(0).plane().normal();
        splits = press.modifiers().control();
        base = bench.document().scene();
        names = new Rework.PieceNames(base);
        slide = new Slide(press, grabbed, normal);
    }

    @Override
    public Outcome drag(Pointer pointer) {
        double next = snapped(slide.to(pointer, true).dot(normal));
        if (next != distance || edit.outcome().equals(Outcome.NOTHING)) {
            distance = next;
            edit = build();
        }
        return edit.outcome();
    }

    /** A face that is square to the world goes to grid lines. Another goes by grid steps along its brush's nearest axis. */
    private double snapped(double metres) {
        ToolSettings settings = bench.settings();
        double facing = normal.get(normal.dominantAxis());
        if (Math.abs(facing) > 1 - 1e-12) {
            return facing
                    * Slide.snapped(settings, facing * faces.get(0).plane().distance(), facing * metres);
        }
        Vec3 own = faces.get(0).face().plane().normal();
        double perStep = Math.abs(own.get(own.dominantAxis()));
        return settings.snap(metres / perStep) * perStep;
    }

    private BrushEdit build() {
        Rework rework = new Rework(base, actor -> nameOfPiece.computeIfAbsent(actor.id(), id -> names.apply(actor)));
        for (PlacedFace each : faces) {
            double local = distance / each.stretch();
            rework.shape(
                    List.of(each.owner()),
                    owner -> splits
                            ? Pushing.split(owner.brush(), each.face(), local)
                            : Pushing.push(owner.brush(), each.face(), local));
        }
        String verb =
                splits ? (distance < 0 ? "Split " : "Extrude ") : distance < 0 ? "Push a face of " : "Pull a face of ";
        return rework.finish(
                verb + Rework.naming(faces.stream().map(PlacedFace::owner).toList()),
                pieces -> (distance > 0 ? "+" : "") + Readout.metres(distance));
    }

    @Override
    public void released(Pointer pointer) {
        if (splits && edit.outcome() instanceof Outcome.Change) {
            List<ActorId> made = edit.pieces().stream()
                    .filter(id -> base.actor(id).isEmpty())
                    .toList();
            if (!made.isEmpty()) {
                bench.document().select(new Selection(made, null));
            }
        }
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        Vec3 shift = normal.times(distance);
        if (edit.outcome() instanceof Outcome.Change change) {
            Aabb bounds = Aabb.EMPTY;
            for (PlacedBrush piece : PlacedBrush.on(change.edit().result(), edit.pieces())) {
                Sketches.edges(drawing, piece.wireframe(), Ink.FAINT);
                bounds = bounds.union(piece.bounds());
                PlacedFace.of(piece)
                        .filter(face -> face.plane().normal().dot(normal) > 1 - 1e-9 && face.holds(grabbed.plus(shift)))
                        .forEach(face -> drawing.polygon(face.polygon(), Ink.HOT));
            }
            Sketches.dimensions(drawing, bounds, lens);
        } else {
            faces.forEach(face ->
                    drawing.polygon(face.polygon().stream().map(shift::plus).toList(), Ink.REFUSED));
        }
        drawing.dashed(grabbed, grabbed.plus(shift), Ink.PLAIN);
    }
}
