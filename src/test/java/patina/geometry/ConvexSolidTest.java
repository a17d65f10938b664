package patina.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvexSolidTest {
    private static List<Plane> box(Vec3 centre, double half) {
        return Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
                .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                .map(normal -> new Plane(normal, normal.dot(centre) + half))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Vec3 areaVector(List<Vec3> polygon) {
        Vec3 sum = Vec3.ZERO;
        for (int i = 2; i < polygon.size(); i++) {
            sum = sum.plus(polygon.get(i - 1)
                    .minus(polygon.get(0))
                    .cross(polygon.get(i).minus(polygon.get(0)))
                    .times(0.5));
        }
        return sum;
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5", "50000, 0.001", "-3, 5000"})
    void aBoxHasSixSquaresThatFaceOutwards(double at, double half) {
        List<Plane> planes = box(Vec3.ONE.times(at), half);

        ConvexSolid solid = ConvexSolid.of(planes);

        assertThat(solid.refusal()).isNull();
        assertThat(solid.bounds().min().minus(Vec3.ONE.times(at - half)).length())
                .isLessThan(1e-6);
        for (int face = 0; face < 6; face++) {
            assertThat(solid.polygons().get(face)).hasSize(4);
            assertThat(areaVector(solid.polygons().get(face))
                                    .dot(planes.get(face).normal())
                            / (4 * half * half))
                    .isCloseTo(1, within(1e-5));
        }
    }

    @Test
    void planesThatRepeatMissOrOnlyGrazeGetNoPolygon() {
        List<Plane> planes = box(Vec3.ZERO, 1);
        planes.addAll(List.of(
                planes.get(0),
                new Plane(Vec3.X, 3),
                new Plane(new Vec3(1, 1, 0).normalized(), Math.sqrt(2)),
                new Plane(Vec3.ONE.normalized(), Math.sqrt(3))));

        assertThat(ConvexSolid.of(planes).polygons())
                .extracting(List::size)
                .containsExactly(4, 4, 4, 4, 4, 4, 0, 0, 0, 0);
    }

    @Test
    void aRefusalSaysWhy() {
        assertThat(ConvexSolid.of(box(Vec3.ZERO, 1).subList(0, 3)).refusal()).contains("3 faces");
        assertThat(ConvexSolid.of(box(Vec3.ZERO, 1).subList(0, 5)).refusal()).contains("open");
        assertThat(ConvexSolid.of(box(Vec3.ZERO, -1)).refusal()).contains("no space");
        assertThat(ConvexSolid.of(box(Vec3.ZERO, 0)).refusal()).contains("no space");
    }

    @Test
    void randomCutsLeaveAClosedSurfaceInsideEveryPlane() {
        Random random = new Random(6);
        for (int round = 0; round < 100; round++) {
            List<Plane> planes = box(Vec3.ZERO, 1);
            for (int cut = random.nextInt(20); cut > 0; cut--) {
                Vec3 normal = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
                planes.add(new Plane(normal.normalized(), 0.3 + random.nextDouble()));
            }

            ConvexSolid solid = ConvexSolid.of(planes);

            assertThat(solid.refusal()).isNull();
            assertThat(solid.polygons().stream()
                            .map(ConvexSolidTest::areaVector)
                            .reduce(Vec3.ZERO, Vec3::plus)
                            .length())
                    .isLessThan(1e-5);
            assertThat(solid.polygons().stream().flatMap(List::stream))
                    .allMatch(corner -> planes.stream().allMatch(plane -> plane.heightOf(corner) < 2e-6));
        }
    }
}
