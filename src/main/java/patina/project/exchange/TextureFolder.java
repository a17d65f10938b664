package patina.project.exchange;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.interchange.quake.TextureNames;

/** The images in a folder, by the names that a map may call them. A name is looked up here, and never on the disk. */
public final class TextureFolder {
    static final TextureFolder NONE = new TextureFolder(Map.of());

    private static final int MOST_FILES = 50_000;
    private static final int DEEPEST = 6;

    private final Map<String, Path> images;

    private TextureFolder(Map<String, Path> images) {
        this.images = images;
    }

    /** Waits on the disk. */
    public static TextureFolder read(Path folder) throws FindingException {
        if (!Files.isDirectory(folder)) {
            throw new FindingException(
                    Code.USAGE,
                    Place.inFile(folder.toString()),
                    "This is no folder. Name the one that holds the map's images as PNG, JPEG or TGA files; a .wad has"
                            + " to be unpacked first.");
        }
        List<String> paths = new ArrayList<>();
        collect(folder, "", 1, paths);
        if (paths.size() > MOST_FILES) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    Place.inFile(folder.toString()),
                    "The folder holds more than " + MOST_FILES
                            + " files. Name the one inside it that has the map's images.");
        }
        List<String> found = paths.stream()
                .filter(path -> AssetKind.ofImported(path).equals(Optional.of(AssetKind.TEXTURE)))
                .sorted(Comparator.comparing(
                                (String path) -> !AssetPaths.extension(path).equals("png"))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        Map<String, Path> images = new HashMap<>();
        // A whole path wins over a namesake in a subfolder.
        found.forEach(path -> images.putIfAbsent(keyOf(path), folder.resolve(path)));
        found.forEach(path -> images.putIfAbsent(keyOf(AssetPaths.fileName(path)), folder.resolve(path)));
        return new TextureFolder(images);
    }

    /** Passes over what is hidden or cannot be listed. */
    private static void collect(Path folder, String prefix, int depth, List<String> paths) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (paths.size() <= MOST_FILES && !file.getName().startsWith(".")) {
                boolean isFolder = file.isDirectory();
                String path = prefix + file.getName() + (isFolder ? "/" : "");
                paths.add(path);
                if (isFolder && depth < DEEPEST) {
                    collect(file.toPath(), path, depth + 1, paths);
                }
            }
        }
    }

    private static String keyOf(String path) {
        return TextureNames.folded(path.substring(0, path.lastIndexOf('.')));
    }

    /** Of the usual places round a map, the one that has most of its textures. Waits on the disk. */
    static Optional<Path> guess(Path map, List<String> names) {
        Path beside = map.toAbsolutePath().normalize().resolveSibling("");
        Optional<Path> best = Optional.empty();
        long most = 0;
        for (String place : List.of("textures", "Textures", "../textures", "../Textures", "../../textures", ".")) {
            Path folder = beside.resolve(place).normalize();
            try {
                long found = place.equals(".") && most > 0 ? 0 : read(folder).count(names);
                best = found > most ? Optional.of(folder) : best;
                most = Math.max(most, found);
            } catch (FindingException noCandidate) {
                // Most of these places do not exist.
            }
        }
        return best;
    }

    Optional<Path> find(String name) {
        return TextureNames.imageNames(name).stream()
                .map(images::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** How many of the textures have an image here. */
    public long count(List<String> names) {
        return names.stream().filter(name -> find(name).isPresent()).count();
    }
}
