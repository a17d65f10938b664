package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacingTest {
    private static final long PIXELS = 550_000;

    private static Pacing afterFullFramesOf(double... millis) {
        Pacing pacing = new Pacing(false);
        Arrays.stream(millis).forEach(each -> pacing.record(Quality.FULL, PIXELS, each));
        return pacing;
    }

    @Test
    void aFastDriverGetsNoDraftsEvenAfterOneSlowFrame() {
        assertThat(afterFullFramesOf().choose(PIXELS, true)).isEqualTo(Quality.FULL);
        assertThat(afterFullFramesOf(5, 900).choose(PIXELS, true)).isEqualTo(Quality.FULL);
    }

    @Test
    void aSlowDriverDraftsAStreamButNotALoneRequest() {
        assertThat(afterFullFramesOf(250, 250).choose(PIXELS, true).draft()).isTrue();
        assertThat(afterFullFramesOf(250, 250).choose(PIXELS, false)).isEqualTo(Quality.FULL);
    }

    @Test
    void aVerySlowFrameIsDraftedEvenForALoneRequest() {
        assertThat(afterFullFramesOf(2000, 2000).choose(PIXELS, false).draft()).isTrue();
    }

    @Test
    void slowDraftsTellThatAFullFrameIsSlowBeforeOneHasBeenTimed() {
        Pacing pacing = new Pacing(true);
        assertThat(pacing.choose(PIXELS, false)).isEqualTo(Quality.FULL);

        pacing.record(new Quality(true, 0.5), PIXELS / 4, 300);
        pacing.record(new Quality(true, 0.5), PIXELS / 4, 300);

        assertThat(pacing.choose(PIXELS, false).draft()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"30,1.0", "180,0.5", "2000,0.35"})
    void draftsSettleOnTheFinestScaleThatKeepsUp(double millisAtFullSize, double expected) {
        Pacing pacing = afterFullFramesOf(3000, 3000);
        List<Double> scales = new ArrayList<>();
        for (int frame = 0; frame < 10; frame++) {
            Quality quality = pacing.choose(PIXELS, true);
            double share = quality.scale() * quality.scale();
            pacing.record(quality, (long) (PIXELS * share), millisAtFullSize * share);
            scales.add(quality.scale());
        }

        assertThat(scales.subList(5, 10)).containsOnly(expected);
    }

    @Test
    void aSmallViewIsNeverScaledAndIsDraftedOnlyWhenItIsSlow() {
        assertThat(new Pacing(true).choose(480 * 480, true)).isEqualTo(Quality.FULL);
        assertThat(afterFullFramesOf(2000, 2000).choose(480 * 480, true)).isEqualTo(new Quality(true, 1));
    }
}
