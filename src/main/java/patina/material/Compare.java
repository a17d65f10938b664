package patina.material;

import java.util.Arrays;
import java.util.Optional;

/** How an alpha test holds a surface's alpha against its reference. The surface stays where the comparison is true. */
public enum Compare {
    NEVER(0),
    LESS(1),
    EQUAL(2),
    LESS_EQUAL(3),
    GREATER(4),
    NOT_EQUAL(5),
    GREATER_EQUAL(6),
    ALWAYS(7);

    /** A bit for each outcome that passes: 1 for less, 2 for equal and 4 for greater. */
    private final int outcomes;

    Compare(int outcomes) {
        this.outcomes = outcomes;
    }

    public static Optional<Compare> of(ParamValue value) {
        return Arrays.stream(values())
                .filter(each -> each.value().equals(value))
                .findFirst();
    }

    public ParamValue value() {
        return ParamValue.of(outcomes);
    }

    /** In the 256 steps of an image's alpha, as {@code alpha_passes} in {@code coverage.glsl}. */
    public boolean passes(double alpha, double reference) {
        return (outcomes >> (1 + Long.signum(step(alpha) - step(reference))) & 1) != 0;
    }

    private static long step(double share) {
        return Math.round(255 * Math.max(0, Math.min(1, share)));
    }
}
