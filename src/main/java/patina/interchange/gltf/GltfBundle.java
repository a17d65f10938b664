package patina.interchange.gltf;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.finding.FindingException;
import patina.model.identity.ModelIds;

/**
 * What importing a model copies into a project.
 *
 * @param mainFile the key of the model itself
 * @param files sorted, by paths with forward slashes that are relative to the folder of models
 */
public record GltfBundle(String mainFile, Map<String, byte[]> files) {
    public GltfBundle {
        files = Collections.unmodifiableMap(new TreeMap<>(files));
    }

    /**
     * Gathers a model that can be read, and throws for any other. A self-contained file stays one file, and one with
     * side files gets a folder. Waits on the disk.
     *
     * @param name what findings call the file
     */
    public static GltfBundle collect(Path source, String name) throws FindingException {
        GltfFile file = new GltfFile(source, name, null);
        Map<String, SideFiles.SideFile> sides = new LinkedHashMap<>();
        for (String uri : file.sideUris()) {
            sides.put(uri, file.sideFiles().find(uri));
        }
        GltfReader.read(file, ModelIds.NONE);
        String main = mainName(source, file);
        return sides.isEmpty()
                ? new GltfBundle(main, Map.of(main, file.container().bytes()))
                : inFolder(file, main, sides);
    }

    /** A project knows a model by its extension, and passes over names that start with a dot. */
    private static String mainName(Path source, GltfFile file) {
        String name = portable(source.getFileName().toString());
        if (AssetKind.ofImported(name).equals(Optional.of(AssetKind.MODEL))) {
            return name;
        }
        return name + (file.container().binary() == null ? ".gltf" : ".glb");
    }

    private static GltfBundle inFolder(GltfFile file, String main, Map<String, SideFiles.SideFile> sides)
            throws FindingException {
        Set<String> taken = new HashSet<>(Set.of(AssetPaths.caseless(main)));
        sides.values().stream()
                .filter(GltfBundle::staysInPlace)
                .forEach(side -> taken.add(AssetPaths.caseless(side.path().split("/", -1)[0])));
        String folder = portable(AssetPaths.stem(main)) + "/";
        Map<String, String> newNames = new HashMap<>();
        Map<String, String> newUris = new HashMap<>();
        Map<String, byte[]> files = new HashMap<>();
        for (Map.Entry<String, SideFiles.SideFile> entry : sides.entrySet()) {
            SideFiles.SideFile side = entry.getValue();
            String path = side.path();
            if (!staysInPlace(side)) {
                path = newNames.computeIfAbsent(path, outside -> freeName(outside, taken));
                newUris.put(entry.getKey(), GltfUris.encode(path));
            }
            // Reading the imported model reports a missing image, and names the place in the folder to put it.
            if (side.file() != null) {
                files.put(folder + path, file.sideFiles().read(side));
            }
        }
        GltfContainer container = file.container();
        files.put(
                folder + main,
                newUris.isEmpty()
                        ? container.bytes()
                        : container.withJson(GltfJson.withUris(container.json(), newUris)));
        return new GltfBundle(folder + main, files);
    }

    private static boolean staysInPlace(SideFiles.SideFile side) {
        return !(side.path() + "/").startsWith("../");
    }

    private static String freeName(String path, Set<String> taken) {
        String name = portable(AssetPaths.fileName(path));
        String stem = AssetPaths.stem(name);
        String free = name;
        for (int number = 2; !taken.add(AssetPaths.caseless(free)); number++) {
            free = stem + "-" + number + name.substring(stem.length());
        }
        return free;
    }

    /** A name that is visible, and that every system can store. */
    private static String portable(String name) {
        String kept = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("^[. ]+|[. ]+$", "")
                .replaceAll("[\\\\:*?\"<>|\\p{Cc}]", "_");
        return kept.isEmpty() ? "unnamed" : kept;
    }
}
