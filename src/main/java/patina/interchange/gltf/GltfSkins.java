package patina.interchange.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.model.Skin;

/** Reads each skin once. */
final class GltfSkins {
    /** Bytes, roughly, of a JOML matrix in a list. */
    static final int MATRIX_SIZE = 160;

    private final GltfLimits limits;
    private final GltfAccessors accessors;
    private final GltfNodes nodes;
    private final Map<Integer, Skin> skins = new HashMap<>();

    GltfSkins(GltfLimits limits, GltfAccessors accessors, GltfNodes nodes) {
        this.limits = limits;
        this.accessors = accessors;
        this.nodes = nodes;
    }

    /** Null unless the node has a skin and the primitive has joints. */
    @Nullable
    Skin of(GltfValue node, GltfMeshes.Part part) throws FindingException {
        if (!node.get("skin").isPresent() || part.jointsNeeded() == 0) {
            return null;
        }
        GltfValue json = node.get("skin").follow("skins");
        Skin skin = skins.get(json.index());
        if (skin == null) {
            skin = read(json);
            skins.put(json.index(), skin);
        }
        if (part.jointsNeeded() > skin.jointNodes().size()) {
            throw part.json()
                    .invalid("uses joint " + (part.jointsNeeded() - 1) + ", and `" + json.path() + "` has only "
                            + skin.jointNodes().size());
        }
        return skin;
    }

    private Skin read(GltfValue json) throws FindingException {
        int count = json.get("joints").size();
        limits.claim((long) MATRIX_SIZE * count);
        GltfValue given = json.get("inverseBindMatrices");
        float[] numbers = given.isPresent() ? accessors.at(given, 16).all() : null;
        if (numbers != null && numbers.length / 16 < count) {
            throw given.invalid("has " + numbers.length / 16 + " matrices for " + count + " joints");
        }
        List<Integer> joints = new ArrayList<>();
        List<Matrix4dc> matrices = new ArrayList<>();
        for (GltfValue joint : json.get("joints").items()) {
            joints.add(nodes.positionOf(joint.follow("nodes")));
            matrices.add(numbers == null ? new Matrix4d() : new Matrix4d().set(numbers, 16 * joint.index()));
        }
        return new Skin(List.copyOf(joints), List.copyOf(matrices));
    }
}
