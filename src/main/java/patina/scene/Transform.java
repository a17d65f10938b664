package patina.scene;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;

/** Places an actor: scale first, then the rotation of {@link Viewpoint#rotation}, then the translation in metres. */
public record Transform(Vec3 translation, Vec3 rotationDegrees, Vec3 scale) {
    public static final Transform IDENTITY = at(Vec3.ZERO);

    public static Transform at(Vec3 translation) {
        return new Transform(translation, Vec3.ZERO, Vec3.ONE);
    }

    public Matrix4d matrix() {
        return Viewpoint.rotation(rotationDegrees).scale(scale.toJoml()).setTranslation(translation.toJoml());
    }

    /** This transform after a parent's. The shear that an uneven scale gives a turned child is left out. */
    public Transform within(Transform parent) {
        if (parent.rotationDegrees.equals(Vec3.ZERO) && parent.scale.equals(Vec3.ONE)) {
            return new Transform(tidy(translation.plus(parent.translation)), rotationDegrees, scale);
        }
        return nearestTo(parent.matrix().mul(matrix()));
    }

    /** Where this ends up when it is carried along by something that goes from one transform to the other. */
    public Transform carried(Transform from, Transform to) {
        if (from.rotationDegrees.equals(to.rotationDegrees) && from.scale.equals(to.scale)) {
            return within(at(to.translation.minus(from.translation)));
        }
        Matrix4d moved = to.matrix().mul(from.matrix().invertAffine()).mul(matrix());
        // A scale of zero cannot be undone, and leaves no axes to read.
        return moved.isFinite() && moved.determinant3x3() != 0 ? nearestTo(moved) : this;
    }

    /** The transform that an affine matrix is, less any shear. */
    public static Transform nearestTo(Matrix4dc matrix) {
        // Lights and cameras look along Z, so that axis is kept exactly and a mirror goes to X.
        Vec3 z = Vec3.Z.transformedAsDirection(matrix).normalized();
        Vec3 x = Vec3.Y.transformedAsDirection(matrix).cross(z).normalized();
        Vec3 y = z.cross(x);
        double level = Math.hypot(z.x(), z.z());
        boolean upright = level < 1e-9;
        Vec3 radians = new Vec3(
                Math.atan2(-z.y(), level),
                upright ? Math.atan2(-x.z(), x.x()) : Math.atan2(z.x(), z.z()),
                upright ? 0 : Math.atan2(x.y(), y.y()));
        return new Transform(
                tidy(Vec3.ZERO.transformedAsPoint(matrix)),
                tidy(radians.times(180 / Math.PI)),
                tidy(new Vec3(
                        Vec3.X.transformedAsDirection(matrix).dot(x),
                        Vec3.Y.transformedAsDirection(matrix).dot(y),
                        Vec3.Z.transformedAsDirection(matrix).dot(z))));
    }

    /** To nine decimals, so that the noise of arithmetic does not reach a file. */
    public static Vec3 tidy(Vec3 vector) {
        return vector.rounded(1e9);
    }
}
