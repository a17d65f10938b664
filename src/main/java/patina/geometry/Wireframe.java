package patina.geometry;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.joml.Matrix4dc;

/** The corners and edges of a solid, each once, where its polygons repeat them. */
public record Wireframe(List<Vec3> corners, List<Edge> edges) {
    /** Metres. Points nearer to each other than this are one corner. */
    public static final double SAME_POINT = 1e-5;

    public record Edge(Vec3 from, Vec3 to) {
        public Vec3 middle() {
            return from.plus(to).times(0.5);
        }
    }

    public static Wireframe of(ConvexSolid solid) {
        List<Vec3> corners = new ArrayList<>();
        Set<Edge> edges = new LinkedHashSet<>();
        for (List<Vec3> polygon : solid.polygons()) {
            int[] ring = polygon.stream()
                    .mapToInt(point -> indexIn(corners, ShortPlane.tidy(point)))
                    .toArray();
            for (int i = 0; i < ring.length; i++) {
                int next = ring[(i + 1) % ring.length];
                if (ring[i] != next) {
                    edges.add(new Edge(corners.get(Math.min(ring[i], next)), corners.get(Math.max(ring[i], next))));
                }
            }
        }
        return new Wireframe(List.copyOf(corners), List.copyOf(edges));
    }

    public Wireframe transformed(Matrix4dc matrix) {
        UnaryOperator<Vec3> place = point -> ShortPlane.tidy(point.transformedAsPoint(matrix));
        return new Wireframe(
                corners.stream().map(place).toList(),
                edges.stream()
                        .map(edge -> new Edge(place.apply(edge.from()), place.apply(edge.to())))
                        .toList());
    }

    public static boolean isSame(Vec3 one, Vec3 other) {
        return one.minus(other).length() < SAME_POINT;
    }

    public static List<Vec3> distinct(List<Vec3> points) {
        List<Vec3> distinct = new ArrayList<>();
        points.forEach(point -> indexIn(distinct, point));
        return distinct;
    }

    /** Adds the point if it is not there. */
    private static int indexIn(List<Vec3> points, Vec3 point) {
        for (int i = 0; i < points.size(); i++) {
            if (isSame(points.get(i), point)) {
                return i;
            }
        }
        points.add(point);
        return points.size() - 1;
    }

    /** The mean of the points. */
    public static Vec3 centre(List<Vec3> points) {
        return points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
    }

    /** Along the normal of a counter-clockwise polygon, and as long as its area is large. */
    public static Vec3 areaVector(List<Vec3> polygon) {
        Vec3 sum = Vec3.ZERO;
        for (int i = 2; i < polygon.size(); i++) {
            sum = sum.plus(polygon.get(i - 1)
                    .minus(polygon.get(0))
                    .cross(polygon.get(i).minus(polygon.get(0))));
        }
        return sum.times(0.5);
    }
}
