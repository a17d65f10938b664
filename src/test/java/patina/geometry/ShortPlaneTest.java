package patina.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ShortPlaneTest {
    @Test
    void aPlaneThroughGridPointsIsSpeltInWholeNumbersWhateverNoiseItCameWith() {
        Random random = new Random(2);
        for (int round = 0; round < 500; round++) {
            Vec3 whole = new Vec3(random.nextInt(-900, 900), random.nextInt(-900, 900), 907);
            Vec3 point = new Vec3(random.nextInt(800), random.nextInt(800), random.nextInt(800)).times(0.125);
            Vec3 noise = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(1e-12);

            Plane plane = ShortPlane.through(
                            point.plus(noise), whole.normalized().plus(noise))
                    .plane();

            assertThat(ShortPlane.spelling(plane)).isEqualTo(new ShortPlane(whole, whole.dot(point)));
        }
    }

    @Test
    void anyOtherPlaneKeepsEveryDigit() {
        Random random = new Random(4);
        for (int round = 0; round < 500; round++) {
            Vec3 normal = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
            Plane plane = new Plane(normal, random.nextGaussian() * 50);

            assertThat(ShortPlane.spelling(plane).plane()).isEqualTo(plane);
        }
    }
}
