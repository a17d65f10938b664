package patina.edit.texture;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.edit.Edit;
import patina.edit.pick.Hit;
import patina.edit.tool.Gesture;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.edit.tool.Workbench;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** One Alt+click or Alt+drag, which gives the look of one face to every surface that the pointer crosses. */
final class TransferStroke implements Gesture {
    private final Workbench bench;
    private final Painting painting;
    private final Transfer transfer;
    private final SurfaceId source;
    private final Set<SurfaceId> crossed = new HashSet<>();
    private Scene result;
    private int changedCount;
    private Pointer last;
    private @Nullable String refusal;

    /** What the next face is wrapped from: the one that the pointer has just left. */
    private SurfaceId previous;

    TransferStroke(Workbench bench, SurfaceId source, Pointer press) {
        this.bench = bench;
        this.source = source;
        result = bench.document().scene();
        painting = new Painting(bench.document(), bench.catalog());
        transfer = Transfer.chosenBy(press.modifiers());
        previous = source;
        last = press;
        crossed.add(source);
        press.hit().map(Hit::surface).ifPresent(this::cross);
    }

    @Override
    public Outcome drag(Pointer pointer) {
        pointer.surfacesSince(last).forEach(this::cross);
        last = pointer;
        return outcome();
    }

    Outcome outcome() {
        Optional<String> unfit = painting.refusalToGive(source);
        if (unfit.isPresent()) {
            return new Outcome.Refused(unfit.get());
        }
        if (changedCount == 0) {
            return refusal == null ? Outcome.NOTHING : new Outcome.Refused(refusal);
        }
        String name = transfer.verb() + " " + Painting.nameOf(painting.lookOf(source), bench.catalog()) + " onto "
                + UvEdits.count(changedCount);
        return new Outcome.Change(new Edit(name, result), name);
    }

    private void cross(SurfaceId target) {
        Optional<String> closed = painting.refusalToTake(target);
        if (closed.isPresent()) {
            refusal = closed.get();
            return;
        }
        Optional<WorldFace> face = WorldFace.of(result, target);
        if (crossed.add(target)) {
            Scene before = result;
            painting.toStore(painting.lookOf(source), target).ifPresent(look -> result = result.withLook(target, look));
            if (face.isPresent() && transfer != Transfer.MATERIAL_ONLY) {
                WorldFace.of(result, transfer == Transfer.WRAP ? previous : source)
                        .ifPresent(from ->
                                result = UvEdits.withUvs(result, Map.of(target, transfer.uv(from, face.get()))));
            }
            changedCount += result.equals(before) ? 0 : 1;
        }
        if (face.isPresent()) {
            previous = target;
        }
    }
}
