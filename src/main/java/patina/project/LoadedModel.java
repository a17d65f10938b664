package patina.project;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.interchange.GltfModel;
import patina.interchange.GltfReader;
import patina.model.ModelIds;

/**
 * The outcome of reading one model file.
 *
 * @param stamp that of the file when it was read
 * @param gltf null when it could not be read, which the findings explain
 */
record LoadedModel(String stamp, @Nullable GltfModel gltf, List<Finding> findings) {
    static LoadedModel read(Path root, ScannedFile file) {
        ModelIds stored =
                file.contentAs(ModelMeta.class).orElse(ModelMeta.EMPTY).ids();
        try {
            GltfModel gltf = GltfReader.read(root.resolve(file.path()), file.path(), root, stored);
            // Built here so that the first hover over the model does not build them on the UI thread.
            gltf.model().draws().forEach(draw -> draw.mesh().triangleTree());
            return new LoadedModel(file.stamp(), gltf, gltf.findings());
        } catch (FindingException unreadable) {
            return new LoadedModel(file.stamp(), null, List.of(unreadable.finding()));
        }
    }
}
