package patina.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Collects vertices that have a UV and a tangent, and triangles over them. */
final class MeshBuilder {
    private final List<Double> positions = new ArrayList<>();
    private final List<Double> normals = new ArrayList<>();
    private final List<Double> tangents = new ArrayList<>();
    private final List<Double> uvs = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    int vertex(Vec3 position, Vec3 normal, Vec3 tangent, double u, double v) {
        positions.addAll(List.of(position.x(), position.y(), position.z()));
        normals.addAll(List.of(normal.x(), normal.y(), normal.z()));
        tangents.addAll(List.of(tangent.x(), tangent.y(), tangent.z(), 1.0));
        uvs.addAll(List.of(u, v));
        return positions.size() / 3 - 1;
    }

    void triangle(int a, int b, int c) {
        indices.add(a).add(b).add(c);
    }

    /** Joins the last {@code (rows + 1) * (columns + 1)} vertices, added left to right and top to bottom. */
    void joinGrid(int rows, int columns) {
        int first = positions.size() / 3 - (rows + 1) * (columns + 1);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int topLeft = first + row * (columns + 1) + column;
                int bottomLeft = topLeft + columns + 1;
                triangle(topLeft, bottomLeft, bottomLeft + 1);
                triangle(topLeft, bottomLeft + 1, topLeft + 1);
            }
        }
    }

    Mesh build() {
        return new Mesh(
                floats(positions),
                floats(normals),
                indices.build().toArray(),
                Map.of(Mesh.Attribute.UV0, floats(uvs), Mesh.Attribute.TANGENT, floats(tangents)));
    }

    private static float[] floats(List<Double> values) {
        float[] packed = new float[values.size()];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = values.get(i).floatValue();
        }
        return packed;
    }
}
