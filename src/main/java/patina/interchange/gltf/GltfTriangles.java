package patina.interchange.gltf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.geometry.Vec3;

/**
 * The triangles of one primitive over only the vertices that it uses, which keeps its bounds tight when several
 * primitives share their attributes.
 */
final class GltfTriangles {
    static final int LIST = 4;
    private static final int STRIP = 5;
    static final int FAN = 6;
    /** Bytes per triangle: its corners, and the two arrays that the constructor derives from them. */
    static final int TRIANGLE_SIZE = 9 * Integer.BYTES;

    private final GltfAccessors accessors;
    private final int fileVertexCount;
    /** For each vertex of the mesh, its element in the file's accessors. */
    private final int[] elements;

    private final int[] indices;

    /** Without {@code weld} each corner gets a vertex of its own, as flat normals need. */
    GltfTriangles(GltfAccessors accessors, int fileVertexCount, int[] corners, boolean weld) {
        this.accessors = accessors;
        this.fileVertexCount = fileVertexCount;
        if (weld) {
            elements = distinct(corners);
            boolean usesAll = elements[elements.length - 1] == elements.length - 1;
            indices = usesAll
                    ? corners
                    : Arrays.stream(corners)
                            .map(corner -> Arrays.binarySearch(elements, corner))
                            .toArray();
        } else {
            elements = corners;
            indices = IntStream.range(0, corners.length).toArray();
        }
    }

    /** Ascending. Takes time by the number of corners, however large the indices are. */
    private static int[] distinct(int[] corners) {
        if (Arrays.stream(corners).max().orElse(0) / Long.SIZE > corners.length) {
            return Arrays.stream(corners).distinct().sorted().toArray();
        }
        BitSet used = new BitSet();
        Arrays.stream(corners).forEach(used::set);
        return used.stream().toArray();
    }

    static int count(int mode, int indexCount) {
        return mode < LIST ? 0 : mode == LIST ? indexCount / 3 : Math.max(0, indexCount - 2);
    }

    /** Three elements of the file's accessors per triangle, counter-clockwise. */
    static int[] corners(int mode, @Nullable GltfAccessor indices, int vertexCount) throws FindingException {
        int[] corners = new int[3 * count(mode, indices == null ? vertexCount : indices.count())];
        for (int i = 0; i < corners.length; i++) {
            int triangle = i / 3;
            int corner = i % 3;
            int position =
                    switch (mode) {
                        case STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
                        case FAN -> corner == 2 ? 0 : triangle + corner + 1;
                        default -> i;
                    };
            corners[i] = indices == null ? position : indices.index(position, vertexCount);
        }
        return corners;
    }

    int[] indices() {
        return indices;
    }

    int vertexCount() {
        return elements.length;
    }

    /** An attribute's values for the mesh's vertices; empty when the attribute is absent. */
    float[] read(GltfValue attribute, int... components) throws FindingException {
        if (!attribute.isPresent()) {
            return new float[0];
        }
        GltfAccessor accessor = accessors.at(attribute, components);
        if (accessor.count() < fileVertexCount) {
            throw attribute.invalid("has " + accessor.count() + " elements for " + fileVertexCount + " vertices");
        }
        return accessor.gather(elements);
    }

    /** Gives every vertex whose normal is zero that of a triangle at it, and every normal length 1. */
    float[] completeNormals(float[] positions, float[] normals) {
        for (int i = 0; i < indices.length; i++) {
            Vec3 normal = Vec3.at(normals, indices[i]);
            if (normal.length() == 0) {
                int first = i - i % 3;
                Vec3 a = Vec3.at(positions, indices[first]);
                Vec3 across = Vec3.at(positions, indices[first + 1])
                        .minus(a)
                        .cross(Vec3.at(positions, indices[first + 2]).minus(a));
                normal = across.length() == 0 ? Vec3.Y : across;
            }
            Vec3 unit = normal.normalized();
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * indices[i] + axis] = (float) unit.get(axis);
            }
        }
        return normals;
    }
}
