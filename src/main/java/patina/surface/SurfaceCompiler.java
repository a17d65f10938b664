package patina.surface;

import java.util.List;
import java.util.Optional;
import patina.finding.ConflictMarkers;
import patina.finding.Finding;
import patina.finding.SourceText;
import patina.surface.check.ModuleChecker;
import patina.surface.glsl.GlslWriter;
import patina.surface.ir.CheckedModule;
import patina.surface.parse.Problems;
import patina.surface.parse.WgslReader;

/** Parses, checks and writes one evaluator. Safe to call from any thread. */
public final class SurfaceCompiler {
    private SurfaceCompiler() {}

    public static Compilation compile(SourceText source) {
        Problems problems = new Problems(source);
        CheckedModule module = WgslReader.read(source.text(), problems)
                .map(declarations -> ModuleChecker.check(declarations, problems))
                .orElse(null);
        Optional<Finding> conflict = module == null ? ConflictMarkers.in(source) : Optional.empty();
        if (conflict.isPresent()) {
            return new Compilation(null, List.of(conflict.get()));
        }
        return new Compilation(
                module == null
                        ? null
                        : new Evaluator(GlslWriter.write(module), module.readsWorld(), module.setsNormal()),
                problems.findings());
    }
}
