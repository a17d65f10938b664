package patina.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The smallest convex solid around some points, found by gift wrapping (Chand and Kapur, 1970) with whole faces. */
public final class Hull {
    /** Metres. Points nearer than this to a line or a plane lie on it. */
    private static final double TOLERANCE = 1e-6;

    private static final double EXACT = 1e-10;

    private final List<Vec3> points;

    private record Side(Vec3 normal, List<Vec3> outline) {}

    private Hull(List<Vec3> points) {
        this.points = points;
    }

    /** The planes of its faces. Empty when the points enclose no space. */
    public static List<Plane> of(List<Vec3> points) {
        return points.size() < 4 ? List.of() : new Hull(Points.distinct(points)).wrap();
    }

    private List<Plane> wrap() {
        Vec3 lowest = Collections.min(points, Comparator.comparingDouble(Vec3::y));
        Vec3 touchingTwo = pivot(lowest, Vec3.X, Vec3.Y.times(-1));
        Vec3 second = Collections.max(
                on(lowest, touchingTwo),
                Comparator.comparingDouble(
                        point -> point.minus(lowest).cross(Vec3.X).length()));
        Deque<Side> waiting = new ArrayDeque<>();
        Set<Set<Vec3>> seen = new HashSet<>();
        List<Plane> planes = new ArrayList<>();
        waiting.add(sideBeyond(lowest, second, touchingTwo));
        while (!waiting.isEmpty()) {
            Side side = waiting.removeFirst();
            List<Vec3> outline = side.outline();
            if (outline.size() < 3 || !seen.add(Set.copyOf(outline))) {
                continue;
            }
            planes.add(planeOf(side));
            for (int i = 0; i < outline.size(); i++) {
                waiting.add(sideBeyond(outline.get(i), outline.get((i + 1) % outline.size()), side.normal()));
            }
        }
        return planes.size() < 4 ? List.of() : planes;
    }

    /** Rounding a plane would scatter the corners where it meets others at a shallow angle, so it is short only if exact. */
    private static Plane planeOf(Side side) {
        Vec3 corner = side.outline().get(0);
        Plane brief = ShortPlane.through(corner, side.normal()).plane();
        return side.outline().stream().allMatch(point -> Math.abs(brief.heightOf(point)) < EXACT)
                ? brief
                : new Plane(side.normal(), side.normal().dot(corner) + 0.0);
    }

    private Side sideBeyond(Vec3 from, Vec3 to, Vec3 normal) {
        Vec3 next = pivot(from, to.minus(from).normalized(), normal);
        List<Vec3> outline = outline(on(from, next), next);
        return new Side(Points.areaVector(outline).normalized(), outline);
    }

    /** Tips a plane that has every point behind it over a line in it, until it meets a point. Gives its new normal. */
    private Vec3 pivot(Vec3 origin, Vec3 along, Vec3 normal) {
        Vec3 outwards = along.cross(normal);
        double least = Math.PI;
        for (Vec3 point : points) {
            double out = point.minus(origin).dot(outwards);
            double depth = Math.abs(point.minus(origin).dot(normal));
            if (Math.abs(out) > TOLERANCE || depth > TOLERANCE) {
                least = Math.min(least, Math.atan2(depth, out));
            }
        }
        return normal.times(Math.cos(least)).plus(outwards.times(Math.sin(least)));
    }

    private List<Vec3> on(Vec3 origin, Vec3 normal) {
        return points.stream()
                .filter(point -> Math.abs(point.minus(origin).dot(normal)) <= TOLERANCE)
                .toList();
    }

    /** The corners among points of one plane, counter-clockwise. */
    private static List<Vec3> outline(List<Vec3> flat, Vec3 normal) {
        Vec3 centre = Points.centre(flat);
        Vec3 right = (normal.dominantAxis() == 1 ? Vec3.Z : Vec3.Y).cross(normal);
        Vec3 up = normal.cross(right);
        List<Vec3> ring = new ArrayList<>(flat);
        ring.sort(Comparator.comparingDouble(point ->
                Math.atan2(point.minus(centre).dot(up), point.minus(centre).dot(right))));
        int index = 0;
        for (int passed = 0; ring.size() >= 3 && passed < ring.size(); ) {
            index %= ring.size();
            Vec3 before = ring.get((index + ring.size() - 1) % ring.size());
            Vec3 chord = ring.get((index + 1) % ring.size()).minus(before).normalized();
            if (ring.get(index).minus(before).cross(chord).dot(normal) > TOLERANCE) {
                passed++;
                index++;
            } else {
                ring.remove(index);
                passed = 0;
            }
        }
        return ring;
    }
}
