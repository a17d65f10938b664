package patina.interchange.gltf;

import patina.finding.FindingException;
import patina.model.Deformation;

/** The four joints that move each vertex most, with weights that sum to 1. */
final class GltfInfluences {
    private static final int KEPT = Deformation.JOINTS_PER_VERTEX;

    private final int[] joints;
    private final float[] weights;
    private boolean dropped;

    private GltfInfluences(int vertexCount) {
        joints = new int[KEPT * vertexCount];
        weights = new float[KEPT * vertexCount];
    }

    /** Empty for a primitive that has no joints. */
    static GltfInfluences read(GltfValue attributes, GltfTriangles triangles, GltfLimits limits)
            throws FindingException {
        int vertexCount = attributes.get("JOINTS_0").isPresent() ? triangles.vertexCount() : 0;
        limits.claim((long) (Integer.BYTES + Float.BYTES) * KEPT * vertexCount);
        GltfInfluences influences = new GltfInfluences(vertexCount);
        for (int set = 0; attributes.get("JOINTS_" + set).isPresent(); set++) {
            GltfValue jointSet = attributes.get("JOINTS_" + set);
            float[] joints = triangles.read(jointSet, KEPT);
            float[] weights = triangles.read(attributes.get("WEIGHTS_" + set), KEPT);
            if (weights.length == 0) {
                throw jointSet.invalid("has no WEIGHTS_" + set + " beside it");
            }
            for (int i = 0; i < joints.length; i++) {
                if (joints[i] < 0) {
                    throw jointSet.invalid("holds a negative joint");
                }
                influences.offer(i / KEPT, (int) joints[i], weights[i]);
            }
        }
        influences.normalize();
        return influences;
    }

    private void offer(int vertex, int joint, float weight) {
        int weakest = KEPT * vertex;
        for (int i = weakest + 1; i < KEPT * (vertex + 1); i++) {
            weakest = weights[i] < weights[weakest] ? i : weakest;
        }
        dropped |= weight > 0 && weights[weakest] > 0;
        if (weight > weights[weakest]) {
            joints[weakest] = joint;
            weights[weakest] = weight;
        }
    }

    private void normalize() {
        for (int first = 0; first < weights.length; first += KEPT) {
            double sum = 0;
            for (int i = first; i < first + KEPT; i++) {
                sum += weights[i];
            }
            for (int i = first; i < first + KEPT; i++) {
                // A vertex with no weight would collapse to the origin, so it follows the first joint.
                weights[i] = sum > 0 ? (float) (weights[i] / sum) : i == first ? 1 : 0;
            }
        }
    }

    int[] joints() {
        return joints;
    }

    float[] weights() {
        return weights;
    }

    /** Whether some vertex had more joints than are kept. */
    boolean dropped() {
        return dropped;
    }
}
