package patina.geometry;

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

    public static ConvexSolid of(List<Plane> planes) {
        return new SolidCutter().cut(planes);
    }
}
