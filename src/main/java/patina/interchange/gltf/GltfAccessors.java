package patina.interchange.gltf;

import java.util.HashMap;
import java.util.Map;
import patina.finding.FindingException;

/** Opens each accessor of a file once. */
final class GltfAccessors {
    private final GltfFile file;
    private final Map<Integer, GltfAccessor> opened = new HashMap<>();

    GltfAccessors(GltfFile file) {
        this.file = file;
    }

    /** The accessor that a value points at, which must have one of the given numbers of components. */
    GltfAccessor at(GltfValue reference, int... components) throws FindingException {
        GltfValue json = reference.follow("accessors");
        GltfAccessor accessor = opened.get(json.index());
        if (accessor == null) {
            accessor = new GltfAccessor(file, json);
            opened.put(json.index(), accessor);
        }
        for (int allowed : components) {
            if (accessor.components() == allowed) {
                return accessor;
            }
        }
        throw reference.invalid("needs " + components[0] + " numbers per element, and `" + json.path() + "` has "
                + accessor.components());
    }
}
