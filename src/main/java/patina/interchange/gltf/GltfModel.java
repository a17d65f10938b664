package patina.interchange.gltf;

import java.nio.file.Path;
import java.util.List;
import patina.finding.Finding;
import patina.model.Model;
import patina.model.identity.ModelIds;

/**
 * A model as read from a glTF file.
 *
 * @param ids what the sidecar should store
 * @param textures one per image that a source material shows
 * @param sideFiles every other file that was read or looked for, as absolute paths
 * @param findings what was skipped or could not be found
 */
public record GltfModel(
        Model model, ModelIds ids, List<ModelTexture> textures, List<Path> sideFiles, List<Finding> findings) {}
