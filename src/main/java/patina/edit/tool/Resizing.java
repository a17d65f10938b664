package patina.edit.tool;

import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUvs;
import patina.scene.Transform;

/** What scaling in world space does to one actor. */
final class Resizing {
    private Resizing() {}

    /**
     * With {@code whole}, the actor's scale changes, less any shear. Otherwise it only moves, and the planes of its
     * brushes take the change exactly, so that their numbers stay metres and their textures keep their size.
     */
    static Actor apply(Actor actor, Matrix4dc change, boolean whole) {
        Transform was = actor.transform();
        Vec3 scale = was.scale();
        for (int axis = 0; whole && axis < 3; axis++) {
            Vec3 own = Vec3.ZERO.with(axis, 1).transformedAsDirection(Viewpoint.rotation(was.rotationDegrees()));
            scale = scale.with(
                    axis, scale.get(axis) * own.transformedAsDirection(change).length());
        }
        Transform now = new Transform(
                Transform.tidy(was.translation().transformedAsPoint(change)),
                was.rotationDegrees(),
                Transform.tidy(scale));
        if (whole || !FaceUvs.isInvertible(now.matrix())) {
            return actor.withTransform(now);
        }
        Matrix4d local = now.matrix().invertAffine().mul(change).mul(was.matrix());
        Matrix4d toOldSpace = was.matrix().invertAffine().mul(now.matrix());
        return actor.withTransform(now)
                .withComponents(actor.components().stream()
                        .map(each -> each instanceof Brush brush ? resized(brush, local, toOldSpace) : each)
                        .toList());
    }

    private static Brush resized(Brush brush, Matrix4dc local, Matrix4dc toOldSpace) {
        return new Brush(brush.faces().stream()
                .map(face -> new Face(
                        face.id(),
                        ShortPlane.near(FaceUvs.carried(face.plane(), local)).plane(),
                        FaceUvs.tidy(FaceUvs.pulledBack(face.uv(), toOldSpace)),
                        face.look()))
                .toList());
    }

    /** Why one of the actor's brushes is no solid. */
    static Optional<String> faultOf(Actor actor) {
        return actor.componentsOf(Brush.class)
                .flatMap(brush -> Stream.ofNullable(brush.solid().refusal()))
                .findFirst();
    }
}
