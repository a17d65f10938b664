package patina.model.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Ray;
import patina.geometry.Vec3;

/**
 * A heightmap laid out as ground, centred on the origin with the top of the image towards -Z. Lengths are in metres.
 *
 * @param height of a white texel
 * @param resolution squares along each side; each is two triangles, split from its top left to its bottom right
 * @param tile the length of one repeat of a texture
 */
public record Heightfield(Heightmap map, double width, double depth, double height, int resolution, double tile) {
    /** Metres. Keeps level ground inside the box that a ray is clipped to. */
    private static final double SLACK = 1e-4;

    /** Where a ray passes through the ground; {@code front} is from above. */
    public record Crossing(double distance, boolean front) {}

    /** The same object for as long as anything holds it. The first call builds it. */
    public Mesh mesh() {
        return map.meshOf(this);
    }

    public Aabb bounds() {
        return new Aabb(
                new Vec3(-width / 2, height * map.lowest(), -depth / 2),
                new Vec3(width / 2, height * map.highest(), depth / 2));
    }

    /** Texture coordinate 0 or 1 at a point. */
    public double uv(Vec3 point, int component) {
        return (component == 0 ? point.x() + width / 2 : point.z() + depth / 2) / tile;
    }

    double corner(int column, int row) {
        return height * map.at((double) column / resolution, (double) row / resolution);
    }

    /**
     * Nearest first. Needs no mesh: along a ray the ground is straight between the edges of the triangles, so it is
     * enough to compare heights where the ray passes over one.
     */
    public List<Crossing> crossings(Ray ray) {
        Aabb box = bounds();
        double enter = 0;
        double leave = Double.MAX_VALUE;
        for (int axis = 0; axis < 3; axis++) {
            double slack = axis == 1 ? SLACK : 0;
            double low = (box.min().get(axis) - slack - ray.origin().get(axis))
                    / ray.direction().get(axis);
            double high = (box.max().get(axis) + slack - ray.origin().get(axis))
                    / ray.direction().get(axis);
            // A ray that runs along a side of the box gives 0 / 0, and is inside.
            if (!Double.isNaN(low) && !Double.isNaN(high)) {
                enter = Math.max(enter, Math.min(low, high));
                leave = Math.min(leave, Math.max(low, high));
            }
        }
        return enter < leave ? crossings(ray, enter, leave) : List.of();
    }

    private List<Crossing> crossings(Ray ray, double enter, double leave) {
        Vec3 from = inSquares(ray.at(enter));
        Vec3 to = inSquares(ray.at(leave));
        double[] shares = Stream.of(
                        DoubleStream.of(0, 1),
                        wholeNumbersBetween(from.x(), to.x()),
                        wholeNumbersBetween(from.z(), to.z()),
                        wholeNumbersBetween(from.x() - from.z(), to.x() - to.z()))
                .flatMapToDouble(each -> each)
                .sorted()
                .toArray();
        List<Crossing> crossings = new ArrayList<>();
        double before = clearance(from);
        for (int i = 1; i < shares.length; i++) {
            double after = clearance(from.plus(to.minus(from).times(shares[i])));
            if ((before > 0) != (after > 0)) {
                double share = shares[i - 1] + (shares[i] - shares[i - 1]) * before / (before - after);
                crossings.add(new Crossing(enter + (leave - enter) * share, before > 0));
            }
            before = after;
        }
        return crossings;
    }

    /** As shares of the way from one number to the other. */
    private static DoubleStream wholeNumbersBetween(double from, double to) {
        return IntStream.range((int) Math.floor(Math.min(from, to)) + 1, (int) Math.ceil(Math.max(from, to)))
                .mapToDouble(whole -> (whole - from) / (to - from));
    }

    private Vec3 inSquares(Vec3 point) {
        return new Vec3(
                Math.max(0, Math.min(1, point.x() / width + 0.5)) * resolution,
                point.y(),
                Math.max(0, Math.min(1, point.z() / depth + 0.5)) * resolution);
    }

    /** How far above the ground a point is, given in squares. */
    private double clearance(Vec3 point) {
        int column = Math.min((int) point.x(), resolution - 1);
        int row = Math.min((int) point.z(), resolution - 1);
        double across = point.x() - column;
        double down = point.z() - row;
        double first = corner(column, row);
        double middle = across > down ? corner(column + 1, row) : corner(column, row + 1);
        return point.y()
                - (first
                        + (middle - first) * Math.max(across, down)
                        + (corner(column + 1, row + 1) - middle) * Math.min(across, down));
    }
}
