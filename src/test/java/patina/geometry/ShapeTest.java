package patina.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShapeTest {
    @ParameterizedTest
    @CsvSource({"CUBE, 6, 1", "SPHERE, 3.1416, 0.5236", "PLANE, 1, 0", "CYLINDER, 4.7124, 0.7854"})
    void areaAndSignedVolumeAreThoseOfTheShape(Shape shape, double expectedArea, double expectedVolume) {
        double area = 0;
        double volume = 0;
        for (int triangle = 0; triangle < shape.mesh().triangleCount(); triangle++) {
            Vec3 across = edge(shape.mesh(), triangle, 1).cross(edge(shape.mesh(), triangle, 2));
            area += across.length() / 2;
            volume += across.dot(Vec3.at(shape.mesh().positions(), shape.mesh().indices()[3 * triangle])) / 6;
        }

        assertThat(area).isCloseTo(expectedArea, within(0.02));
        assertThat(volume).isCloseTo(expectedVolume, within(0.005));
    }

    @ParameterizedTest
    @EnumSource
    void normalsFollowTheWindingAndTangentsFollowTheImage(Shape shape) {
        Mesh mesh = shape.mesh();
        float[] uvs = mesh.attribute(Mesh.Attribute.UV0);
        float[] tangents = mesh.attribute(Mesh.Attribute.TANGENT);
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 toB = edge(mesh, triangle, 1);
            Vec3 toC = edge(mesh, triangle, 2);
            if (toB.cross(toC).length() < 1e-9) {
                continue;
            }
            int a = mesh.indices()[3 * triangle];
            int b = mesh.indices()[3 * triangle + 1];
            int c = mesh.indices()[3 * triangle + 2];
            // Both are reversed if the image is mirrored, since V runs down.
            Vec3 right = toC.times(uvs[2 * b + 1] - uvs[2 * a + 1]).minus(toB.times(uvs[2 * c + 1] - uvs[2 * a + 1]));
            Vec3 up = toC.times(uvs[2 * b] - uvs[2 * a]).minus(toB.times(uvs[2 * c] - uvs[2 * a]));
            Vec3 normal = Vec3.at(mesh.normals(), a);
            Vec3 tangent = new Vec3(tangents[4 * a], tangents[4 * a + 1], tangents[4 * a + 2]);

            assertThat(normal.dot(toB.cross(toC).normalized())).isGreaterThan(0.98);
            assertThat(tangent.dot(right.normalized())).isGreaterThan(0.98);
            assertThat(normal.cross(tangent).times(tangents[4 * a + 3]).dot(up.normalized()))
                    .isGreaterThan(0.98);
        }
    }

    private static Vec3 edge(Mesh mesh, int triangle, int corner) {
        return Vec3.at(mesh.positions(), mesh.indices()[3 * triangle + corner])
                .minus(Vec3.at(mesh.positions(), mesh.indices()[3 * triangle]));
    }
}
