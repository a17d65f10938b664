package patina.edit.tool;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.geometry.Vec3;

/**
 * The near half of a ring about each world axis, and an outer ring about the line of sight. An orthographic view has
 * only the ring that faces it.
 */
record Rings(Vec3 origin, Lens lens) implements Gizmo {
    /** Pixels. */
    static final double RADIUS = 70;

    private static final double OUTER_RADIUS = 86;
    private static final int SEGMENTS = 64;

    private record Segment(Grip grip, Vec3 from, Vec3 to) {}

    @Override
    public Optional<Grip> gripAt(Pointer pointer) {
        return segments()
                .filter(segment -> pointer.pixelsTo(segment.from(), segment.to()) <= REACH)
                .min(Comparator.comparingDouble(segment -> pointer.pixelsTo(segment.from(), segment.to())))
                .map(Segment::grip);
    }

    @Override
    public void draw(Drawing drawing, Function<Grip, Ink> inks) {
        segments()
                .forEach(segment -> drawing.add(new Mark.Line(
                        segment.from(),
                        segment.to(),
                        inks.apply(segment.grip()),
                        segment.grip().isAxis() ? 2.5 : 1.5,
                        false)));
        drawing.add(new Mark.Handle(origin, Ink.PLAIN, true, 4));
    }

    Vec3 axisOf(Grip grip) {
        return grip.isAxis()
                ? Vec3.ZERO.with(grip.axis(), 1)
                : lens.sightTo(origin).times(-1);
    }

    /** Metres. */
    double radiusOf(Grip grip) {
        return (grip.isAxis() ? RADIUS : OUTER_RADIUS) * lens.metresPerPixel(origin);
    }

    /** The point of a ring that many degrees on from a spoke of length 1. */
    Vec3 pointOn(Grip grip, Vec3 spoke, double degrees) {
        double radians = Math.toRadians(degrees);
        return origin.plus(spoke.times(Math.cos(radians))
                .plus(axisOf(grip).cross(spoke).times(Math.sin(radians)))
                .times(radiusOf(grip)));
    }

    private Stream<Segment> segments() {
        Stream<Grip> grips = lens.isOrthographic()
                ? Stream.of(Grip.along(lens.forward().dominantAxis()))
                : Stream.of(Grip.CENTRE, Grip.X, Grip.Y, Grip.Z);
        return grips.flatMap(this::segmentsOf);
    }

    private Stream<Segment> segmentsOf(Grip grip) {
        Vec3 axis = axisOf(grip);
        Vec3 spoke =
                axis.cross(Vec3.ZERO.with((axis.dominantAxis() + 1) % 3, 1)).normalized();
        Vec3 sight = lens.sightTo(origin);
        return IntStream.range(0, SEGMENTS)
                .mapToObj(i -> new Segment(
                        grip,
                        pointOn(grip, spoke, 360.0 * i / SEGMENTS),
                        pointOn(grip, spoke, 360.0 * (i + 1) / SEGMENTS)))
                .filter(segment -> segment.from().minus(origin).dot(sight) < 0.15 * radiusOf(grip));
    }
}
