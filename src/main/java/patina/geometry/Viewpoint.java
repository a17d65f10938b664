package patina.geometry;

import org.joml.Matrix4d;

/**
 * A camera, which looks along its own -Z.
 *
 * @param rotationDegrees pitch about X, yaw about Y, roll about Z, as {@link #rotation} applies them
 * @param orthoHeight the metres that an orthographic picture is high; 0 for perspective
 */
public record Viewpoint(Vec3 position, Vec3 rotationDegrees, double fovYDegrees, double orthoHeight) {
    /** A perspective camera. */
    public Viewpoint(Vec3 position, Vec3 rotationDegrees, double fovYDegrees) {
        this(position, rotationDegrees, fovYDegrees, 0);
    }

    /** Its field of view counts only for a camera that is made from it. */
    public static Viewpoint orthographic(Vec3 position, Vec3 rotationDegrees, double metresHigh) {
        return new Viewpoint(position, rotationDegrees, 60, metresHigh);
    }

    public boolean isOrthographic() {
        return orthoHeight > 0;
    }

    /** The one order of Euler angles in Patina: roll first, then pitch, then yaw. */
    public static Matrix4d rotation(Vec3 degrees) {
        return new Matrix4d()
                .rotationYXZ(Math.toRadians(degrees.y()), Math.toRadians(degrees.x()), Math.toRadians(degrees.z()));
    }

    public Matrix4d cameraToWorld() {
        return rotation(rotationDegrees).setTranslation(position.toJoml());
    }

    /** A direction given in the camera's own axes, in world space. */
    public Vec3 toWorld(Vec3 direction) {
        return direction.transformedAsDirection(cameraToWorld());
    }

    public Vec3 forward() {
        return toWorld(Vec3.Z.times(-1));
    }

    public Viewpoint movedTo(Vec3 newPosition) {
        return new Viewpoint(newPosition, rotationDegrees, fovYDegrees, orthoHeight);
    }

    /** An orthographic view that is that many metres high, kept between a hand's width and the largest level. */
    public Viewpoint zoomedTo(double metresHigh) {
        return new Viewpoint(position, rotationDegrees, fovYDegrees, Math.max(0.1, Math.min(metresHigh, 20_000)));
    }

    /** The ray through a point of a picture, measured from its top left corner. The direction has length 1. */
    public Ray rayThrough(double x, double y, double width, double height) {
        double scale = metresPerPixel(1, height);
        Vec3 across = toWorld(new Vec3((x - width / 2) * scale, (height / 2 - y) * scale, 0));
        return isOrthographic()
                ? new Ray(position.plus(across), forward())
                : new Ray(position, forward().plus(across).normalized());
    }

    /** Where a world point lands in a picture: x and y from its top left corner, and z metres in front of the camera. */
    public Vec3 project(Vec3 point, double width, double height) {
        Vec3 local = point.transformedAsPoint(cameraToWorld().invertAffine());
        double scale = metresPerPixel(-local.z(), height);
        return new Vec3(width / 2 + local.x() / scale, height / 2 - local.y() / scale, -local.z());
    }

    /** The size of a pixel that many metres in front of the camera, in a picture that many pixels high. */
    public double metresPerPixel(double depth, double height) {
        return isOrthographic() ? orthoHeight / height : depth * metresPerPixelAtOneMetre(height);
    }

    public double metresPerPixelAtOneMetre(double height) {
        return 2 * Math.tan(Math.toRadians(fovYDegrees) / 2) / height;
    }

    /** Keeps the direction and moves so that every corner of the box is in a picture of that width over height. */
    public Viewpoint framing(Aabb box, double aspect) {
        if (box.isEmpty()) {
            return this;
        }
        double margin = 1.1;
        double slopeY = metresPerPixelAtOneMetre(2) / margin;
        Matrix4d toCameraAxes = rotation(rotationDegrees).invertAffine();
        double distance = 0;
        double halfHeight = 0;
        for (Vec3 corner : box.corners()) {
            Vec3 local = corner.minus(box.centre()).transformedAsDirection(toCameraAxes);
            double needed = Math.max(Math.abs(local.y()), Math.abs(local.x()) / aspect);
            halfHeight = Math.max(halfHeight, needed);
            distance = Math.max(distance, local.z() + needed / slopeY);
        }
        if (isOrthographic()) {
            distance = box.centre().minus(position).dot(forward());
            return movedTo(box.centre().minus(forward().times(distance))).zoomedTo(2 * margin * halfHeight);
        }
        return movedTo(box.centre().minus(forward().times(distance)));
    }
}
