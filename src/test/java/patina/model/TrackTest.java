package patina.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackTest {
    private static Track weights(Track.Interpolation interpolation, float[] times, float... values) {
        return new Track(0, Track.Property.MORPH_WEIGHTS, interpolation, times, values);
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 10", "1, 10, 10", "2, 15, 10", "3, 20, 20", "3.5, 10, 20", "9, 0, 0"})
    void linearAndStepHoldTheirEnds(double time, double linear, double step) {
        float[] times = {1, 3, 4};

        assertThat(weights(Track.Interpolation.LINEAR, times, 10, 20, 0).sample(time))
                .containsExactly(linear);
        assertThat(weights(Track.Interpolation.STEP, times, 10, 20, 0).sample(time))
                .containsExactly(step);
    }

    @Test
    void aCubicSplineReproducesACubic() {
        // t cubed is 1 with slope 3 at t = 1, and 27 with slope 27 at t = 3.
        Track cubic = weights(Track.Interpolation.CUBIC_SPLINE, new float[] {1, 3}, 99, 1, 3, 27, 27, 99);

        for (double time = 1; time <= 3; time += 0.25) {
            assertThat(cubic.sample(time)[0]).isCloseTo(time * time * time, within(1e-9));
        }
    }

    @Test
    void twoKeysAtOneTimeAreAJump() {
        Track jump = weights(Track.Interpolation.LINEAR, new float[] {0, 1, 1, 2}, 0, 1, 5, 6);

        assertThat(jump.sample(0.5)).containsExactly(0.5);
        assertThat(jump.sample(1 + 1e-12)[0]).isCloseTo(5, within(1e-9));
    }

    @Test
    void rotationTakesTheShortWayAtEvenSpeed() {
        float half = (float) Math.sqrt(0.5);
        Track quarterTurn =
                new Track(0, Track.Property.ROTATION, Track.Interpolation.LINEAR, new float[] {0, 3}, new float[] {
                    0, 0, 0, 1, 0, 0, -half, -half
                });

        Vector3d turned = Track.quaternion(quarterTurn.sample(1)).transform(new Vector3d(1, 0, 0));

        assertThat(turned.distance(Math.sqrt(0.75), 0.5, 0)).isLessThan(1e-6);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 2", "2.5, 0.5", "-0.5, 1.5"})
    void clipsLoopAndCanShowTheirLastFrame(double time, double wrapped) {
        assertThat(new Clip("Walk", List.of(weights(Track.Interpolation.STEP, new float[] {0, 2}, 0, 0))).wrap(time))
                .isEqualTo(wrapped);
        assertThat(new Clip("Empty", List.of()).wrap(time)).isZero();
    }
}
