package patina.scene;

import org.joml.Matrix4d;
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
}
