package patina.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewpointTest {
    private final Viewpoint tilted = new Viewpoint(new Vec3(1, 2, 3), new Vec3(-25, 140, 10), 50);

    @Test
    void pitchComesBeforeYawAndThePictureStartsAtItsTopLeft() {
        Vec3 upAndLeft = new Viewpoint(Vec3.ZERO, new Vec3(30, 90, 45), 60).forward();
        Ray corner = new Viewpoint(Vec3.ZERO, Vec3.ZERO, 90).rayThrough(0, 0, 200, 100);

        assertThat(upAndLeft.minus(new Vec3(-Math.sqrt(0.75), 0.5, 0)).length()).isLessThan(1e-9);
        assertThat(corner.direction().minus(new Vec3(-2, 1, -1).normalized()).length())
                .isLessThan(1e-9);
    }

    @Test
    void aPointOnAPixelsRayProjectsToThatPixel() {
        Vec3 projected = tilted.project(tilted.rayThrough(30, 170, 320, 200).at(7), 320, 200);

        assertThat(projected.x()).isCloseTo(30, within(1e-6));
        assertThat(projected.y()).isCloseTo(170, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"400, 100", "100, 400"})
    void framingFillsThePictureWithTheWholeBox(int width, int height) {
        Viewpoint framed = tilted.framing(new Aabb(new Vec3(5, 0, 0), new Vec3(9, 1, 2)), (double) width / height);

        double reach = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vec3 seen =
                    framed.project(new Vec3(5 + 4 * (corner & 1), (corner >> 1) & 1, 2 * (corner >> 2)), width, height);
            assertThat(seen.z()).isPositive();
            reach = Math.max(reach, Math.max(Math.abs(2 * seen.x() / width - 1), Math.abs(2 * seen.y() / height - 1)));
        }
        assertThat(reach).isBetween(0.85, 1.0);
    }

    @Test
    void framingNothingLeavesTheViewAlone() {
        assertThat(tilted.framing(Aabb.EMPTY, 1.5)).isEqualTo(tilted);
    }
}
