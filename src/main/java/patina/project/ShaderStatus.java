package patina.project;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.finding.Finding;

/**
 * What the materials of one schema are drawn with, and why.
 *
 * @param evaluatorFile the project path of the WGSL file; null when the schema names none, or one that is not there
 * @param faults the errors of the schema and of its evaluator, or of that file's draft
 */
public record ShaderStatus(AssetEntry schema, @Nullable String evaluatorFile, Showing showing, List<Finding> faults) {
    public enum Showing {
        /** The text as it is now. */
        CURRENT,
        /** An earlier generation, because of the faults. */
        LAST_GOOD,
        /** The checker, because there has been no good generation since the project was opened. */
        CHECKER
    }

    public ShaderStatus {
        faults = List.copyOf(faults);
    }
}
