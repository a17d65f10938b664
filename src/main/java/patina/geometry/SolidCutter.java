package patina.geometry;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Cuts the polygons of convex solids out of their planes, reusing its buffers. Confined to one thread. */
public final class SolidCutter {
    /** Metres from the origin. A polygon that still reaches this far after clipping is taken to be endless. */
    private static final double REACH = 100_000;

    /** Metres. Corners nearer than this to a plane lie on it. */
    private static final double TOLERANCE = 1e-6;

    /** All three hold xyz triples. */
    private double[] polygon = new double[48];

    private double[] clipped = new double[48];
    private double[] finished = new double[96];

    public ConvexSolid cut(List<Plane> planes) {
        int count = planes.size();
        if (count < 4 || count > ConvexSolid.MAX_PLANES) {
            return refused(planes, "it has " + count + " faces, and a brush needs 4 to " + ConvexSolid.MAX_PLANES);
        }
        Plane[] all = planes.toArray(new Plane[count]);
        int[] starts = new int[count + 1];
        int touching = 0;
        for (int i = 0; i < count; i++) {
            int length = polygonOf(all, i);
            starts[i + 1] = starts[i] + length;
            if (starts[i + 1] > finished.length) {
                finished = Arrays.copyOf(finished, 2 * starts[i + 1]);
            }
            System.arraycopy(polygon, 0, finished, starts[i], length);
            touching += length == 0 ? 0 : 1;
        }
        double[] xyz = Arrays.copyOf(finished, starts[count]);
        if (isEndless(xyz)) {
            return refused(planes, "its faces leave it open on one side, or it reaches past 100 km");
        }
        if (touching < 4) {
            return refused(planes, "its faces enclose no space (normals must point outwards)");
        }
        return new ConvexSolid(new PackedPolygons(xyz, starts), new Aabb(extreme(xyz, -1), extreme(xyz, 1)), null);
    }

    private static ConvexSolid refused(List<Plane> planes, String reason) {
        return new ConvexSolid(Collections.nCopies(planes.size(), List.of()), Aabb.EMPTY, reason);
    }

    private static boolean isEndless(double[] xyz) {
        for (int i = 0; i < xyz.length; i += 3) {
            if (xyz[i] * xyz[i] + xyz[i + 1] * xyz[i + 1] + xyz[i + 2] * xyz[i + 2] > REACH * REACH) {
                return true;
            }
        }
        return false;
    }

    /** The corner of the bounds that lies on the side with that sign. */
    private static Vec3 extreme(double[] xyz, double sign) {
        double x = -Double.MAX_VALUE;
        double y = x;
        double z = x;
        for (int i = 0; i < xyz.length; i += 3) {
            x = Math.max(x, sign * xyz[i]);
            y = Math.max(y, sign * xyz[i + 1]);
            z = Math.max(z, sign * xyz[i + 2]);
        }
        return new Vec3(sign * x, sign * y, sign * z);
    }

    /** Leaves it in {@link #polygon}, and gives how many numbers it has. */
    private int polygonOf(Plane[] planes, int index) {
        Plane plane = planes[index];
        startWithSquareOn(plane);
        int length = 12;
        for (int other = 0; other < planes.length && length > 0; other++) {
            if (other != index) {
                boolean twin = Math.abs(planes[other].distance() - plane.distance()) < TOLERANCE
                        && planes[other].normal().minus(plane.normal()).length() < 1e-9;
                length = !twin ? clip(length, planes[other]) : other < index ? 0 : length;
            }
        }
        return length;
    }

    private void startWithSquareOn(Plane plane) {
        Vec3 normal = plane.normal();
        Vec3 right = (normal.dominantAxis() == 1 ? Vec3.Z : Vec3.Y)
                .cross(normal)
                .normalized()
                .times(2 * REACH);
        Vec3 up = normal.cross(right);
        setSquare(0, normal.x() * plane.distance(), right.x(), up.x());
        setSquare(1, normal.y() * plane.distance(), right.y(), up.y());
        setSquare(2, normal.z() * plane.distance(), right.z(), up.z());
    }

    private void setSquare(int axis, double centre, double right, double up) {
        polygon[axis] = centre - right - up;
        polygon[3 + axis] = centre + right - up;
        polygon[6 + axis] = centre + right + up;
        polygon[9 + axis] = centre - right + up;
    }

    /** Sutherland and Hodgman's clipping, keeping what is behind the plane. */
    private int clip(int length, Plane plane) {
        double[] in = polygon;
        double[] out = clipped.length < 2 * length ? new double[4 * length] : clipped;
        double x = plane.normal().x();
        double y = plane.normal().y();
        double z = plane.normal().z();
        int kept = 0;
        int previous = length - 3;
        double from = x * in[previous] + y * in[previous + 1] + z * in[previous + 2] - plane.distance();
        for (int at = 0; at < length; at += 3) {
            double to = x * in[at] + y * in[at + 1] + z * in[at + 2] - plane.distance();
            if ((from < -TOLERANCE && to > TOLERANCE) || (to < -TOLERANCE && from > TOLERANCE)) {
                double share = from / (from - to);
                out[kept++] = in[previous] + (in[at] - in[previous]) * share;
                out[kept++] = in[previous + 1] + (in[at + 1] - in[previous + 1]) * share;
                out[kept++] = in[previous + 2] + (in[at + 2] - in[previous + 2]) * share;
            }
            if (to <= TOLERANCE) {
                out[kept++] = in[at];
                out[kept++] = in[at + 1];
                out[kept++] = in[at + 2];
            }
            previous = at;
            from = to;
        }
        polygon = out;
        clipped = in;
        return kept < 9 ? 0 : kept;
    }
}
