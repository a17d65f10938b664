package patina.geometry;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.joml.Matrix4dc;

/** The corners and edges of a solid, each once, where its polygons repeat them. */
public record Wireframe(List<Vec3> corners, List<Edge> edges) {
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
                    .mapToInt(point -> Points.indexIn(corners, ShortPlane.tidy(point)))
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
}
