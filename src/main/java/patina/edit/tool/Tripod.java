package patina.edit.tool;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.geometry.Vec3;

/**
 * Three arms, a square between each two, and a centre. Those that are seen end-on or edge-on are left out.
 *
 * @param arrows whether the arms end in arrowheads, or else in blocks
 */
record Tripod(Vec3 origin, List<Vec3> axes, Lens lens, boolean arrows) implements Gizmo {
    /** Pixels, as are all these. */
    static final double ARM = 84;

    private static final double CENTRE = 9;
    private static final double HEAD = 15;
    private static final double SQUARE_FROM = 20;
    private static final double SQUARE_TO = 40;

    @Override
    public Optional<Grip> gripAt(Pointer pointer) {
        if (pointer.pixelsTo(origin) <= CENTRE) {
            return Optional.of(Grip.CENTRE);
        }
        return squares()
                .filter(grip -> isOn(grip, pointer))
                .findFirst()
                .or(() -> arms().filter(grip -> pointer.pixelsTo(origin, at(grip.axis(), ARM)) <= REACH)
                        .min(Comparator.comparingDouble(grip -> pointer.pixelsTo(origin, at(grip.axis(), ARM)))));
    }

    @Override
    public void draw(Drawing drawing, Function<Grip, Ink> inks) {
        squares().forEach(grip -> {
            List<Vec3> square = squareOf(grip);
            drawing.add(new Mark.Fill(square, inks.apply(grip), 0.4));
            drawing.outline(square, inks.apply(grip));
        });
        arms().forEach(grip -> drawArm(drawing, grip.axis(), inks.apply(grip)));
        drawing.add(new Mark.Handle(origin, inks.apply(Grip.CENTRE), arrows, 10));
    }

    private void drawArm(Drawing drawing, int axis, Ink ink) {
        drawing.add(new Mark.Line(at(axis, CENTRE), at(axis, ARM - HEAD / 2), ink, 2.5, false));
        if (arrows) {
            Vec3 side = axes.get(axis)
                    .cross(lens.sightTo(origin))
                    .normalized()
                    .times(0.4 * HEAD * lens.metresPerPixel(origin));
            Vec3 base = at(axis, ARM - HEAD);
            drawing.add(new Mark.Fill(List.of(at(axis, ARM), base.plus(side), base.minus(side)), ink, 1));
        } else {
            drawing.add(new Mark.Handle(at(axis, ARM - 4), ink, false, 10));
        }
    }

    private Stream<Grip> arms() {
        return IntStream.range(0, 3).filter(axis -> facing(axis) < 0.98).mapToObj(Grip::along);
    }

    private Stream<Grip> squares() {
        return IntStream.range(0, 3).filter(axis -> facing(axis) > 0.2).mapToObj(Grip::across);
    }

    private double facing(int axis) {
        return Math.abs(axes.get(axis).dot(lens.sightTo(origin)));
    }

    private boolean isOn(Grip square, Pointer pointer) {
        return pointer.onPlane(origin, axes.get(square.axis()))
                .filter(point -> square.axes()
                        .mapToDouble(axis -> point.minus(origin).dot(axes.get(axis)) / lens.metresPerPixel(origin))
                        .allMatch(pixels -> pixels > SQUARE_FROM - 2 && pixels < SQUARE_TO + 2))
                .isPresent();
    }

    private List<Vec3> squareOf(Grip square) {
        int[] sides = square.axes().toArray();
        return IntStream.range(0, 4)
                .mapToObj(corner -> at(sides[0], corner == 0 || corner == 3 ? SQUARE_FROM : SQUARE_TO)
                        .plus(at(sides[1], corner < 2 ? SQUARE_FROM : SQUARE_TO))
                        .minus(origin))
                .toList();
    }

    private Vec3 at(int axis, double pixels) {
        return origin.plus(axes.get(axis).times(pixels * lens.metresPerPixel(origin)));
    }
}
