package patina.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.finding.FindingException;
import patina.finding.Spelling;
import patina.project.Project;

/** Finds the assets that a command line names. */
final class NamedAssets {
    private NamedAssets() {}

    /** The level that was typed, or else the start level. {@code remedy} is for a project that has none. */
    static AssetEntry level(Project project, @Nullable String typed, Report report, String remedy)
            throws FindingException {
        if (typed != null) {
            return find(project, typed, "level", kind -> kind == AssetKind.LEVEL);
        }
        // A fault in project.ron makes the first level stand in for the start level.
        project.manifestFindings(project.catalog()).forEach(report::add);
        return project.startLevel().orElseThrow(() -> Usage.wrong("The project has no level. " + remedy));
    }

    /** A file too broken to tell its kind is let through, so that its own finding is what the user reads. */
    static AssetEntry find(Project project, String typed, String what, Predicate<AssetKind> wanted)
            throws FindingException {
        AssetRegistry registry = project.catalog().registry();
        Path path = Path.of(typed);
        AssetEntry entry = registry.atPath(
                        path.isAbsolute() && path.startsWith(project.root())
                                ? AssetPaths.relative(project.root(), path)
                                : typed)
                .orElse(null);
        if (entry == null || !(wanted.test(entry.kind()) || entry.kind() == AssetKind.UNKNOWN)) {
            List<String> choices = registry.entries().stream()
                    .filter(each -> wanted.test(each.kind()))
                    .map(AssetEntry::path)
                    .toList();
            throw Usage.wrong("The project has no " + what + " at `" + typed + "`. "
                    + Spelling.nearest(typed, choices)
                            .map(Spelling::suggest)
                            .orElse("Give a path such as assets/…, relative to the project."));
        }
        return entry;
    }
}
