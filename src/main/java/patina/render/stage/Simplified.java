package patina.render.stage;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import patina.geometry.Mesh;

/** Ever fewer triangles over the vertices of one mesh, for where it is too small in the picture to show them all. */
final class Simplified {
    /**
     * One choice of triangles.
     *
     * @param error how far its surface may be from the mesh's, in the mesh's units
     */
    record Level(int firstIndex, int indexCount, double error) {}

    /** Fewer are not worth it, and more would hold up the render thread for too long. */
    private static final int FEWEST_TRIANGLES = 48;

    private static final int MOST_TRIANGLES = 100_000;

    /** As a share of the mesh's size. */
    private static final float CAREFUL_ERROR = 0.05f;

    /** Finest first, starting with the mesh itself. */
    final List<Level> levels = new ArrayList<>();
    /** Of all the levels. */
    final int[] indices;

    Simplified(float[] positions, int[] corners) {
        levels.add(new Level(0, corners.length, 0));
        IntBuffer all = MemoryUtil.memAllocInt(4 * corners.length).put(corners);
        FloatBuffer points = MemoryUtil.memAllocFloat(positions.length).put(0, positions);
        FloatBuffer error = MemoryUtil.memAllocFloat(1);
        try {
            Level last = levels.get(0);
            int vertices = positions.length / 3;
            float size = MeshOptimizer.meshopt_simplifyScale(points, vertices, 12);
            while (last.indexCount() > 3 * FEWEST_TRIANGLES / 2) {
                IntBuffer out = all.slice(all.position(), last.indexCount());
                IntBuffer in = all.slice(last.firstIndex(), last.indexCount());
                long wanted = 3L * (last.indexCount() / 9);
                int count = (int)
                        MeshOptimizer.meshopt_simplify(out, in, points, vertices, 12, wanted, CAREFUL_ERROR, 0, error);
                if (count > 0.6 * last.indexCount()) {
                    // Seams of UVs and normals hold the rest in place, and are given up last.
                    count = (int)
                            MeshOptimizer.meshopt_simplifySloppy(out, in, points, vertices, 12, null, wanted, 1, error);
                }
                if (count == 0 || count > 0.6 * last.indexCount()) {
                    break;
                }
                last = new Level(all.position(), count, last.error() + size * error.get(0));
                levels.add(last);
                all.position(all.position() + count);
            }
            indices = new int[all.position()];
            all.get(0, indices);
        } finally {
            MemoryUtil.memFree(all);
            MemoryUtil.memFree(points);
            MemoryUtil.memFree(error);
        }
    }

    static boolean suits(Mesh mesh) {
        return mesh.triangleCount() >= FEWEST_TRIANGLES && mesh.triangleCount() <= MOST_TRIANGLES;
    }
}
