package patina.project.upkeep;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import patina.asset.AssetPaths;
import patina.asset.PrivateFolder;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.ProjectScan;

/** Deletes assets and folders by moving them under {@code .patina/trash}, from where they can come back. Waits on the disk. */
public record Trash(Project project) {
    /** An index lists what was deleted, one path a line. */
    private static final DatedFolders FOLDERS = new DatedFolders(PrivateFolder.PATH + "/trash/", "deleted.txt");

    /**
     * What one delete took away.
     *
     * @param paths of files and folders, sidecars included
     */
    public record Deletion(Instant when, List<String> paths) {
        private String folder() {
            return FOLDERS.folder(when);
        }
    }

    /** The files that would be left with a missing reference, sorted. */
    public List<String> usersOf(List<String> paths, Headway headway) throws FindingException {
        Referrers referrers = new Referrers(project.root(), project.refresh());
        return headway.await(() -> referrers.usersOf(paths));
    }

    public Deletion delete(List<String> paths) throws FindingException {
        Referrers referrers = new Referrers(project.root(), project.refresh());
        Map<String, Map<String, String>> links = referrers.modelLinks(referrers.filesIn(paths));
        List<String> all = paths.stream()
                .flatMap(path -> Stream.of(
                                Stream.of(path),
                                Stream.of(referrers.catalog().scan().sidecarOf(path))
                                        .filter(referrers.catalog().scan().others()::containsKey),
                                referrers.ownEvaluator(path).stream(),
                                referrers.ownBuffers(path, links).stream())
                        .flatMap(part -> part))
                .filter(path -> !AssetPaths.isWithinAny(AssetPaths.folder(path), paths))
                .toList();
        Deletion deletion = new Deletion(FOLDERS.next(project.root()), all);
        project.change(files -> {
            files.write(SourceText.of(FOLDERS.index(deletion.when()), String.join("\n", all)));
            for (String path : all) {
                files.move(path, deletion.folder() + "/" + path);
            }
        });
        return deletion;
    }

    /** The latest first. */
    public List<Deletion> deletions() throws FindingException {
        return FOLDERS.read(
                project.root(),
                (when, lines) -> new Deletion(
                        when,
                        lines.stream()
                                .filter(path -> AssetPaths.isWithin(AssetPaths.tidy(path), ProjectScan.ASSETS))
                                .toList()));
    }

    /** Puts everything back where it was, or nothing if something else has taken one of the places. */
    public Catalog restore(Deletion deletion) throws FindingException {
        return project.change(files -> {
            for (String path : deletion.paths()) {
                files.move(deletion.folder() + "/" + path, path);
            }
            files.move(FOLDERS.index(deletion.when()), deletion.folder() + "/restored.txt");
        });
    }
}
