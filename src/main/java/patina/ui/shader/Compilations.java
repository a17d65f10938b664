package patina.ui.shader;

import java.util.EnumMap;
import java.util.Map;
import patina.finding.SourceText;
import patina.project.ShaderStore;
import patina.surface.Compilation;
import patina.surface.SurfaceCompiler;
import patina.ui.shader.ShaderDesk.Part;

/** Compiles the texts of a shader, and each only once while it stays the same. Confined to the worker's thread. */
final class Compilations {
    private record Compiled(String file, String text, Compilation result) {}

    private final Map<Part, Compiled> last = new EnumMap<>(Part.class);

    Compilation of(Part part, SourceText text) {
        Compiled known = last.get(part);
        if (known == null || !known.file().equals(text.file()) || !known.text().equals(text.text())) {
            known = new Compiled(
                    text.file(),
                    text.text(),
                    part == Part.SCHEMA
                            ? new Compilation(null, ShaderStore.checkSchema(text))
                            : SurfaceCompiler.compile(text));
            last.put(part, known);
        }
        return known.result();
    }
}
