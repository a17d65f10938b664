package patina.render.stage;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import patina.geometry.Mesh;

/**
 * MikkTSpace tangents for a mesh that has UVs. A vertex whose triangles disagree, as on a mirrored seam, is split, so the
 * result has vertices and indices of its own. The triangles keep their order.
 */
final class Tangents {
    /** {@code meshopt_TangentCompatible}: the weights of MikkTSpace, which bakers use, and not the library's own. */
    private static final int MIKKTSPACE = 1;

    /** Past this, one more copy of a vertex is cheaper than the search for an equal one. */
    private static final int MAX_COPIES_TRIED = 8;

    /** Four floats for each vertex, as {@link Mesh.Attribute#TANGENT} has them. */
    final float[] values;

    final int[] indices;

    /** For each vertex, the mesh's vertex that it copies. */
    private final int[] sources;

    private final int meshVertices;

    Tangents(Mesh mesh) {
        meshVertices = mesh.vertexCount();
        float[] ofCorners = ofCorners(mesh);
        int[] corners = mesh.indices();
        indices = new int[corners.length];
        // Each vertex is known by the first corner that needs it, and the copies of one source form a chain.
        int[] firstCorner = new int[corners.length];
        int[] earlierCopy = new int[corners.length];
        int[] latestCopy = new int[meshVertices];
        Arrays.fill(latestCopy, -1);
        int count = 0;
        for (int corner = 0; corner < corners.length; corner++) {
            int copy = latestCopy[corners[corner]];
            for (int tried = 1; copy >= 0 && !same(ofCorners, corner, firstCorner[copy]); tried++) {
                copy = tried < MAX_COPIES_TRIED ? earlierCopy[copy] : -1;
            }
            if (copy < 0) {
                copy = count++;
                firstCorner[copy] = corner;
                earlierCopy[copy] = latestCopy[corners[corner]];
                latestCopy[corners[corner]] = copy;
            }
            indices[corner] = copy;
        }
        sources = Arrays.stream(firstCorner, 0, count)
                .map(corner -> corners[corner])
                .toArray();
        values = new float[4 * count];
        for (int vertex = 0; vertex < count; vertex++) {
            System.arraycopy(ofCorners, 4 * firstCorner[vertex], values, 4 * vertex, 4);
            // MikkTSpace's bitangent follows V, which runs down the image.
            values[4 * vertex + 3] *= -1;
        }
    }

    private static boolean same(float[] tangents, int a, int b) {
        return Arrays.equals(tangents, 4 * a, 4 * a + 4, tangents, 4 * b, 4 * b + 4);
    }

    private static float[] ofCorners(Mesh mesh) {
        int corners = mesh.indices().length;
        float[] uvs = Objects.requireNonNull(mesh.attribute(Mesh.Attribute.UV0));
        int vertices = mesh.vertexCount();
        ByteBuffer memory = MemoryUtil.memAlloc(Float.BYTES * (5 * corners + 8 * vertices));
        try {
            FloatBuffer floats = memory.asFloatBuffer();
            FloatBuffer result = floats.slice(corners, 4 * corners);
            MeshOptimizer.meshopt_generateTangents(
                    result,
                    memory.asIntBuffer().slice(0, corners).put(0, mesh.indices()),
                    corners,
                    floats.slice(5 * corners, 3 * vertices).put(0, mesh.positions()),
                    vertices,
                    3 * Float.BYTES,
                    floats.slice(5 * corners + 3 * vertices, 3 * vertices).put(0, mesh.normals()),
                    3 * Float.BYTES,
                    floats.slice(5 * corners + 6 * vertices, 2 * vertices).put(0, uvs),
                    2 * Float.BYTES,
                    MIKKTSPACE);
            float[] tangents = new float[4 * corners];
            result.get(0, tangents);
            return tangents;
        } finally {
            MemoryUtil.memFree(memory);
        }
    }

    /** An attribute of the mesh's vertices, for the vertices here. */
    float[] spread(float[] attribute) {
        int size = attribute.length / meshVertices;
        float[] spread = new float[size * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            System.arraycopy(attribute, size * sources[vertex], spread, size * vertex, size);
        }
        return spread;
    }

    int[] spread(int[] attribute) {
        int size = attribute.length / meshVertices;
        return IntStream.range(0, size * sources.length)
                .map(at -> attribute[size * sources[at / size] + at % size])
                .toArray();
    }
}
