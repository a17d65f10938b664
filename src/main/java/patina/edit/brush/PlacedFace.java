package patina.edit.brush;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import patina.geometry.Plane;
import patina.geometry.Points;
import patina.geometry.Vec3;
import patina.scene.Face;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** One face of a brush in a level. It answers in world space. */
record PlacedFace(PlacedBrush owner, Face face) {
    static Optional<PlacedFace> at(Scene scene, SurfaceId surface) {
        return PlacedBrush.owning(scene, surface)
                .flatMap(owner -> owner.brush().face(surface.part()).map(face -> new PlacedFace(owner, face)));
    }

    static Stream<PlacedFace> of(PlacedBrush owner) {
        return owner.brush().faces().stream()
                .map(face -> new PlacedFace(owner, face))
                .filter(each -> !each.polygon().isEmpty());
    }

    Plane plane() {
        return owner.planeOf(face);
    }

    List<Vec3> polygon() {
        return owner.polygonOf(owner.brush(), face);
    }

    boolean holds(Vec3 point) {
        return Math.abs(plane().heightOf(point)) < Points.SAME_POINT;
    }

    /** Metres in the world for each unit that the face moves in its brush's space. */
    double stretch() {
        return face.plane().normal().transformedAsDirection(owner.toWorld()).dot(plane().normal());
    }
}
