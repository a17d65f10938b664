package patina.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.asset.ProjectBounds;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.scene.file.LevelFile;

/**
 * A project that has just been opened, with its first level. That level is read while the other files are scanned.
 *
 * @param level empty when the project has none, or when it cannot be read
 * @param failure why it cannot be read, which does not keep the project from opening
 */
public record ProjectOpening(Project project, Optional<LevelFile> level, Optional<Finding> failure) {
    /** {@code stamp} is that of the file before it was read. */
    private record Early(LevelFile level, String stamp) {}

    /** The level is the first of {@code preferred} that the project has, or else its start level. Writes nothing. */
    public static ProjectOpening of(Path location, List<String> preferred, Headway headway) throws FindingException {
        Project project = Project.unscanned(location);
        ForkJoinTask<Catalog> scan = ForkJoinTask.adapt(() -> project.refresh(headway.part(0, 0.2)));
        // Not in the common pool: the scan waits for work in that pool, which on two cores has a single thread.
        Thread scanner = new Thread(scan::quietlyInvoke, "patina-scan");
        scanner.setDaemon(true);
        scanner.start();
        Early early = Stream.concat(preferred.stream(), project.startLevelHint().stream())
                .filter(AssetPaths::isLevel)
                .findFirst()
                .map(path -> readEarly(project, path, headway.part(0, 0.7)))
                .orElse(null);
        Catalog catalog = scan.join();
        AssetEntry entry = preferred.stream()
                .flatMap(path -> catalog.registry().atPath(path).stream())
                .findFirst()
                .or(project::startLevel)
                .orElse(null);
        if (entry == null) {
            return new ProjectOpening(project, Optional.empty(), Optional.empty());
        }
        try {
            // A change is noticed by its stamp, so a text that is older than the scan would stay for good.
            LevelFile level = early != null
                            && early.level().path().equals(entry.path())
                            && early.stamp().equals(catalog.stampOf(entry))
                    ? project.admit(early.level(), headway.part(0.7, 1))
                    : project.openLevel(entry.path(), headway);
            return new ProjectOpening(project, Optional.of(level), Optional.empty());
        } catch (FindingException broken) {
            return new ProjectOpening(project, Optional.empty(), Optional.of(broken.finding()));
        }
    }

    private static @Nullable Early readEarly(Project project, String path, Headway headway) {
        try {
            String stamp = ProjectScan.stampOf(ProjectBounds.resolve(project.root(), path));
            return new Early(project.readLevel(path, headway), stamp);
        } catch (FindingException metAgainIfThisIsTheLevel) {
            return null;
        }
    }
}
