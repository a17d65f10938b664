package patina.model;

import java.util.stream.IntStream;
import org.joml.Quaterniond;

/** The keyframes of one property of one node, with glTF's three ways to interpolate. */
public final class Track {
    public enum Property {
        TRANSLATION,
        /** Quaternions as xyzw. */
        ROTATION,
        SCALE,
        MORPH_WEIGHTS
    }

    public enum Interpolation {
        STEP,
        LINEAR,
        /** Each key holds an in-tangent, a value and an out-tangent. */
        CUBIC_SPLINE
    }

    private final int node;
    private final Property property;
    private final Interpolation interpolation;
    private final float[] times;
    private final float[] values;

    /** {@code times} are seconds, ascending, and at least one. */
    public Track(int node, Property property, Interpolation interpolation, float[] times, float[] values) {
        this.node = node;
        this.property = property;
        this.interpolation = interpolation;
        this.times = times;
        this.values = values;
    }

    public int node() {
        return node;
    }

    public Property property() {
        return property;
    }

    public Interpolation interpolation() {
        return interpolation;
    }

    /** Not a copy; nobody writes to it. */
    public float[] times() {
        return times;
    }

    /** Not a copy; nobody writes to it. */
    public float[] values() {
        return values;
    }

    double endTime() {
        return times[times.length - 1];
    }

    /** Holds the first and last key outside their range. */
    public double[] sample(double time) {
        int key = lastKeyReached(time);
        if (key == times.length - 1 || time <= times[key] || interpolation == Interpolation.STEP) {
            return value(key);
        }
        double span = times[key + 1] - times[key];
        double t = (time - times[key]) / span;
        return interpolation == Interpolation.CUBIC_SPLINE
                ? hermite(key, span, t)
                : linear(value(key), value(key + 1), t);
    }

    /** Of several keys at one time the last, so that the span after it is never empty. */
    private int lastKeyReached(double time) {
        int low = 0;
        int high = times.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private double[] linear(double[] from, double[] to, double t) {
        if (property == Property.ROTATION) {
            Quaterniond turned = quaternion(from).slerp(quaternion(to), t);
            return new double[] {turned.x, turned.y, turned.z, turned.w};
        }
        return IntStream.range(0, from.length)
                .mapToDouble(i -> from[i] + (to[i] - from[i]) * t)
                .toArray();
    }

    private double[] hermite(int key, double span, double t) {
        double[] from = value(key);
        double[] leaving = element(3 * key + 2);
        double[] arriving = element(3 * key + 3);
        double[] to = value(key + 1);
        double eased = t * t * (3 - 2 * t);
        return IntStream.range(0, from.length)
                .mapToDouble(i -> from[i]
                        + (to[i] - from[i]) * eased
                        + span * t * (t - 1) * ((t - 1) * leaving[i] + t * arriving[i]))
                .toArray();
    }

    private double[] value(int key) {
        return element(interpolation == Interpolation.CUBIC_SPLINE ? 3 * key + 1 : key);
    }

    private double[] element(int index) {
        int size = values.length / times.length / (interpolation == Interpolation.CUBIC_SPLINE ? 3 : 1);
        return IntStream.range(0, size)
                .mapToDouble(i -> values[index * size + i])
                .toArray();
    }

    public static Quaterniond quaternion(double[] xyzw) {
        Quaterniond rotation = new Quaterniond(xyzw[0], xyzw[1], xyzw[2], xyzw[3]);
        return rotation.lengthSquared() == 0 ? rotation.identity() : rotation.normalize();
    }
}
