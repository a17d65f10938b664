package patina.edit.tool;

import java.util.ArrayList;
import java.util.List;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;

/** A viewpoint with the size of its picture in pixels of the layout: all it takes to go between world and picture. */
public final class Lens {
    /** Metres in front of a perspective camera. What is nearer has no place in the picture. */
    private static final double NEAR = 0.02;

    private final Viewpoint viewpoint;
    private final double width;
    private final double height;
    private final Vec3 right;
    private final Vec3 up;
    private final Vec3 forward;

    public Lens(Viewpoint viewpoint, double width, double height) {
        this.viewpoint = viewpoint;
        this.width = width;
        this.height = height;
        right = viewpoint.toWorld(Vec3.X);
        up = viewpoint.toWorld(Vec3.Y);
        forward = viewpoint.forward();
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public Vec3 right() {
        return right;
    }

    public Vec3 up() {
        return up;
    }

    public Vec3 forward() {
        return forward;
    }

    /** If so, it looks along the world axis {@code forward().dominantAxis()}. */
    public boolean isOrthographic() {
        return viewpoint.isOrthographic();
    }

    /** The direction, of length 1, in which the point is seen. */
    public Vec3 sightTo(Vec3 point) {
        return isOrthographic() ? forward : point.minus(viewpoint.position()).normalized();
    }

    /** How large a pixel is at that point, which gives handles a constant size on screen. */
    public double metresPerPixel(Vec3 point) {
        return viewpoint.metresPerPixel(Math.max(depthOf(point), NEAR), height);
    }

    public boolean isInFront(Vec3 point) {
        return isOrthographic() || depthOf(point) >= NEAR;
    }

    /** For a point {@link #isInFront in front}: x and y from the top left corner, and z metres from the camera. */
    public Vec3 project(Vec3 point) {
        Vec3 offset = point.minus(viewpoint.position());
        double scale = metresPerPixel(point);
        return new Vec3(
                width / 2 + offset.dot(right) / scale, height / 2 - offset.dot(up) / scale, offset.dot(forward));
    }

    /** Projects the part of a convex polygon, or of a line given as its two ends, that is in front. It may be empty. */
    public List<Vec3> project(List<Vec3> corners) {
        List<Vec3> seen = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Vec3 from = corners.get(i);
            Vec3 to = corners.get((i + 1) % corners.size());
            if (isInFront(from)) {
                seen.add(project(from));
            }
            if (isInFront(from) != isInFront(to) && (corners.size() > 2 || i == 0)) {
                double share = (NEAR - depthOf(from)) / (depthOf(to) - depthOf(from));
                seen.add(project(from.plus(to.minus(from).times(share))));
            }
        }
        return seen;
    }

    private double depthOf(Vec3 point) {
        return point.minus(viewpoint.position()).dot(forward);
    }
}
