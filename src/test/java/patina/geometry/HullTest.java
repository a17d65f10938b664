package patina.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HullTest {
    /** A small grid gives many points on one line or plane, which is where gift wrapping goes wrong. */
    @Test
    void theHullOfGridPointsHoldsThemAllAndHasNoOtherCorner() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            List<Vec3> points = Stream.generate(() -> new Vec3(random.nextInt(4), random.nextInt(4), random.nextInt(4)))
                    .limit(4 + random.nextInt(12))
                    .toList();

            List<Plane> planes = Hull.of(points);

            assertThat(planes.isEmpty()).as("%s", points).isEqualTo(isFlat(points));
            if (!planes.isEmpty()) {
                ConvexSolid solid = ConvexSolid.of(planes);
                assertThat(solid.polygons()).as("%s", points).noneMatch(List::isEmpty);
                assertThat(points).allMatch(point -> planes.stream().allMatch(plane -> plane.heightOf(point) < 1e-6));
                assertThat(Wireframe.of(solid).corners())
                        .allMatch(corner -> points.stream().anyMatch(point -> Points.isSame(point, corner)));
            }
        }
    }

    @Test
    void pointsOnOneSpotLineOrPlaneHaveNoHull() {
        for (Vec3 along : List.of(Vec3.ZERO, Vec3.X, Vec3.Y, Vec3.ONE)) {
            assertThat(Hull.of(List.of(Vec3.ZERO, along, along.times(2), along.times(3))))
                    .isEmpty();
            assertThat(Hull.of(List.of(Vec3.ZERO, along, Vec3.Z, along.plus(Vec3.Z))))
                    .isEmpty();
        }
    }

    private static boolean isFlat(List<Vec3> points) {
        List<Vec3> arms =
                points.stream().map(point -> point.minus(points.get(0))).toList();
        return arms.stream()
                .flatMap(first -> arms.stream().map(first::cross))
                .allMatch(normal -> arms.stream().allMatch(arm -> arm.dot(normal) == 0));
    }
}
