package patina.model.terrain;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Map;
import patina.geometry.Mesh;
import patina.geometry.Vec3;

/** The triangles of a heightfield. Their vertex colours follow slope and height, for materials that ask for them. */
final class HeightfieldMesh {
    private static final Vec3 MEADOW = new Vec3(0.10, 0.19, 0.035);
    private static final Vec3 DRY_GRASS = new Vec3(0.27, 0.25, 0.085);
    private static final Vec3 ROCK = new Vec3(0.25, 0.22, 0.19);

    private HeightfieldMesh() {}

    static Mesh of(Heightfield field) {
        int last = field.resolution();
        int side = last + 1;
        double[] heights = new double[side * side];
        Arrays.setAll(heights, i -> field.corner(i % side, i / side));
        FloatBuffer positions = FloatBuffer.allocate(3 * heights.length);
        FloatBuffer normals = FloatBuffer.allocate(3 * heights.length);
        FloatBuffer tangents = FloatBuffer.allocate(4 * heights.length);
        FloatBuffer colors = FloatBuffer.allocate(4 * heights.length);
        FloatBuffer uvs = FloatBuffer.allocate(2 * heights.length);
        double stepX = field.width() / last;
        double stepZ = field.depth() / last;
        for (int i = 0; i < heights.length; i++) {
            int column = i % side;
            int row = i / side;
            Vec3 position = new Vec3(column * stepX - field.width() / 2, heights[i], row * stepZ - field.depth() / 2);
            double slopeX = slope(heights, i, 1, column, last) / stepX;
            double slopeZ = slope(heights, i, side, row, last) / stepZ;
            Vec3 normal = new Vec3(-slopeX, 1, -slopeZ).normalized();
            put(positions, position);
            put(normals, normal);
            put(tangents, new Vec3(1, slopeX, 0).normalized()).put(1);
            put(colors, color(normal, field.height() == 0 ? 0 : heights[i] / field.height()))
                    .put(1);
            uvs.put((float) field.uv(position, 0)).put((float) field.uv(position, 1));
        }
        return new Mesh(
                positions.array(),
                normals.array(),
                indices(last),
                Map.of(
                        Mesh.Attribute.UV0,
                        uvs.array(),
                        Mesh.Attribute.TANGENT,
                        tangents.array(),
                        Mesh.Attribute.COLOR,
                        colors.array()));
    }

    /** Metres a square, between the two neighbours on one axis, or to the only one at an edge. */
    private static double slope(double[] heights, int index, int stride, int place, int last) {
        int back = place > 0 ? 1 : 0;
        int ahead = place < last ? 1 : 0;
        return (heights[index + ahead * stride] - heights[index - back * stride]) / (back + ahead);
    }

    private static int[] indices(int squares) {
        IntBuffer indices = IntBuffer.allocate(6 * squares * squares);
        for (int row = 0; row < squares; row++) {
            for (int column = 0; column < squares; column++) {
                int topLeft = row * (squares + 1) + column;
                int bottomLeft = topLeft + squares + 1;
                indices.put(topLeft).put(bottomLeft).put(bottomLeft + 1);
                indices.put(topLeft).put(bottomLeft + 1).put(topLeft + 1);
            }
        }
        return indices.array();
    }

    private static Vec3 color(Vec3 normal, double altitude) {
        Vec3 grass = blend(MEADOW, DRY_GRASS, (altitude - 0.1) / 0.6);
        return blend(grass, ROCK, (0.86 - normal.y()) / 0.12);
    }

    private static Vec3 blend(Vec3 from, Vec3 to, double share) {
        return from.plus(to.minus(from).times(Math.max(0, Math.min(1, share))));
    }

    private static FloatBuffer put(FloatBuffer buffer, Vec3 value) {
        return buffer.put((float) value.x()).put((float) value.y()).put((float) value.z());
    }
}
