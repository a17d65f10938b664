package patina.geometry;

/** Functions of one number. */
public final class Scalars {
    private Scalars() {}

    /** To the nearest of so many steps a unit, such as 1e6 for six decimals. Never -0. */
    public static double rounded(double value, double perUnit) {
        return Math.rint(value * perUnit) / perUnit + 0.0;
    }

    /** Eases from 0 at {@code from} to 1 at {@code to}, as in shaders. Either may be the greater. */
    public static double smoothStep(double from, double to, double value) {
        double share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }
}
