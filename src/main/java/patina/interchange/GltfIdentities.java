package patina.interchange;

import java.nio.ByteBuffer;
import org.joml.Matrix4dc;
import patina.asset.Digest;
import patina.model.Draw;
import patina.model.Pose;
import patina.model.Skin;

/** The parts of a {@link DrawIdentity} that do not come from its mesh. */
final class GltfIdentities {
    /** Steps per unit. Coarser than an exporter's rounding, so that a matrix and the same TRS nearly always agree. */
    private static final double PLACEMENT_STEPS = 1e5;

    private GltfIdentities() {}

    /** Joins the ids of an object and of one inside it, either of which may be empty. */
    static String join(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() ? outer + inner : outer + "/" + inner;
    }

    /** Where a draw stands. glTF ignores the node of a skinned draw, so its first joint speaks for it. */
    static String placement(Pose rest, Draw draw) {
        Skin skin = draw.skin();
        Matrix4dc matrix =
                skin == null ? rest.drawToModel(draw) : rest.jointMatrices(skin).get(0);
        ByteBuffer steps = ByteBuffer.allocate(16 * Long.BYTES);
        for (double number : matrix.get(new double[16])) {
            steps.putLong(Math.round(number * PLACEMENT_STEPS));
        }
        return Digest.of(steps.array());
    }
}
