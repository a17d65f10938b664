package patina.edit.texture;

import java.util.List;
import patina.edit.Selection;
import patina.edit.pick.Hit;
import patina.edit.tool.Pointer;
import patina.edit.tool.Tool;
import patina.edit.tool.Workbench;

/** Makes every click and drag copy a look as it does with Alt, which many desktops keep for moving windows. */
public final class CopyLookTool implements Tool {
    private final Workbench bench;

    public CopyLookTool(Workbench bench) {
        this.bench = bench;
    }

    @Override
    public String hint() {
        return bench.document().selection().faces().isEmpty()
                ? "Click the face to copy from."
                : "Click or drag over faces to give them its look. Shift wraps it, and Ctrl copies only the material.";
    }

    /** {@link FaceTool} does the copying, so this hears only of a click with no face to copy from. */
    @Override
    public boolean click(Pointer pointer) {
        pointer.hit().map(Hit::surface).ifPresent(face -> bench.document().select(Selection.ofFaces(List.of(face))));
        return true;
    }
}
