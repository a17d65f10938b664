package patina.edit.tool;

import java.util.Optional;
import patina.edit.Hit;
import patina.edit.Selection;
import patina.scene.SurfaceId;

/** Selects actors. It gets whatever no other tool has taken. */
final class SelectTool implements Tool {
    private final Workbench bench;

    SelectTool(Workbench bench) {
        this.bench = bench;
    }

    @Override
    public String hint() {
        return "Click or drag a box to select; Ctrl adds. Shift+click selects a face.";
    }

    @Override
    public boolean click(Pointer pointer) {
        Optional<SurfaceId> surface = pointer.hit().map(Hit::surface);
        Selection current = bench.document().selection();
        bench.document()
                .select(
                        pointer.modifiers().control()
                                ? surface.map(picked -> current.toggling(picked.actor()))
                                        .orElse(current)
                                : surface.map(Selection::of).orElse(Selection.NONE));
        return true;
    }
}
