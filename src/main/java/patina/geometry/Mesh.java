package patina.geometry;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles, counter-clockwise from the front. Nobody writes to the arrays after construction, and a mesh is
 * equal only to itself, so it can key a cache. UVs follow glTF: (0, 0) is the top left of an image.
 */
public final class Mesh {
    /** What a vertex may carry beside its position and normal. */
    public enum Attribute {
        UV0(2),
        UV1(2),
        /** xyz along +U; {@code w * cross(normal, xyz)} points up the image. */
        TANGENT(4),
        /** Linear RGBA. */
        COLOR(4);

        private final int size;

        Attribute(int size) {
            this.size = size;
        }

        /** Floats per vertex. */
        public int size() {
            return size;
        }
    }

    private final float[] positions;
    private final float[] normals;
    private final int[] indices;
    private final Map<Attribute, float[]> attributes;
    private final Aabb bounds;
    private volatile @Nullable Bvh triangleTree;

    public Mesh(float[] positions, float[] normals, int[] indices, Map<Attribute, float[]> attributes) {
        this.positions = positions;
        this.normals = normals;
        this.indices = indices;
        this.attributes = Map.copyOf(attributes);
        this.bounds = Aabb.of(positions);
    }

    public float[] positions() {
        return positions;
    }

    public float[] normals() {
        return normals;
    }

    public int[] indices() {
        return indices;
    }

    public float @Nullable [] attribute(Attribute attribute) {
        return attributes.get(attribute);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public Aabb bounds() {
        return bounds;
    }

    /** The same triangles and attributes at other positions, as a pose leaves them. */
    public Mesh moved(float[] movedPositions, float[] movedNormals) {
        return new Mesh(movedPositions, movedNormals, indices, attributes);
    }

    /** The tree over the triangles. The first call builds it, so a loader calls this off the UI thread. */
    public Bvh triangleTree() {
        Bvh tree = triangleTree;
        if (tree == null) {
            float[] boxes = new float[2 * indices.length];
            for (int triangle = 0; triangle < triangleCount(); triangle++) {
                for (int axis = 0; axis < 3; axis++) {
                    float a = positions[3 * indices[3 * triangle] + axis];
                    float b = positions[3 * indices[3 * triangle + 1] + axis];
                    float c = positions[3 * indices[3 * triangle + 2] + axis];
                    boxes[6 * triangle + axis] = Math.min(a, Math.min(b, c));
                    boxes[6 * triangle + 3 + axis] = Math.max(a, Math.max(b, c));
                }
            }
            tree = new Bvh(boxes);
            triangleTree = tree;
        }
        return tree;
    }
}
