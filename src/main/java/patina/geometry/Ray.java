package patina.geometry;

import org.joml.Matrix4dc;

/**
 * A half line. Distances along it are in multiples of {@code direction}, which a transform does not renormalise, so
 * hits found in different spaces compare directly.
 */
public record Ray(Vec3 origin, Vec3 direction) {
    public Vec3 at(double distance) {
        return origin.plus(direction.times(distance));
    }

    public Ray transformed(Matrix4dc matrix) {
        return new Ray(origin.transformedAsPoint(matrix), direction.transformedAsDirection(matrix));
    }
}
