package patina.edit.texture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.Actor;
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
        return of(scene, List.of(id)).stream().findFirst();
    }

    /** The brush faces among those surfaces, in their order. */
    public static List<WorldFace> of(Scene scene, List<SurfaceId> ids) {
        List<WorldFace> faces = new ArrayList<>(ids.size());
        // The faces of one actor follow each other as a rule, and its matrices are most of the work.
        Placed placed = null;
        for (SurfaceId id : ids) {
            if (placed == null || !placed.actor().id().equals(id.actor())) {
                placed = scene.actor(id.actor()).map(Placed::of).orElse(null);
            }
            if (placed != null) {
                placed.face(id).ifPresent(faces::add);
            }
        }
        return faces;
    }

    private record Placed(Actor actor, Matrix4d toWorld, Matrix4d toActor) {
        static Placed of(Actor actor) {
            Matrix4d toWorld = actor.transform().matrix();
            return new Placed(actor, toWorld, toWorld.invertAffine(new Matrix4d()));
        }

        Optional<WorldFace> face(SurfaceId id) {
            if (toActor.isFinite()
                    && id.component() < actor.components().size()
                    && actor.components().get(id.component()) instanceof Brush brush) {
                for (int i = 0; i < brush.faces().size(); i++) {
                    List<Vec3> polygon = brush.solid().polygons().get(i);
                    if (!polygon.isEmpty() && brush.faces().get(i).part().equals(id.part())) {
                        return Optional.of(inWorld(id, brush.faces().get(i), polygon));
                    }
                }
            }
            return Optional.empty();
        }

        private WorldFace inWorld(SurfaceId id, Face face, List<Vec3> polygon) {
            Plane plane = FaceUvs.pulledBack(face.plane(), toActor);
            FaceUv uv = FaceUvs.pulledBack(face.uv(), toActor);
            List<Vec3> corners = new ArrayList<>(polygon.size());
            polygon.forEach(corner -> corners.add(tidy(corner).transformedAsPoint(toWorld)));
            return new WorldFace(id, plane, corners, FaceUvs.isUsable(uv) ? uv : FaceUv.projectedOn(plane.normal()));
        }
    }

    /** Without the noise that clipping leaves in a corner, which a fit would carry into the file. */
    private static Vec3 tidy(Vec3 corner) {
        return corner.rounded(1e9);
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
