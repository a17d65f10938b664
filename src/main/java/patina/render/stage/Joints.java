package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_RGBA32F;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import patina.geometry.Aabb;
import patina.render.gl.Counters;
import patina.render.gl.Table;
import patina.render.gl.Unit;

/** The joint matrices of one skin in one pose, as three rows each in a table. */
final class Joints implements AutoCloseable {
    private final List<Matrix4dc> matrices;
    private final Table table;

    Joints(List<Matrix4dc> matrices, Counters counters) {
        this.matrices = matrices;
        FloatBuffer rows = FloatBuffer.allocate(12 * matrices.size());
        matrices.forEach(matrix -> putRows(matrix, rows));
        table = new Table(GL_RGBA32F, Unit.JOINTS, counters);
        table.buffer().set(rows.array());
        counters.skinUploads.increment();
    }

    /** Writes the three rows of an affine matrix. */
    static void putRows(Matrix4dc matrix, FloatBuffer out) {
        Vector4d values = new Vector4d();
        for (int row = 0; row < 3; row++) {
            matrix.getRow(row, values);
            out.put((float) values.x)
                    .put((float) values.y)
                    .put((float) values.z)
                    .put((float) values.w);
        }
    }

    /** Holds the skinned mesh without skinning it: each vertex is a blend of the places where the joints put it. */
    Aabb reachOf(Aabb rest) {
        return matrices.stream().map(rest::transformed).reduce(Aabb.EMPTY, Aabb::union);
    }

    /** Whether the skeleton as a whole is mirrored. */
    boolean mirror() {
        return matrices.stream().allMatch(matrix -> matrix.determinant3x3() < 0);
    }

    void bind() {
        table.bind();
    }

    @Override
    public void close() {
        table.close();
    }
}
