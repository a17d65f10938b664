package patina.interchange.gltf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** Finds and reads the files that a model names by relative URIs. */
final class SideFiles {
    private static final int MAX_URI_LENGTH = 4_096;

    private final Path model;
    private final Path folder;
    private final @Nullable Path root;
    private final String modelName;
    private final GltfLimits limits;
    private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();
    private final Map<Path, byte[]> contents = new HashMap<>();
    private final Set<Path> sought = new LinkedHashSet<>();

    /**
     * One file that a URI names.
     *
     * @param path relative to the model's folder, and spelt as on the disk if the file is there
     * @param file null when there is no such file
     */
    record SideFile(String path, @Nullable Path file) {}

    /** Nothing outside {@code root} is read; null allows any relative path. */
    SideFiles(Path model, String modelName, @Nullable Path root, GltfLimits limits) throws FindingException {
        this.model = model.toAbsolutePath();
        this.modelName = modelName;
        this.limits = limits;
        this.folder = real(model.toAbsolutePath().resolveSibling("."));
        this.root = root == null ? null : real(root);
    }

    SideFile find(String uri) throws FindingException {
        limits.check(uri.length(), MAX_URI_LENGTH, "characters in a file's path");
        if (GltfUris.isAbsolute(uri)) {
            throw unsafe(uri, "is an absolute path or a network address");
        }
        SideFile decoded = walk(AssetPaths.tidy(GltfUris.decode(uri)), uri);
        remember(decoded);
        if (decoded.file() != null) {
            return decoded;
        }
        // An exporter that does not encode may name a file that really has "%20" in its name.
        SideFile literal = walk(AssetPaths.tidy(uri), uri);
        remember(literal);
        return literal.file() != null ? literal : decoded;
    }

    /** Every file that was looked for, found or not, spelt from the model's own path. */
    List<Path> sought() {
        return List.copyOf(sought);
    }

    private void remember(SideFile side) {
        spelt(side.path()).ifPresent(sought::add);
        // Behind a link, the file that changes is another.
        if (side.file() != null && side.file().getRoot().equals(folder.getRoot())) {
            sought.add(model.resolveSibling(folder.relativize(side.file())).normalize());
        }
    }

    private Optional<Path> spelt(String path) {
        try {
            return Optional.of(model.resolveSibling("./" + path).normalize());
        } catch (InvalidPathException noFileCanHaveThatName) {
            return Optional.empty();
        }
    }

    byte[] read(SideFile side) throws FindingException {
        Path file = side.file();
        if (file == null) {
            throw new FindingException(
                    Code.UNRESOLVED_REFERENCE,
                    Place.inFile(modelName),
                    "The model needs the file `" + GltfValue.label(side.path())
                            + "`, which is missing. Put it at that path from the model, or export one .glb file.");
        }
        byte[] bytes = contents.get(file);
        if (bytes == null) {
            bytes = limits.read(file, nameOf(side));
            contents.put(file, bytes);
        }
        return bytes;
    }

    /** What findings call the file. */
    String nameOf(SideFile side) {
        int fileName = modelName.length() - AssetPaths.fileName(modelName).length();
        return AssetPaths.tidy(modelName.substring(0, fileName) + side.path());
    }

    /** Steps through listings, so that letter case is treated alike on every system and no text becomes a path. */
    private SideFile walk(String path, String uri) throws FindingException {
        Path at = folder;
        StringJoiner spelling = new StringJoiner("/");
        for (String part : path.split("/", -1)) {
            boolean up = part.equals("..");
            Path next = up ? at.getParent() : child(at, part);
            if (next == null) {
                return new SideFile(path, null);
            }
            spelling.add(up ? part : fileName(next));
            at = real(next);
            if (root != null && !at.startsWith(root)) {
                throw unsafe(uri, "leads outside the project");
            }
        }
        return Files.isRegularFile(at) ? new SideFile(spelling.toString(), at) : new SideFile(path, null);
    }

    private @Nullable Path child(Path parent, String name) {
        List<Path> alike =
                listings.computeIfAbsent(parent, SideFiles::list).getOrDefault(AssetPaths.caseless(name), List.of());
        return alike.stream()
                .filter(path -> alike.size() == 1 || fileName(path).equals(name))
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
    }

    private static Map<String, List<Path>> list(Path parent) {
        try (Stream<Path> children = Files.list(parent)) {
            return children.collect(Collectors.groupingBy(path -> AssetPaths.caseless(fileName(path))));
        } catch (IOException | UncheckedIOException notAReadableFolder) {
            return Map.of();
        }
    }

    private static String fileName(Path path) {
        return Normalizer.normalize(path.getFileName().toString(), Normalizer.Form.NFC);
    }

    private Path real(Path path) throws FindingException {
        try {
            return path.toRealPath();
        } catch (IOException failure) {
            throw new FindingException(
                    Code.UNREADABLE_FILE,
                    Place.inFile(modelName),
                    "`" + path + "` cannot be read: " + Disk.reason(failure) + ". Check its permissions.");
        }
    }

    private FindingException unsafe(String uri, String fault) {
        return new FindingException(
                Code.UNSAFE_PATH,
                Place.inFile(modelName),
                "The model names `" + GltfValue.label(uri) + "`, which " + fault + " and is not opened. "
                        + "Put the file beside the model and name it by a relative path, or export one .glb file.");
    }
}
