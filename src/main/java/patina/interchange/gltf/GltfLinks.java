package patina.interchange.gltf;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import patina.finding.FindingException;

/** The side files that a model names. Paths are relative to {@code root}, outside which nothing is looked for. Waits on the disk. */
public record GltfLinks(Path root, String model) {
    /** By URI. None for a model that cannot be read. */
    public Map<String, String> paths() {
        try {
            GltfFile file = open();
            Map<String, String> paths = new TreeMap<>();
            for (String uri : file.sideUris()) {
                paths.put(uri, file.sideFiles().nameOf(file.sideFiles().find(uri)));
            }
            return paths;
        } catch (FindingException reportedWhenItIsLoaded) {
            return Map.of();
        }
    }

    /** The model's bytes with these URIs leading to other paths, which are relative to the model. */
    public byte[] leadingTo(Map<String, String> pathsByUri) throws FindingException {
        Map<String, String> uris = new HashMap<>();
        pathsByUri.forEach((uri, path) -> uris.put(uri, GltfUris.encode(path).replace("%2F", "/")));
        GltfContainer container = open().container();
        return container.withJson(GltfJson.withUris(container.json(), uris));
    }

    private GltfFile open() throws FindingException {
        return new GltfFile(root.resolve(model), model, root);
    }
}
