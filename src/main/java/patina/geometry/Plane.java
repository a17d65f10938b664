package patina.geometry;

/** The points where {@code normal · p = distance}. The normal has length 1 and points out of a solid. */
public record Plane(Vec3 normal, double distance) {
    /** Positive outside, negative inside. */
    public double heightOf(Vec3 point) {
        return normal.dot(point) - distance;
    }
}
