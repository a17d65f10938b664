package patina.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.junit.jupiter.api.Test;

class MeshHitTest {
    private static final double FAR = Double.POSITIVE_INFINITY;
    private final Random random = new Random(5);

    private Vec3 randomPoint() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    @Test
    void theTreeFindsWhatTestingEveryTriangleFinds() {
        int hits = 0;
        for (int triangles = 0; triangles < 140; triangles++) {
            float[] positions = new float[9 * triangles];
            for (int i = 0; i < positions.length; i++) {
                positions[i] =
                        (float) (i % 9 < 3 ? random.nextGaussian() : positions[i - 3] + random.nextGaussian() / 2);
            }
            Mesh soup = new Mesh(
                    positions, positions, IntStream.range(0, 3 * triangles).toArray(), Map.of());
            for (int round = 0; round < 20; round++) {
                Ray ray = new Ray(randomPoint(), randomPoint().with(round % 3, round < 6 ? 0 : 1));
                double nearest = nearestByJoml(positions, ray);
                hits += nearest < FAR ? 1 : 0;

                assertThat(MeshHit.nearest(soup, ray, FAR, hit -> true)
                                .map(MeshHit::distance)
                                .orElse(FAR))
                        .isCloseTo(nearest, within(1e-6));
            }
        }
        assertThat(hits).isGreaterThan(200);
    }

    private static double nearestByJoml(float[] positions, Ray ray) {
        return IntStream.range(0, positions.length / 9)
                .mapToDouble(triangle -> Intersectiond.intersectRayTriangle(
                        ray.origin().toJoml(),
                        ray.direction().toJoml(),
                        Vec3.at(positions, 3 * triangle).toJoml(),
                        Vec3.at(positions, 3 * triangle + 1).toJoml(),
                        Vec3.at(positions, 3 * triangle + 2).toJoml(),
                        1e-14))
                .filter(distance -> distance > 0)
                .min()
                .orElse(FAR);
    }

    @Test
    void aRayThroughAnEdgeOrCornerDoesNotSlipThrough() {
        Mesh sphere = Shape.SPHERE.mesh();
        for (int vertex = 0; vertex < sphere.vertexCount(); vertex++) {
            Ray outwards = new Ray(Vec3.ZERO, Vec3.at(sphere.positions(), vertex));

            assertThat(MeshHit.nearest(sphere, outwards, FAR, hit -> true)
                            .orElseThrow()
                            .distance())
                    .isCloseTo(1, within(1e-5));
        }
    }

    @Test
    void aHitKnowsItsSideAndUvAndHonoursFilterAndLimit() {
        Mesh cube = Shape.CUBE.mesh();
        Ray ray = new Ray(new Vec3(0.25, 0.125, 2.5), new Vec3(0, 0, -2));

        MeshHit front = MeshHit.nearest(cube, ray, FAR, hit -> true).orElseThrow();

        assertThat(front.front()).isTrue();
        assertThat(front.distance()).isEqualTo(1);
        assertThat(front.interpolate(Mesh.Attribute.UV0, 0, -1)).isEqualTo(0.75);
        assertThat(front.interpolate(Mesh.Attribute.UV0, 1, -1)).isEqualTo(0.375);
        assertThat(front.interpolate(Mesh.Attribute.COLOR, 3, -1)).isEqualTo(-1);
        assertThat(MeshHit.nearest(cube, ray, FAR, hit -> !hit.front())
                        .orElseThrow()
                        .distance())
                .isEqualTo(1.5);
        assertThat(MeshHit.nearest(cube, ray, 0.9, hit -> true)).isEmpty();
    }
}
