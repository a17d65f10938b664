package patina.edit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import patina.asset.Disk;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.project.Project;
import patina.scene.file.LevelFile;

/** What another program has done to the file of an open level or prefab. */
public sealed interface OutsideChange {
    record Rewritten(LevelFile theirs) implements OutsideChange {}

    record Broken(Finding cause) implements OutsideChange {}

    record Deleted() implements OutsideChange {}

    /** Waits on the disk, and loads the models that a new version shows. Empty while the file holds the same bytes. */
    static Optional<OutsideChange> of(Project project, LevelFile opened) {
        Path file = project.root().resolve(opened.path());
        try {
            if (Disk.holds(file, opened.source())) {
                return Optional.empty();
            }
            return Optional.of(new Rewritten(project.openLevel(opened.path()).sharingActorsWith(opened.scene())));
        } catch (FindingException unreadable) {
            boolean gone = Files.notExists(file) || !Files.isDirectory(file.resolveSibling(""));
            return Optional.of(gone ? new Deleted() : new Broken(unreadable.finding()));
        }
    }
}
