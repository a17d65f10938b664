package patina.interchange.gltf;

import java.nio.ByteBuffer;
import org.joml.Matrix4dc;
import patina.asset.Digest;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.model.Draw;
import patina.model.Pose;
import patina.model.Skin;
import patina.model.identity.DrawIdentity;

/** Gathers what a draw will be known by. */
final class GltfIdentities {
    /** Steps per unit. Coarser than an exporter's rounding, so that a matrix and the same TRS nearly always agree. */
    private static final double PLACEMENT_STEPS = 1e5;

    private GltfIdentities() {}

    /** Joins the ids of an object and of one inside it, either of which may be empty. */
    static String join(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() ? outer + inner : outer + "/" + inner;
    }

    static DrawIdentity of(String name, String nodeName, String nodeId, Draw draw, GltfMeshes.Part part, Pose rest) {
        Skin skin = draw.skin();
        // glTF ignores the node of a skinned draw, so its first joint speaks for it.
        Matrix4dc matrix =
                skin == null ? rest.drawToModel(draw) : rest.jointMatrices(skin).get(0);
        Aabb bounds = draw.mesh().bounds().transformed(matrix);
        String sourceId = join(nodeId, part.sourceId());
        return new DrawIdentity(
                name,
                sourceId.isEmpty() ? null : sourceId,
                part.geometry(),
                placement(matrix),
                new DrawIdentity.Traits(
                        nodeName, new Aabb(rounded(bounds.min()), rounded(bounds.max())), part.corners(), part.uvs()));
    }

    private static String placement(Matrix4dc matrix) {
        ByteBuffer steps = ByteBuffer.allocate(16 * Long.BYTES);
        for (double number : matrix.get(new double[16])) {
            steps.putLong(Math.round(number * PLACEMENT_STEPS));
        }
        return Digest.of(steps.array());
    }

    /** To millimetres, which keeps the sidecar short. */
    private static Vec3 rounded(Vec3 point) {
        return new Vec3(
                Math.round(point.x() * 1e3) / 1e3,
                Math.round(point.y() * 1e3) / 1e3,
                Math.round(point.z() * 1e3) / 1e3);
    }
}
