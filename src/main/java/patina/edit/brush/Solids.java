package patina.edit.brush;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.geometry.ConvexSolid;
import patina.geometry.Plane;
import patina.geometry.Points;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;

/** What every brush operation shares: telling a solid from a sliver, and dressing a new face. */
final class Solids {
    /** Metres. Anything thinner is a sliver that no one could see or pick. */
    static final double THINNEST = 1e-4;

    static final Shaped.Refused TOO_MANY_FACES =
            new Shaped.Refused("A brush can have at most " + ConvexSolid.MAX_PLANES + " faces. Clip it in two first.");
    /** Square metres. */
    private static final double SMALLEST_FACE = 1e-10;
    /** The sharpness below which a texture is little more than streaks. */
    private static final double SMEARED = 0.1;

    private Solids() {}

    /** The brush of those faces that touch the solid, unless there is no solid to speak of. */
    static Optional<Brush> enclosedBy(List<Face> faces) {
        Brush all = new Brush(faces);
        if (all.solid().refusal() != null) {
            return Optional.empty();
        }
        List<Face> touching = IntStream.range(0, faces.size())
                .filter(i -> Points.areaVector(all.solid().polygons().get(i)).length() > SMALLEST_FACE)
                .mapToObj(faces::get)
                .toList();
        return Optional.of(touching.size() == faces.size() ? all : new Brush(touching))
                .filter(brush -> brush.solid().refusal() == null)
                .filter(brush -> brush.faces().stream().allMatch(face -> depthBehind(face.plane(), brush) >= THINNEST));
    }

    /** How far the brush reaches behind the plane; negative when all of it is in front. */
    static double depthBehind(Plane plane, Brush brush) {
        double depth = -Double.MAX_VALUE;
        for (List<Vec3> polygon : brush.solid().polygons()) {
            for (Vec3 corner : polygon) {
                depth = Math.max(depth, -plane.heightOf(corner));
            }
        }
        return depth;
    }

    /** The part of the brush that is behind one more face. */
    static Optional<Brush> cut(Brush brush, Face face) {
        return enclosedBy(Stream.concat(brush.faces().stream(), Stream.of(face)).toList());
    }

    static int freshId(Brush brush) {
        return brush.faces().stream().mapToInt(Face::id).max().orElse(0) + 1;
    }

    static Plane flipped(Plane plane) {
        return new Plane(plane.normal().times(-1), 0 - plane.distance());
    }

    /** A new face that continues the look and the texture of the face that points most nearly its way. */
    static Face likeNearest(Brush brush, int id, Plane plane) {
        Face nearest = Collections.max(
                brush.faces(),
                Comparator.comparingDouble(face -> face.plane().normal().dot(plane.normal())));
        return new Face(id, plane, unsmeared(nearest, plane), nearest.look());
    }

    /** The face's UVs, unless they would smear on that plane. */
    static FaceUv unsmeared(Face face, Plane plane) {
        if (plane.equals(face.plane()) || FaceUvs.sharpness(face.uv(), plane.normal()) >= SMEARED) {
            return face.uv();
        }
        return FaceUvs.tidy(FaceUvs.facing(face.uv(), face.plane().normal(), plane.normal(), Vec3.ZERO));
    }
}
