package patina.surface;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;

/**
 * What became of one WGSL file.
 *
 * @param evaluator null exactly when a finding is an error
 * @param findings in the order of their places
 */
public record Compilation(@Nullable Evaluator evaluator, List<Finding> findings) {
    public Compilation {
        findings = List.copyOf(findings);
    }
}
