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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Headway;
import patina.finding.Place;

/**
 * The asset files of a project at one moment.
 *
 * @param files by path
 * @param others the stamps of the files that are no assets, such as sidecars, buffers and evaluators, by path
 * @param oddSidecars those whose letter case or accents are not their file's, by the path of that file
 * @param folders every folder under {@code assets}, itself included, sorted
 * @param findings about what could not be visited
 */
public record ProjectScan(
        Map<String, ScannedFile> files,
        Map<String, String> others,
        Map<String, String> oddSidecars,
        List<String> folders,
        List<Finding> findings) {
    static final ProjectScan EMPTY = new ProjectScan(Map.of(), Map.of(), Map.of(), List.of(), List.of());
    public static final String ASSETS = "assets";

    /** From this many on, files are read on every core. */
    private static final int MANY_FILES = 200;

    /** Walks the project again, and reads only the files that have changed since this scan. */
    ProjectScan again(Path root, Headway headway) {
        Walker walker = new Walker(root);
        try {
            if (Files.exists(root.resolve(ASSETS))) {
                Files.walkFileTree(
                        root.resolve(ASSETS), Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walker);
            } else if (Stream.of("Assets", "ASSETS").map(root::resolve).anyMatch(Files::exists)) {
                walker.findings.add(Finding.error(
                        Code.UNREADABLE_FILE,
                        Place.inFile(ASSETS),
                        "This folder's name has capital letters, which on this system makes it another folder."
                                + " Rename it to `assets`."));
            }
        } catch (IOException failure) {
            walker.visitFileFailed(root.resolve(ASSETS), failure);
        }
        Map<String, String> odd = oddSidecarsOf(walker.assets.keySet(), walker.others.keySet());
        Map<String, ScannedFile> read = new HashMap<>();
        List<Supplier<ScannedFile>> changed = new ArrayList<>();
        walker.assets.forEach((path, own) -> {
            String sidecar = odd.getOrDefault(path, path + AssetPaths.SIDECAR_SUFFIX);
            String stamp =
                    own + (AssetKind.ofImported(path).isPresent() ? walker.others.getOrDefault(sidecar, "") : "");
            ScannedFile known = files.get(path);
            if (known != null && known.stamp().equals(stamp)) {
                read.put(path, known);
            } else {
                changed.add(() -> {
                    ScannedFile fresh = AssetReader.read(root, path, sidecar, own, stamp);
                    return known == null ? fresh : fresh.succeeding(known);
                });
            }
        });
        AtomicInteger begun = new AtomicInteger();
        (changed.size() < MANY_FILES ? changed.stream() : changed.parallelStream())
                .map(reading -> {
                    headway.reach(begun.getAndIncrement(), changed.size());
                    return reading.get();
                })
                .toList()
                .forEach(file -> read.put(file.path(), file));
        return new ProjectScan(
                Map.copyOf(read),
                Map.copyOf(walker.others),
                odd,
                List.copyOf(walker.folders),
                List.copyOf(walker.findings));
    }

    /** Pairs a file that lacks its sidecar with the one that Windows and macOS would find, if neither has a rival. */
    private static Map<String, String> oddSidecarsOf(Set<String> assets, Set<String> others) {
        Map<String, List<String>> spare = others.stream()
                .filter(path -> AssetPaths.isSidecar(path)
                        && !(path.endsWith(AssetPaths.SIDECAR_SUFFIX)
                                && assets.contains(StrandedSidecars.ownerOf(path))))
                .collect(Collectors.groupingBy(path -> AssetPaths.folded(StrandedSidecars.ownerOf(path))));
        if (spare.isEmpty()) {
            return Map.of();
        }
        Map<String, String> odd = new HashMap<>();
        assets.stream()
                .filter(path ->
                        AssetKind.ofImported(path).isPresent() && !others.contains(path + AssetPaths.SIDECAR_SUFFIX))
                .collect(Collectors.groupingBy(AssetPaths::folded))
                .forEach((folded, owners) -> {
                    List<String> sidecars = spare.getOrDefault(folded, List.of());
                    if (owners.size() == 1 && sidecars.size() == 1) {
                        odd.put(owners.get(0), sidecars.get(0));
                    }
                });
        return Map.copyOf(odd);
    }

    /** Whether the paths, kinds and ids are the same. */
    boolean hasTheAssetsOf(ProjectScan other) {
        return files.size() == other.files.size()
                && files.values().stream().allMatch(file -> {
                    ScannedFile same = other.files.get(file.path());
                    return same != null && same.identity().equals(file.identity());
                });
    }

    /** The paths of those that are new, or have been read again. The caller may change the set. */
    Set<String> assetsChangedSince(ProjectScan other) {
        Set<String> changed = new HashSet<>();
        if (!equals(other)) {
            files.forEach((path, file) -> {
                if (!file.equals(other.files.get(path))) {
                    changed.add(path);
                }
            });
        }
        return changed;
    }

    ScannedFile file(AssetEntry entry) {
        return Objects.requireNonNull(files.get(entry.path()), entry.path());
    }

    /** The path of a file that is no asset, found as people type it. */
    public Optional<String> other(String typed) {
        if (others.containsKey(typed)) {
            return Optional.of(typed);
        }
        return AssetPaths.meantBy(typed, othersLike(typed));
    }

    /** The files that are no assets and that a path may mean, whatever its letter case. Sorted. */
    List<String> othersLike(String typed) {
        String wanted = AssetPaths.folded(typed);
        return others.keySet().stream()
                .filter(path -> AssetPaths.folded(path).equals(wanted))
                .sorted()
                .toList();
    }

    /** Where the sidecar of an image or model is, or would be written. */
    public String sidecarOf(String path) {
        return oddSidecars.getOrDefault(path, path + AssetPaths.SIDECAR_SUFFIX);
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
        return attributes.size() + "@" + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + "@"
                + attributes.fileKey();
    }

    private static final class Walker extends SimpleFileVisitor<Path> {
        private final Path root;

        /** Stamps, by path. */
        private final Map<String, String> assets = new HashMap<>();

        private final Map<String, String> others = new HashMap<>();
        private final Set<String> folders = new TreeSet<>();
        private final List<Finding> findings = new ArrayList<>();

        Walker(Path root) {
            this.root = root;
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
                assets.put(path, stampOf(attributes));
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
