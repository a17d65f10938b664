package patina.edit.texture;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/**
 * A brush face as it lies in the world, whatever its actor's transform.
 *
 * @param uv always {@link FaceUvs#isUsable usable}: axes that are not are taken as the default ones
 */
public record WorldFace(SurfaceId id, Plane plane, List<Vec3> corners, FaceUv uv) {
    /** Metres. Faces nearer than this to one plane lie in it. */
    static final double TOLERANCE = 1e-3;

    /** Empty for a surface that is no face of one of the scene's own brushes, or that has no area. */
    public static Optional<WorldFace> of(Scene scene, SurfaceId id) {
        if (scene.owner(id).orElse(null) instanceof Brush brush) {
            Matrix4d toWorld = scene.actor(id.actor()).orElseThrow().transform().matrix();
            return brush.face(id.part()).flatMap(face -> of(id, brush, face, toWorld));
        }
        return Optional.empty();
    }

    /** The brush faces among those surfaces, in their order. */
    public static List<WorldFace> of(Scene scene, List<SurfaceId> ids) {
        return ids.stream().flatMap(id -> of(scene, id).stream()).toList();
    }

    static Optional<WorldFace> of(SurfaceId id, Brush brush, Face face, Matrix4dc toWorld) {
        List<Vec3> polygon = brush.solid().polygons().get(brush.faces().indexOf(face));
        if (polygon.isEmpty() || !FaceUvs.isInvertible(toWorld)) {
            return Optional.empty();
        }
        Plane plane = FaceUvs.carried(face.plane(), toWorld);
        FaceUv uv = FaceUvs.carried(face.uv(), toWorld);
        return Optional.of(new WorldFace(
                id,
                plane,
                polygon.stream()
                        .map(corner -> tidy(corner).transformedAsPoint(toWorld))
                        .toList(),
                FaceUvs.isUsable(uv) ? uv : FaceUv.projectedOn(plane.normal())));
    }

    /** Without the noise that clipping leaves in a corner, which a fit would carry into the file. */
    private static Vec3 tidy(Vec3 corner) {
        return new Vec3(
                Math.rint(corner.x() * 1e9) / 1e9,
                Math.rint(corner.y() * 1e9) / 1e9,
                Math.rint(corner.z() * 1e9) / 1e9);
    }

    public Vec3 normal() {
        return plane.normal();
    }

    public Vec3 centre() {
        return corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
    }

    /** Whether the texture smears into lines, because it is projected along the face and not onto it. */
    boolean isSmeared() {
        return Math.abs(FaceUvs.projection(uv, normal()).dot(normal())) < 0.02;
    }

    /** The way over the face along which U alone grows, of length 1. */
    Vec3 alongU() {
        return growing(uv.uAxis(), uv.vAxis());
    }

    Vec3 alongV() {
        return growing(uv.vAxis(), uv.uAxis());
    }

    private Vec3 growing(Vec3 axis, Vec3 constant) {
        Vec3 way = constant.cross(normal()).normalized();
        return way.dot(axis) < 0 ? way.times(-1) : way;
    }
}
