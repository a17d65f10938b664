package patina.edit.brush;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import patina.asset.Encode;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Points;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;
import patina.scene.Look;

/**
 * What the draw tool fills a box with.
 *
 * @param sides of a cylinder
 * @param steps of stairs
 */
public record BrushShape(Kind kind, int sides, int steps) {
    public static final int FEWEST_SIDES = 3;
    public static final int MOST_SIDES = 64;
    public static final int MOST_STEPS = 64;
    public static final BrushShape DEFAULT = new BrushShape(Kind.BOX, 12, 4);

    public enum Kind {
        BOX,
        WEDGE,
        CYLINDER,
        STAIRS;

        public String label() {
            return Encode.word(this);
        }
    }

    /** Counts outside the limits are brought inside. */
    public BrushShape {
        sides = Math.max(FEWEST_SIDES, Math.min(sides, MOST_SIDES));
        steps = Math.max(1, Math.min(steps, MOST_STEPS));
    }

    public BrushShape withKind(Kind newKind) {
        return new BrushShape(newKind, sides, steps);
    }

    public BrushShape withSides(int count) {
        return new BrushShape(kind, count, steps);
    }

    public BrushShape withSteps(int count) {
        return new BrushShape(kind, sides, count);
    }

    /**
     * The brushes that fill a box, in a space whose origin is the box's lowest corner. Their textures line up with the
     * world's axes and origin, and so with those of their neighbours.
     *
     * @param axis 0 to 2: what a cylinder lies along
     * @param uphill along X or Z, of length 1: where a wedge and stairs rise to
     */
    public Shaped filling(Aabb box, int axis, Vec3 uphill, Look look) {
        Vec3 size = ShortPlane.tidy(box.max().minus(box.min()));
        if (Math.min(size.x(), Math.min(size.y(), size.z())) < Solids.THINNEST) {
            return new Shaped.Refused("The brush would be flat. Give it a width, a height and a depth.");
        }
        List<List<Plane>> solids =
                switch (kind) {
                    case BOX -> List.of(planesOf(Vec3.ZERO, size));
                    case WEDGE -> List.of(wedge(size, uphill));
                    case CYLINDER -> List.of(cylinder(size, axis));
                    case STAIRS ->
                        IntStream.range(0, steps)
                                .mapToObj(step -> step(size, uphill, step))
                                .toList();
                };
        List<Brush> brushes = solids.stream()
                .flatMap(planes -> Solids.enclosedBy(dressed(planes, box.min(), look)).stream())
                .toList();
        if (brushes.size() < solids.size()
                || (kind == Kind.CYLINDER && brushes.get(0).faces().size() != sides + 2)) {
            return new Shaped.Refused(
                    switch (kind) {
                        case CYLINDER -> "It is too small for " + sides + " sides. Draw it larger, or set fewer.";
                        case STAIRS -> "It is too small for " + steps + " steps. Draw it larger, or set fewer.";
                        default -> "The brush would be too thin, or longer than 100 km.";
                    });
        }
        return new Shaped.Pieces(brushes);
    }

    private static List<Face> dressed(List<Plane> planes, Vec3 origin, Look look) {
        List<Face> faces = new ArrayList<>();
        for (Plane plane : planes) {
            FaceUv world = FaceUv.projectedOn(plane.normal());
            FaceUv uv = new FaceUv(world.uAxis(), world.vAxis(), fraction(world.u(origin)), fraction(world.v(origin)));
            faces.add(new Face(faces.size() + 1, plane, FaceUvs.tidy(uv), look));
        }
        return faces;
    }

    private static double fraction(double tiles) {
        return tiles - Math.floor(tiles);
    }

    private static List<Plane> planesOf(Vec3 min, Vec3 max) {
        List<Plane> planes = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            planes.add(new Plane(Vec3.ZERO.with(axis, 1), max.get(axis)));
            planes.add(new Plane(Vec3.ZERO.with(axis, -1), 0 - min.get(axis)));
        }
        return planes;
    }

    /** The slope takes the place of the top, and there is no low end. */
    private static List<Plane> wedge(Vec3 size, Vec3 uphill) {
        int along = uphill.dominantAxis();
        Vec3 foot = Vec3.ZERO.with(along, uphill.get(along) > 0 ? 0 : size.get(along));
        Plane slope = ShortPlane.through(foot, Vec3.Y.times(size.get(along)).minus(uphill.times(size.y())))
                .plane();
        return planesOf(Vec3.ZERO, size).stream()
                .filter(plane -> plane.normal().dot(uphill) >= 0)
                .map(plane -> plane.normal().equals(Vec3.Y) ? slope : plane)
                .toList();
    }

    /** Each step stands on the ground, so that none hides another's tread. */
    private List<Plane> step(Vec3 size, Vec3 uphill, int step) {
        int along = uphill.dominantAxis();
        int slot = uphill.get(along) > 0 ? step : steps - 1 - step;
        return planesOf(
                Vec3.ZERO.with(along, part(size.get(along), (double) slot / steps)),
                size.with(along, part(size.get(along), (slot + 1.0) / steps))
                        .with(1, part(size.y(), (step + 1.0) / steps)));
    }

    /** A polygon with one side flat against the box, stretched until it touches all four sides. */
    private List<Plane> cylinder(Vec3 size, int axis) {
        int across = axis == 0 ? 2 : 0;
        int up = axis == 1 ? 2 : 1;
        List<Vec3> round = IntStream.range(0, sides)
                .mapToDouble(corner -> (2 * corner + 1) * Math.PI / sides)
                .mapToObj(angle -> new Vec3(Math.sin(angle), -Math.cos(angle), 0))
                .toList();
        Aabb bounds = round.stream().reduce(Aabb.EMPTY, Aabb::including, Aabb::union);
        Vec3 span = bounds.max().minus(bounds.min());
        List<Vec3> ring = round.stream()
                .map(corner -> corner.minus(bounds.min()))
                .map(corner -> Vec3.ZERO
                        .with(across, part(size.get(across), corner.x() / span.x()))
                        .with(up, part(size.get(up), corner.y() / span.y())))
                .toList();
        Vec3 along = Vec3.ZERO.with(axis, 1);
        double outwards = Math.signum(Points.areaVector(ring).dot(along));
        List<Plane> planes = new ArrayList<>(planesOf(Vec3.ZERO, size).subList(2 * axis, 2 * axis + 2));
        for (int i = 0; i < sides; i++) {
            Vec3 normal =
                    ring.get((i + 1) % sides).minus(ring.get(i)).cross(along).times(outwards);
            if (normal.length() > 0) {
                planes.add(ShortPlane.through(ring.get(i), normal).plane());
            }
        }
        return planes;
    }

    /** That share of a length: exact where it is short to write, and otherwise to about a thousandth of the length. */
    private static double part(double length, double share) {
        double exact = length * share;
        double sixDecimals = Math.rint(exact * 1e6) / 1e6;
        if (Math.abs(sixDecimals - exact) < 1e-11 || Math.abs(share - 1) < 1e-11) {
            return sixDecimals + 0.0;
        }
        double perMetre = length >= 1 ? 1e3 : length >= 0.1 ? 1e4 : 1e5;
        return Math.rint(exact * perMetre) / perMetre;
    }
}
