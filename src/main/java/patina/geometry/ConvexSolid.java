package patina.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The polygons that a set of planes encloses. The planes are the truth; this is derived from them.
 *
 * @param polygons one per plane, in the same order, counter-clockwise from outside; empty for a plane that does not
 *     touch the solid, and all empty when there is a {@code refusal}
 * @param refusal why the planes enclose no solid, in words for the user
 */
public record ConvexSolid(
        List<List<Vec3>> polygons, Aabb bounds, @Nullable String refusal) {
    public static final int MAX_PLANES = 512;
    /** Metres from the origin. A polygon that still reaches this far after clipping is taken to be endless. */
    private static final double REACH = 100_000;
    /** Metres. Corners nearer than this to a plane lie on it. */
    private static final double TOLERANCE = 1e-6;

    public static ConvexSolid of(List<Plane> planes) {
        if (planes.size() < 4 || planes.size() > MAX_PLANES) {
            return refused(planes, "it has " + planes.size() + " faces, and a brush needs 4 to " + MAX_PLANES);
        }
        List<List<Vec3>> polygons = new ArrayList<>(planes.size());
        Aabb bounds = Aabb.EMPTY;
        int touching = 0;
        for (int i = 0; i < planes.size(); i++) {
            List<Vec3> polygon = polygonOf(planes, i);
            for (Vec3 corner : polygon) {
                if (corner.length() > REACH) {
                    return refused(planes, "its faces leave it open on one side, or it reaches past 100 km");
                }
                bounds = bounds.including(corner);
            }
            touching += polygon.isEmpty() ? 0 : 1;
            polygons.add(polygon);
        }
        if (touching < 4) {
            return refused(planes, "its faces enclose no space (normals must point outwards)");
        }
        return new ConvexSolid(List.copyOf(polygons), bounds, null);
    }

    private static ConvexSolid refused(List<Plane> planes, String reason) {
        return new ConvexSolid(Collections.nCopies(planes.size(), List.of()), Aabb.EMPTY, reason);
    }

    private static List<Vec3> polygonOf(List<Plane> planes, int index) {
        Plane plane = planes.get(index);
        Vec3 normal = plane.normal();
        Vec3 right = (normal.dominantAxis() == 1 ? Vec3.Z : Vec3.Y)
                .cross(normal)
                .normalized()
                .times(2 * REACH);
        Vec3 up = normal.cross(right);
        Vec3 centre = normal.times(plane.distance());
        List<Vec3> polygon = List.of(
                centre.minus(right).minus(up),
                centre.plus(right).minus(up),
                centre.plus(right).plus(up),
                centre.minus(right).plus(up));
        for (int other = 0; other < planes.size() && !polygon.isEmpty(); other++) {
            Plane cutter = planes.get(other);
            boolean twin = cutter.normal().minus(normal).length() < 1e-9
                    && Math.abs(cutter.distance() - plane.distance()) < TOLERANCE;
            if (twin && other < index) {
                return List.of();
            }
            polygon = twin ? polygon : clip(polygon, cutter);
        }
        return List.copyOf(polygon);
    }

    /** Sutherland and Hodgman's clipping, keeping what is behind the plane. */
    private static List<Vec3> clip(List<Vec3> polygon, Plane plane) {
        List<Vec3> kept = new ArrayList<>(polygon.size() + 1);
        Vec3 previous = polygon.get(polygon.size() - 1);
        for (Vec3 corner : polygon) {
            double from = plane.heightOf(previous);
            double to = plane.heightOf(corner);
            if (Math.min(from, to) < -TOLERANCE && Math.max(from, to) > TOLERANCE) {
                kept.add(previous.plus(corner.minus(previous).times(from / (from - to))));
            }
            if (to <= TOLERANCE) {
                kept.add(corner);
            }
            previous = corner;
        }
        return kept.size() < 3 ? List.of() : kept;
    }
}
