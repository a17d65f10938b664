package patina.geometry;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a ray meets one triangle.
 *
 * @param weightB the barycentric weight of the triangle's second corner
 * @param weightC that of its third
 */
public record MeshHit(Mesh mesh, int triangle, double distance, double weightB, double weightC, boolean front) {
    /** Widens triangles a little, so that a ray through a shared edge cannot slip between them. */
    private static final double EDGE_SLACK = 1e-7;

    /** The nearest hit before {@code limit} that {@code counts} accepts. */
    public static Optional<MeshHit> nearest(Mesh mesh, Ray ray, double limit, Predicate<MeshHit> counts) {
        AtomicReference<@Nullable MeshHit> nearest = new AtomicReference<>();
        mesh.triangleTree().cast(ray, limit, (triangle, best) -> {
            MeshHit hit = intersect(mesh, triangle, ray);
            if (hit == null || hit.distance >= best || !counts.test(hit)) {
                return best;
            }
            nearest.set(hit);
            return hit.distance;
        });
        return Optional.ofNullable(nearest.get());
    }

    /** Möller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection", 1997. */
    private static @Nullable MeshHit intersect(Mesh mesh, int triangle, Ray ray) {
        Vec3 a = Vec3.at(mesh.positions(), mesh.indices()[3 * triangle]);
        Vec3 toB = Vec3.at(mesh.positions(), mesh.indices()[3 * triangle + 1]).minus(a);
        Vec3 toC = Vec3.at(mesh.positions(), mesh.indices()[3 * triangle + 2]).minus(a);
        Vec3 across = ray.direction().cross(toC);
        double determinant = toB.dot(across);
        Vec3 toOrigin = ray.origin().minus(a);
        Vec3 along = toOrigin.cross(toB);
        double weightB = toOrigin.dot(across) / determinant;
        double weightC = ray.direction().dot(along) / determinant;
        double distance = toC.dot(along) / determinant;
        boolean inside = weightB >= -EDGE_SLACK && weightC >= -EDGE_SLACK && weightB + weightC <= 1 + EDGE_SLACK;
        return inside && distance > 0 ? new MeshHit(mesh, triangle, distance, weightB, weightC, determinant > 0) : null;
    }

    /** One component of an attribute at the hit, or {@code fallback} when the mesh lacks the attribute. */
    public double interpolate(Mesh.Attribute attribute, int component, double fallback) {
        float[] values = mesh.attribute(attribute);
        if (values == null) {
            return fallback;
        }
        IntToDoubleFunction corner = n -> values[attribute.size() * mesh.indices()[3 * triangle + n] + component];
        return corner.applyAsDouble(0) * (1 - weightB - weightC)
                + corner.applyAsDouble(1) * weightB
                + corner.applyAsDouble(2) * weightC;
    }
}
