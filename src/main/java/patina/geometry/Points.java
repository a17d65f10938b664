package patina.geometry;

import java.util.ArrayList;
import java.util.List;

/** The corners of solids and polygons, which arithmetic leaves a little inexact. */
public final class Points {
    /** Metres. Points nearer to each other than this are one corner. */
    public static final double SAME_POINT = 1e-5;

    private Points() {}

    public static boolean isSame(Vec3 one, Vec3 other) {
        return one.minus(other).length() < SAME_POINT;
    }

    public static List<Vec3> distinct(List<Vec3> points) {
        List<Vec3> distinct = new ArrayList<>();
        points.forEach(point -> indexIn(distinct, point));
        return distinct;
    }

    /** Adds the point if it is not there. */
    static int indexIn(List<Vec3> points, Vec3 point) {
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
