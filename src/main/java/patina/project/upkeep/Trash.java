package patina.project.upkeep;

import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.ProjectScan;

/** Deletes assets and folders by moving them under {@code .patina/trash}, from where they can come back. Waits on the disk. */
public record Trash(Project project) {
    private static final String FOLDER = FileTransaction.PRIVATE_FOLDER + "/trash";
    /** Lists what was deleted, one path a line. */
    private static final String INDEX = "/deleted.txt";

    /**
     * What one delete took away.
     *
     * @param paths of files and folders, sidecars included
     */
    public record Deletion(Instant when, List<String> paths) {
        private String folder() {
            return FOLDER + "/" + when.toEpochMilli();
        }
    }

    /** The files that would be left with a missing reference, sorted. */
    public List<String> usersOf(List<String> paths) throws FindingException {
        return usersOf(paths, Headway.unwatched());
    }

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
        long latest = deletions().stream()
                .mapToLong(each -> each.when().toEpochMilli())
                .max()
                .orElse(0);
        Deletion deletion = new Deletion(Instant.ofEpochMilli(Math.max(latest + 1, System.currentTimeMillis())), all);
        FileTransaction.run(project.root(), files -> {
            files.write(SourceText.of(deletion.folder() + INDEX, String.join("\n", all)));
            for (String path : all) {
                files.move(path, deletion.folder() + "/" + path);
            }
        });
        project.refresh();
        return deletion;
    }

    /** The latest first. */
    public List<Deletion> deletions() throws FindingException {
        List<Deletion> deletions = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(
                project.root().resolve(FOLDER).toFile().list(), new String[0])) {
            String index = FOLDER + "/" + name + INDEX;
            if (name.matches("[1-9]\\d{0,15}") && Files.exists(project.root().resolve(index))) {
                List<String> paths = Disk.readText(project.root().resolve(index), index)
                        .text()
                        .lines()
                        .filter(path -> AssetPaths.isWithin(AssetPaths.tidy(path), ProjectScan.ASSETS))
                        .toList();
                deletions.add(new Deletion(Instant.ofEpochMilli(Long.parseLong(name)), paths));
            }
        }
        deletions.sort(Comparator.comparing(Deletion::when).reversed());
        return deletions;
    }

    /** Puts everything back where it was, or nothing if something else has taken one of the places. */
    public Catalog restore(Deletion deletion) throws FindingException {
        FileTransaction.run(project.root(), files -> {
            for (String path : deletion.paths()) {
                files.move(deletion.folder() + "/" + path, path);
            }
            files.move(deletion.folder() + INDEX, deletion.folder() + "/restored.txt");
        });
        return project.refresh();
    }
}
