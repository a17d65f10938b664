package patina.edit.brush;

import java.util.Optional;
import java.util.OptionalDouble;
import patina.edit.tool.Pointer;
import patina.edit.tool.ToolSettings;
import patina.geometry.Vec3;

/**
 * How far the pointer has carried a point: across a plane, or while lifting, along the plane's normal. Changing from
 * one to the other takes up from where the point is, so it never jumps.
 */
final class Slide {
    /** The cosine beyond which a line is seen so nearly end-on that following it would be jumpy. */
    private static final double END_ON = 0.97;

    private final Vec3 origin;
    private final Vec3 normal;
    private Pointer anchor;
    private Pointer last;
    private boolean lifting;
    private Vec3 atAnchor = Vec3.ZERO;
    private Vec3 offset = Vec3.ZERO;

    Slide(Pointer press, Vec3 origin, Vec3 normal) {
        this.origin = origin;
        this.normal = normal;
        anchor = press;
        last = press;
    }

    /** Metres from the origin, not snapped. It stays as it was while the pointer is past the horizon. */
    Vec3 to(Pointer pointer, boolean lift) {
        if (lift != lifting) {
            lifting = lift;
            anchor = last;
            atAnchor = offset;
        }
        last = pointer;
        (lift ? along(pointer) : across(pointer)).ifPresent(moved -> offset = atAnchor.plus(moved));
        return offset;
    }

    private Optional<Vec3> across(Pointer pointer) {
        Vec3 point = origin.plus(atAnchor);
        return anchor.onPlane(point, normal)
                .flatMap(from -> pointer.onPlane(point, normal).map(to -> to.minus(from)));
    }

    private Optional<Vec3> along(Pointer pointer) {
        Vec3 point = origin.plus(atAnchor);
        if (Math.abs(pointer.lens().sightTo(point).dot(normal)) > END_ON) {
            return Optional.of(
                    normal.times((anchor.y() - pointer.y()) * pointer.lens().metresPerPixel(point)));
        }
        OptionalDouble from = anchor.alongLine(point, normal);
        OptionalDouble to = pointer.alongLine(point, normal);
        return from.isPresent() && to.isPresent()
                ? Optional.of(normal.times(to.getAsDouble() - from.getAsDouble()))
                : Optional.empty();
    }

    /** The move that brings a coordinate to the grid near where it was dragged, or none if that is nearer. */
    static double snapped(ToolSettings settings, double from, double by) {
        double onGrid = settings.snap(from + by) - from;
        return Math.abs(by) <= Math.abs(onGrid - by) ? 0 : onGrid;
    }
}
