package patina.edit.tool;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.edit.Aim;
import patina.edit.pick.Hit;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.scene.SurfaceId;

/** The pointer at one event. It picks only when asked, and only once. */
public final class Pointer {
    /** The sine of the angle within which a line or a plane is seen too nearly end-on to be pointed at. */
    private static final double GRAZING = 0.01;

    /** Pixels between the picks along the pointer's way, so that a quick hand skips no face. */
    private static final double STRIDE = 6;

    private static final int MOST_PICKS_PER_MOVE = 64;

    private final Lens lens;
    private final double x;
    private final double y;
    private final Modifiers modifiers;
    private final int clicks;
    private final Ray ray;
    private final Function<Ray, Aim> picker;
    private @Nullable Aim aim;

    public Pointer(Lens lens, double x, double y, Modifiers modifiers, int clicks, Function<Ray, Aim> picker) {
        this.lens = lens;
        this.x = x;
        this.y = y;
        this.modifiers = modifiers;
        this.clicks = clicks;
        this.picker = picker;
        ray = lens.viewpoint().rayThrough(x, y, lens.width(), lens.height());
    }

    public Lens lens() {
        return lens;
    }

    /** Pixels from the left of the picture. */
    public double x() {
        return x;
    }

    /** Pixels from the top of the picture. */
    public double y() {
        return y;
    }

    public Modifiers modifiers() {
        return modifiers;
    }

    /** 2 for the second click of a double click. */
    public int clicks() {
        return clicks;
    }

    /** Its direction has length 1. */
    public Ray ray() {
        return ray;
    }

    /** What is under the pointer in the recorded level, blind to any preview. */
    public Aim aim() {
        if (aim == null) {
            aim = picker.apply(ray).seenFrom(lens.viewpoint());
        }
        return aim;
    }

    public Optional<Hit> hit() {
        return aim().hit();
    }

    /** The surfaces on the straight way here from an earlier place, in order and with repeats. */
    public List<SurfaceId> surfacesSince(Pointer last) {
        double dx = x - last.x;
        double dy = y - last.y;
        int picks = (int) Math.min(Math.ceil(Math.hypot(dx, dy) / STRIDE), MOST_PICKS_PER_MOVE);
        return IntStream.rangeClosed(1, picks)
                .mapToObj(
                        i -> new Pointer(lens, last.x + dx * i / picks, last.y + dy * i / picks, modifiers, 0, picker))
                .flatMap(between -> between.hit().stream())
                .map(Hit::surface)
                .toList();
    }

    /** How far from the pointer a world point shows; infinite if it is behind the camera. */
    public double pixelsTo(Vec3 point) {
        return pixelsTo(point, point);
    }

    /** How far from the pointer the nearest part of a world line shows; infinite if it is behind the camera. */
    public double pixelsTo(Vec3 from, Vec3 to) {
        List<Vec3> ends = lens.project(List.of(from, to));
        if (ends.isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        Vec3 along = ends.get(1).minus(ends.get(0)).with(2, 0);
        Vec3 offset = new Vec3(x, y, 0).minus(ends.get(0).with(2, 0));
        double share = along.length() == 0 ? 0 : Math.max(0, Math.min(offset.dot(along) / along.dot(along), 1));
        return offset.minus(along.times(share)).length();
    }

    /** Where the ray meets the plane through a point; empty if the plane is seen edge-on or is not ahead. */
    public Optional<Vec3> onPlane(Vec3 point, Vec3 normal) {
        double approach = normal.dot(ray.direction());
        double distance = normal.dot(point.minus(ray.origin())) / approach;
        return Math.abs(approach) <= GRAZING * normal.length() || (distance < 0 && !lens.isOrthographic())
                ? Optional.empty()
                : Optional.of(ray.at(distance));
    }

    /**
     * How many metres from the origin the pointer is along a line whose direction has length 1; empty if the line is
     * seen end-on, or the pointer is past its vanishing point.
     */
    public OptionalDouble alongLine(Vec3 origin, Vec3 direction) {
        Vec3 sight = lens.sightTo(origin);
        Vec3 facing = sight.minus(direction.times(sight.dot(direction)));
        return facing.length() < GRAZING
                ? OptionalDouble.empty()
                : onPlane(origin, facing).stream()
                        .mapToDouble(point -> point.minus(origin).dot(direction))
                        .findFirst();
    }
}
