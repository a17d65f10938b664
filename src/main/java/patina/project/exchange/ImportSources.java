package patina.project.exchange;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.interchange.gltf.GltfLinks;

/** Turns what was chosen or dropped into the files to import. Waits on the disk. */
final class ImportSources {
    /** Refused by name even inside a folder, where whatever else is no asset is passed over. */
    private static final Set<String> OTHER_IMAGES =
            Set.of("exr", "tif", "tiff", "webp", "bmp", "gif", "psd", "dds", "ktx", "ktx2", "avif", "heic");

    private static final int MOST_FILES = 20_000;

    private ImportSources() {}

    /** Each file once, and each folder as its models and images. */
    static List<Path> of(List<Path> sources, Consumer<Finding> problems) {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path source : sources) {
            try {
                (Files.isDirectory(source) ? contentOf(source) : List.of(source))
                        .forEach(file -> files.putIfAbsent(file.toAbsolutePath().normalize(), file));
            } catch (FindingException refused) {
                problems.accept(refused.finding());
            }
        }
        return List.copyOf(files.values());
    }

    private static List<Path> contentOf(Path folder) throws FindingException {
        List<String> paths;
        try (Stream<Path> all = Files.walk(folder.toRealPath())) {
            Path real = folder.toRealPath();
            paths = all.limit(MOST_FILES + 1)
                    .map(file -> AssetPaths.relative(real, file))
                    .toList();
        } catch (IOException failure) {
            throw Disk.unreadable(folder.toString(), failure);
        } catch (UncheckedIOException failure) {
            throw Disk.unreadable(folder.toString(), Objects.requireNonNull(failure.getCause()));
        }
        if (paths.size() > MOST_FILES) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    Place.inFile(folder.toString()),
                    "The folder holds more than " + MOST_FILES + " files. Import it in parts.");
        }
        Set<String> sideFiles = paths.stream()
                .filter(path -> AssetKind.ofImported(path).equals(Optional.of(AssetKind.MODEL)))
                .flatMap(model -> new GltfLinks(folder, model).paths().values().stream())
                .collect(Collectors.toSet());
        List<Path> files = paths.stream()
                .filter(path ->
                        AssetKind.ofImported(path).isPresent() || OTHER_IMAGES.contains(AssetPaths.extension(path)))
                .filter(path -> !sideFiles.contains(path) && !("/" + path).contains("/."))
                .sorted()
                .map(folder::resolve)
                .toList();
        if (files.isEmpty()) {
            throw new FindingException(
                    Code.UNSUPPORTED_FORMAT,
                    Place.inFile(folder.toString()),
                    "The folder holds no glTF model, and no PNG, JPEG, TGA or HDR image. Choose another.");
        }
        return files;
    }
}
