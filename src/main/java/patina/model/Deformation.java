package patina.model;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import patina.geometry.Mesh;

/** The per-vertex data by which a pose moves one mesh. Nobody writes to the arrays; equal only to itself. */
public final class Deformation {
    public static final Deformation NONE = new Deformation(new int[0], new float[0], List.of(), List.of());
    public static final int JOINTS_PER_VERTEX = 4;

    private final int[] joints;
    private final float[] weights;
    private final List<float[]> morphPositions;
    private final List<float[]> morphNormals;

    /**
     * @param joints four indices into the skin per vertex; empty for a mesh that is not skinned
     * @param weights four per vertex that sum to 1
     * @param morphPositions per target, an xyz offset per vertex; empty for a target that moves none
     * @param morphNormals likewise, and as many targets
     */
    public Deformation(int[] joints, float[] weights, List<float[]> morphPositions, List<float[]> morphNormals) {
        this.joints = joints;
        this.weights = weights;
        this.morphPositions = List.copyOf(morphPositions);
        this.morphNormals = List.copyOf(morphNormals);
    }

    public int[] joints() {
        return joints;
    }

    public float[] weights() {
        return weights;
    }

    /** Empty for a morph target that moves no vertex of this mesh. */
    public float[] positionOffsets(int target) {
        return target < morphPositions.size() ? morphPositions.get(target) : new float[0];
    }

    /** Empty for a morph target that turns no normal of this mesh. */
    public float[] normalOffsets(int target) {
        return target < morphNormals.size() ? morphNormals.get(target) : new float[0];
    }

    public boolean hasMorphTargets() {
        return !morphPositions.isEmpty();
    }

    /** The mesh with its morph targets blended in; the same object when no weight moves it. */
    Mesh morph(Mesh mesh, double[] targetWeights) {
        if (!hasMorphTargets() || Arrays.stream(targetWeights).allMatch(weight -> weight == 0)) {
            return mesh;
        }
        return mesh.moved(
                blend(mesh.positions(), morphPositions, targetWeights),
                blend(mesh.normals(), morphNormals, targetWeights));
    }

    private static float[] blend(float[] rest, List<float[]> targets, double[] targetWeights) {
        float[] blended = rest.clone();
        for (int target = 0; target < Math.min(targets.size(), targetWeights.length); target++) {
            float[] offsets = targets.get(target);
            for (int i = 0; i < offsets.length; i++) {
                blended[i] += (float) targetWeights[target] * offsets[i];
            }
        }
        return blended;
    }

    /** Linear blend skinning of packed xyz positions. */
    float[] skin(float[] positions, List<Matrix4dc> jointMatrices) {
        float[] skinned = new float[positions.length];
        Vector3d moved = new Vector3d();
        for (int i = 0; i < joints.length; i++) {
            int at = 3 * (i / JOINTS_PER_VERTEX);
            jointMatrices.get(joints[i]).transformPosition(positions[at], positions[at + 1], positions[at + 2], moved);
            skinned[at] += (float) moved.x * weights[i];
            skinned[at + 1] += (float) moved.y * weights[i];
            skinned[at + 2] += (float) moved.z * weights[i];
        }
        return skinned;
    }
}
