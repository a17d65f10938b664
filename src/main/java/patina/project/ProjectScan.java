package patina.project;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;

/**
 * The asset files of a project at one moment.
 *
 * @param files by path
 * @param others the stamps of the files that are no assets, such as sidecars, buffers and evaluators, by path
 * @param folders every folder under {@code assets}, itself included, sorted
 * @param findings about what could not be visited
 */
record ProjectScan(
        Map<String, ScannedFile> files, Map<String, String> others, List<String> folders, List<Finding> findings) {
    static final ProjectScan EMPTY = new ProjectScan(Map.of(), Map.of(), List.of(), List.of());
    static final String ASSETS = "assets";

    /** Walks the project again, and reads only the files that have changed since this scan. */
    ProjectScan again(Path root) {
        Walker walker = new Walker(root, this);
        try {
            if (Files.exists(root.resolve(ASSETS))) {
                Files.walkFileTree(
                        root.resolve(ASSETS), Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walker);
            }
        } catch (IOException failure) {
            walker.visitFileFailed(root.resolve(ASSETS), failure);
        }
        return new ProjectScan(
                Map.copyOf(walker.files),
                Map.copyOf(walker.others),
                List.copyOf(walker.folders),
                List.copyOf(walker.findings));
    }

    ScannedFile file(AssetEntry entry) {
        return Objects.requireNonNull(files.get(entry.path()), entry.path());
    }

    /** The path of a file that is no asset, found as people type it. */
    Optional<String> other(String typed) {
        if (others.containsKey(typed)) {
            return Optional.of(typed);
        }
        String wanted = AssetPaths.folded(typed);
        return others.keySet().stream()
                .filter(path -> AssetPaths.folded(path).equals(wanted))
                .findFirst();
    }

    /** Empty for a file that is absent. */
    static String stampOf(Path file) {
        try {
            return stampOf(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException absent) {
            return "";
        }
    }

    private static String stampOf(BasicFileAttributes attributes) {
        return attributes.size() + "@" + attributes.lastModifiedTime() + attributes.fileKey();
    }

    private static final class Walker extends SimpleFileVisitor<Path> {
        private final Path root;
        private final ProjectScan previous;
        private final Map<String, ScannedFile> files = new HashMap<>();
        private final Map<String, String> others = new HashMap<>();
        private final Set<String> folders = new TreeSet<>();
        private final List<Finding> findings = new ArrayList<>();

        Walker(Path root, ProjectScan previous) {
            this.root = root;
            this.previous = previous;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            if (!belongs(folder)) {
                return FileVisitResult.SKIP_SUBTREE;
            }
            folders.add(AssetPaths.relative(root, folder));
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String path = AssetPaths.relative(root, file);
            boolean imported = AssetKind.ofImported(path).isPresent();
            if (!imported && !AssetPaths.extension(path).equals("ron")) {
                if (!file.getFileName().toString().startsWith(".")) {
                    others.put(path, stampOf(attributes));
                }
            } else if (belongs(file)) {
                String own = stampOf(attributes);
                String stamp = own + (imported ? stampOf(root.resolve(path + AssetPaths.SIDECAR_SUFFIX)) : "");
                ScannedFile known = previous.files.get(path);
                if (known != null && known.stamp().equals(stamp)) {
                    files.put(path, known);
                } else {
                    ScannedFile read = AssetReader.read(root, path, own, stamp);
                    files.put(path, known == null ? read : read.succeeding(known));
                }
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            findings.add(
                    Disk.unreadable(AssetPaths.relative(root, file), failure).finding());
            return FileVisitResult.CONTINUE;
        }

        /** Hidden names belong to other tools, and a link may not lead out of the project. */
        private boolean belongs(Path file) {
            if (file.getFileName().toString().startsWith(".")) {
                return false;
            }
            try {
                if (!Files.isSymbolicLink(file) || file.toRealPath().startsWith(root)) {
                    return true;
                }
                findings.add(Finding.warning(
                        Code.UNSAFE_PATH,
                        Place.inFile(AssetPaths.relative(root, file)),
                        "This link leads out of the project, so it is not followed. Copy its target into the"
                                + " project."));
            } catch (IOException failure) {
                visitFileFailed(file, failure);
            }
            return false;
        }
    }
}
