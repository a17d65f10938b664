package patina.edit.texture;

import java.util.List;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.pick.Hit;
import patina.edit.tool.Gesture;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.scene.SurfaceId;

/** One Ctrl+Shift+drag, which adds every face that the pointer crosses to the selection. */
final class FaceSweep implements Gesture {
    private final LevelDocument document;
    private final Selection before;
    private Pointer last;

    FaceSweep(LevelDocument document, Pointer press) {
        this.document = document;
        before = document.selection();
        last = press;
        add(press.hit().map(Hit::surface).stream().toList());
    }

    @Override
    public Outcome drag(Pointer pointer) {
        add(pointer.surfacesSince(last));
        last = pointer;
        return Outcome.NOTHING;
    }

    private void add(List<SurfaceId> crossed) {
        Selection selection = document.selection();
        List<SurfaceId> fresh = crossed.stream()
                .distinct()
                .filter(face -> !document.scene().hierarchy().isLocked(face.actor())
                        && !selection.faces().contains(face))
                .toList();
        if (!fresh.isEmpty()) {
            document.select(selection.addingFaces(fresh));
        }
    }

    @Override
    public void cancelled() {
        document.select(before);
    }
}
