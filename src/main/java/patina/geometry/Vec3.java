package patina.geometry;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable point or direction. JOML's mutable types are for computing; this one is for values that are kept. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    public Vec3 {
        // Adding zero turns -0.0 into 0.0, which record equality would otherwise tell apart.
        x += 0.0;
        y += 0.0;
        z += 0.0;
    }

    public static Vec3 of(Vector3dc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    /** Reads vertex number {@code index} from packed xyz triples. */
    public static Vec3 at(float[] triples, int index) {
        return new Vec3(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    }

    public Vector3d toJoml() {
        return new Vector3d(x, y, z);
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    /** The direction at length 1; zero stays zero. */
    public Vec3 normalized() {
        double length = length();
        return length == 0 ? this : times(1 / length);
    }

    /** Each component as {@link Scalars#rounded} gives it. */
    public Vec3 rounded(double perUnit) {
        return new Vec3(Scalars.rounded(x, perUnit), Scalars.rounded(y, perUnit), Scalars.rounded(z, perUnit));
    }

    /** The axis, 0 to 2, along which this vector is longest. Ties go to Y, then X. */
    public int dominantAxis() {
        if (Math.abs(y) >= Math.abs(x) && Math.abs(y) >= Math.abs(z)) {
            return 1;
        }
        return Math.abs(x) >= Math.abs(z) ? 0 : 2;
    }

    public Vec3 transformedAsPoint(Matrix4dc matrix) {
        return of(matrix.transformPosition(toJoml()));
    }

    public Vec3 transformedAsDirection(Matrix4dc matrix) {
        return of(matrix.transformDirection(toJoml()));
    }
}
