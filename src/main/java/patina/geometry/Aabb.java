package patina.geometry;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** An axis-aligned box. */
public record Aabb(Vec3 min, Vec3 max) {
    public static final Aabb EMPTY = new Aabb(Vec3.ONE.times(Double.MAX_VALUE), Vec3.ONE.times(-Double.MAX_VALUE));

    public static Aabb around(Vec3 centre, double halfSide) {
        return new Aabb(centre.minus(Vec3.ONE.times(halfSide)), centre.plus(Vec3.ONE.times(halfSide)));
    }

    /** The bounds of packed xyz triples. */
    public static Aabb of(float[] positions) {
        double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
        for (int i = 0; i < positions.length; i++) {
            low[i % 3] = Math.min(low[i % 3], positions[i]);
            high[i % 3] = Math.max(high[i % 3], positions[i]);
        }
        return new Aabb(new Vec3(low[0], low[1], low[2]), new Vec3(high[0], high[1], high[2]));
    }

    public boolean isEmpty() {
        return min.x() > max.x();
    }

    public Aabb including(Vec3 point) {
        return union(new Aabb(point, point));
    }

    public Aabb union(Aabb other) {
        return new Aabb(
                new Vec3(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Vec3(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    /** Boxes that only touch count, and an empty one meets nothing. */
    public boolean intersects(Aabb other) {
        for (int axis = 0; axis < 3; axis++) {
            if (min.get(axis) > other.max.get(axis) || max.get(axis) < other.min.get(axis)) {
                return false;
            }
        }
        return true;
    }

    /** None for an empty box. */
    public List<Vec3> corners() {
        return IntStream.range(0, isEmpty() ? 0 : 8)
                .mapToObj(bits -> new Vec3(
                        ((bits & 1) == 0 ? min : max).x(),
                        ((bits & 2) == 0 ? min : max).y(),
                        ((bits & 4) == 0 ? min : max).z()))
                .toList();
    }

    public Vec3 centre() {
        return min.times(0.5).plus(max.times(0.5));
    }

    /** The radius of the sphere through the corners. */
    public double radius() {
        return isEmpty() ? 0 : max.minus(min).length() / 2;
    }

    /** 0 for a point inside. */
    public double distanceTo(Vec3 point) {
        double x = Math.max(0, Math.max(min.x() - point.x(), point.x() - max.x()));
        double y = Math.max(0, Math.max(min.y() - point.y(), point.y() - max.y()));
        double z = Math.max(0, Math.max(min.z() - point.z(), point.z() - max.z()));
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** The bounds of this box after an affine transform. */
    public Aabb transformed(Matrix4dc matrix) {
        if (isEmpty()) {
            return this;
        }
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        matrix.transformAab(min.toJoml(), max.toJoml(), low, high);
        return new Aabb(Vec3.of(low), Vec3.of(high));
    }
}
