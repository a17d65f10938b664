package patina.project.upgrade;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.finding.SourceText;

/**
 * A text that is to be written.
 *
 * @param before what it replaces; null for a new file
 */
public record FileChange(@Nullable SourceText before, SourceText after) {
    public String path() {
        return after.file();
    }

    public boolean isNew() {
        return before == null;
    }

    /** As the lines of a unified diff. Takes seconds for a huge level. */
    public List<String> diff() {
        return UnifiedDiff.of(this);
    }
}
