package patina.fuzz;

import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.surface.Compilation;
import patina.surface.Highlighter;
import patina.surface.SurfaceCompiler;

/** Any bytes give either an evaluator or an error, and can be coloured. */
public final class WgslTarget {
    private WgslTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        SourceText source;
        try {
            source = SourceText.decode("a.wgsl", bytes);
        } catch (FindingException refused) {
            return;
        }
        Compilation compiled = SurfaceCompiler.compile(source);
        if ((compiled.evaluator() == null) != compiled.findings().stream().anyMatch(Finding::isError)) {
            throw new AssertionError("Neither or both of an evaluator and an error: " + compiled);
        }
        Highlighter.runs(source.text());
    }
}
