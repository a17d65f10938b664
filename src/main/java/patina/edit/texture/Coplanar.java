package patina.edit.texture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import patina.geometry.Aabb;
import patina.geometry.Bvh;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUvs;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** Finds the faces that make one flat surface together. */
final class Coplanar {
    private static final double TOLERANCE = WorldFace.TOLERANCE;

    private Coplanar() {}

    /** The faces by plane, each group in the order given. */
    static Collection<List<WorldFace>> groups(List<WorldFace> faces) {
        return faces.stream()
                .collect(Collectors.groupingBy(face -> List.of(
                        step(face.normal().x()),
                        step(face.normal().y()),
                        step(face.normal().z()),
                        step(face.plane().distance()))))
                .values();
    }

    /** The steps are shifted, so that the round numbers of a grid do not fall on their borders. */
    private static long step(double value) {
        return Math.round(value / TOLERANCE + 0.137);
    }

    /** The faces in the plane of {@code start} that are joined to it through edges or overlaps, with itself last. */
    static List<SurfaceId> joinedTo(WorldFace start, Scene scene, List<Actor> among) {
        List<WorldFace> inPlane =
                among.stream().flatMap(actor -> inPlaneOf(start, actor, scene)).toList();
        Bvh index = new Bvh(boxesOf(inPlane));
        boolean[] reached = new boolean[inPlane.size()];
        List<WorldFace> found = new ArrayList<>(List.of(start));
        for (int next = 0; next < found.size(); next++) {
            WorldFace from = found.get(next);
            index.overlapping(boundsOf(from), item -> {
                if (!reached[item] && touch(from, inPlane.get(item))) {
                    reached[item] = true;
                    found.add(inPlane.get(item));
                }
            });
        }
        Collections.reverse(found);
        return found.stream().map(WorldFace::id).toList();
    }

    private static Stream<WorldFace> inPlaneOf(WorldFace start, Actor actor, Scene scene) {
        Matrix4d toWorld = actor.transform().matrix();
        Plane local = FaceUvs.pulledBack(start.plane(), toWorld);
        List<SurfaceId> parallel = new ArrayList<>();
        for (int i = 0; i < actor.components().size(); i++) {
            if (actor.components().get(i) instanceof Brush brush) {
                for (Face face : brush.faces()) {
                    if (face.plane().normal().dot(local.normal()) > 0.999) {
                        parallel.add(new SurfaceId(actor.id(), i, face.part()));
                    }
                }
            }
        }
        return WorldFace.of(scene, parallel).stream()
                .filter(face -> !face.id().equals(start.id())
                        && face.corners().stream()
                                .allMatch(corner -> Math.abs(start.plane().heightOf(corner)) < TOLERANCE));
    }

    private static Aabb boundsOf(WorldFace face) {
        return face.corners().stream()
                .map(corner -> Aabb.around(corner, TOLERANCE))
                .reduce(Aabb.EMPTY, Aabb::union);
    }

    private static float[] boxesOf(List<WorldFace> faces) {
        float[] boxes = new float[6 * faces.size()];
        for (int i = 0; i < faces.size(); i++) {
            Aabb bounds = boundsOf(faces.get(i));
            for (int axis = 0; axis < 3; axis++) {
                boxes[6 * i + axis] = (float) bounds.min().get(axis);
                boxes[6 * i + 3 + axis] = (float) bounds.max().get(axis);
            }
        }
        return boxes;
    }

    /** By separating axes. Where the two only just meet across an edge, they must share some of its length. */
    private static boolean touch(WorldFace one, WorldFace other) {
        for (List<Vec3> corners : List.of(one.corners(), other.corners())) {
            for (int i = 0; i < corners.size(); i++) {
                Vec3 along = corners.get((i + 1) % corners.size())
                        .minus(corners.get(i))
                        .normalized();
                double across = overlap(one, other, along.cross(one.normal()));
                if (across < -TOLERANCE || (across < TOLERANCE && overlap(one, other, along) < TOLERANCE)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double overlap(WorldFace one, WorldFace other, Vec3 axis) {
        DoubleSummaryStatistics a =
                one.corners().stream().mapToDouble(axis::dot).summaryStatistics();
        DoubleSummaryStatistics b =
                other.corners().stream().mapToDouble(axis::dot).summaryStatistics();
        return Math.min(a.getMax(), b.getMax()) - Math.max(a.getMin(), b.getMin());
    }
}
