package patina.geometry;

import java.math.BigInteger;

/**
 * A plane in few digits: the points where {@code direction · p = offset}. A slope through grid points has a direction
 * of whole numbers, such as (0, 2, 1), where its normal of length 1 has endless decimals.
 */
public record ShortPlane(Vec3 direction, double offset) {
    /** Two fractions with denominators up to this differ by more than ten times {@link #SLOPE_NOISE}. */
    private static final long LARGEST_WHOLE = 10_000;

    private static final double SLOPE_NOISE = 1e-9;
    /** Metres. */
    private static final double NOISE = 1e-8;

    private static final double POINT_NOISE = 1e-9;

    public static ShortPlane near(Plane plane) {
        return through(plane.normal().times(plane.distance()), plane.normal());
    }

    /** The shortest form that gives that very plane, which may be the plane's own numbers. */
    public static ShortPlane spelling(Plane plane) {
        ShortPlane near = near(plane);
        return near.plane().equals(plane) ? near : new ShortPlane(plane.normal(), plane.distance());
    }

    /** The normal may have any length but zero. */
    public static ShortPlane through(Vec3 point, Vec3 normal) {
        Vec3 direction = directionOf(normal);
        return new ShortPlane(direction, tidy(direction.dot(point), NOISE * direction.length()));
    }

    /** Exactly what reading these numbers from a file gives. */
    public Plane plane() {
        // A normal that is of length 1 but for rounding stays as written, so that loading undoes saving exactly.
        double length = Math.abs(direction.length() - 1) < 1e-12 ? 1 : direction.length();
        return new Plane(direction.times(1 / length), offset / length);
    }

    /** Moved outwards along its normal. */
    public ShortPlane moved(double metres) {
        return new ShortPlane(direction, tidy(offset + metres * direction.length(), NOISE * direction.length()));
    }

    /** A point without the noise of arithmetic, where it is that near to six decimals. */
    public static Vec3 tidy(Vec3 point) {
        return new Vec3(tidied(point.x()), tidied(point.y()), tidied(point.z()));
    }

    private static double tidied(double value) {
        double rounded = Scalars.rounded(value, 1e6);
        return Math.abs(rounded - value) < POINT_NOISE ? rounded : value;
    }

    private static double tidy(double value, double noise) {
        double rounded = Scalars.rounded(value, 1e6);
        return Math.abs(rounded - value) < noise ? rounded : Scalars.rounded(value, 1e9);
    }

    /** Whole numbers where there are small ones, and otherwise nine decimals beside a 1. */
    private static Vec3 directionOf(Vec3 normal) {
        double longest = Math.abs(normal.get(normal.dominantAxis()));
        Vec3 slopes = new Vec3(normal.x() / longest, normal.y() / longest, normal.z() / longest).rounded(1e9);
        long common = 1;
        for (int axis = 0; axis < 3; axis++) {
            long denominator = denominatorOf(Math.abs(slopes.get(axis)));
            common *= denominator
                    / BigInteger.valueOf(common)
                            .gcd(BigInteger.valueOf(denominator))
                            .longValue();
            if (common > LARGEST_WHOLE) {
                return slopes;
            }
        }
        Vec3 whole = slopes.times((double) common);
        return new Vec3(Math.rint(whole.x()), Math.rint(whole.y()), Math.rint(whole.z()));
    }

    /** Of the first convergent of the continued fraction that is near enough; too large a number if there is none. */
    private static long denominatorOf(double slope) {
        double previous = 0;
        double denominator = 1;
        double rest = slope;
        while (denominator <= LARGEST_WHOLE) {
            if (Math.abs(Math.rint(slope * denominator) / denominator - slope) <= SLOPE_NOISE) {
                return (long) denominator;
            }
            rest = 1 / (rest - Math.floor(rest));
            double next = Math.floor(rest) * denominator + previous;
            previous = denominator;
            denominator = next;
        }
        return LARGEST_WHOLE + 1;
    }
}
