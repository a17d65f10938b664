package patina.edit;

import java.util.List;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Playheads;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;

/** The ways in which the viewport's camera moves. Each gives the new viewpoint. */
public final class CameraMoves {
    /** Short of straight up or down, where yaw would lose its meaning. */
    private static final double MAX_PITCH_DEGREES = 89;
    /** Metres. Keeps a dolly from stalling in front of a surface, so that it can pass through. */
    private static final double SMALLEST_DOLLY_BASIS = 0.5;

    private CameraMoves() {}

    /** Turns on the spot: positive degrees turn right and down. */
    public static Viewpoint look(Viewpoint from, double rightDegrees, double downDegrees) {
        Vec3 rotation = from.rotationDegrees();
        double pitch = Math.max(-MAX_PITCH_DEGREES, Math.min(rotation.x() - downDegrees, MAX_PITCH_DEGREES));
        return new Viewpoint(
                from.position(), new Vec3(pitch, rotation.y() - rightDegrees, rotation.z()), from.fovYDegrees());
    }

    /** Turns like {@link #look}, while the pivot keeps its place in the picture. */
    public static Viewpoint orbit(Viewpoint from, Vec3 pivot, double rightDegrees, double downDegrees) {
        Vec3 pivotSeen = pivot.transformedAsPoint(from.cameraToWorld().invertAffine());
        Viewpoint turned = look(from, rightDegrees, downDegrees);
        return turned.movedTo(pivot.minus(turned.toWorld(pivotSeen)));
    }

    /** Slides sideways so that the grabbed point follows the pointer. Distances are pixels of a picture that high. */
    public static Viewpoint pan(Viewpoint from, Vec3 grabbed, double right, double down, double height) {
        double metresPerPixel =
                from.metresPerPixel(grabbed.minus(from.position()).dot(from.forward()), height);
        return from.movedTo(from.position().plus(from.toWorld(new Vec3(-right, down, 0).times(metresPerPixel))));
    }

    /** Moves towards a point by a share of the way per wheel notch; negative notches back off. An orthographic view zooms about the point. */
    public static Viewpoint dolly(Viewpoint from, Vec3 towards, double notches) {
        Vec3 way = towards.minus(from.position());
        if (from.isOrthographic()) {
            Viewpoint zoomed = from.zoomedTo(from.orthoHeight() * Math.pow(0.85, notches));
            Vec3 across = way.minus(from.forward().times(way.dot(from.forward())));
            return zoomed.movedTo(from.position().plus(across.times(1 - zoomed.orthoHeight() / from.orthoHeight())));
        }
        double metres = Math.max(way.length(), SMALLEST_DOLLY_BASIS) * (1 - Math.pow(0.85, notches));
        return from.movedTo(from.position().plus(way.normalized().times(metres)));
    }

    /** Flies by metres: x to the right and z backwards as the camera sees it, and y straight up. */
    public static Viewpoint fly(Viewpoint from, Vec3 metres) {
        return from.movedTo(
                from.position().plus(from.toWorld(metres.with(1, 0))).plus(Vec3.Y.times(metres.y())));
    }

    /** Keeps the direction and brings the actors into view with some room around them. */
    public static Viewpoint frame(
            Viewpoint from, List<Actor> actors, SceneAssets assets, Playheads playheads, double aspect) {
        Aabb all = Aabb.EMPTY;
        for (Actor actor : actors) {
            Aabb bounds = SceneBounds.of(actor, assets, playheads);
            all = all.union(bounds.isEmpty() ? Aabb.around(actor.transform().translation(), 0.5) : bounds);
        }
        Vec3 room = Vec3.ONE.times(all.radius() / 5);
        return all.isEmpty()
                ? from
                : from.framing(new Aabb(all.min().minus(room), all.max().plus(room)), aspect);
    }
}
