package patina.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;

/** The triangles of one slot of a model, and the means to shape them. UVs are about one tile a metre. */
final class Part {
    /** The material that comes with the model. {@code color} is sRGB; {@code cutout} makes it foliage. */
    record Source(int color, double metallic, double roughness, boolean glows, Texel.@Nullable Field cutout) {
        static Source matte(int color) {
            return new Source(color, 0, 0.75, false, null);
        }

        static Source metal(int color) {
            return new Source(color, 1, 0.35, false, null);
        }

        static Source glowing(int color) {
            return new Source(color, 0, 0.3, true, null);
        }

        static Source foliage(Texel.Field cutout) {
            return new Source(0xffffff, 0, 0.6, false, cutout);
        }
    }

    record Vertex(Vec3 position, Vec3 normal, double u, double v, double joint) {}

    /** A point of a sheet. Seen from the front, {@code across} runs right and {@code down} runs down, both 0 to 1. */
    interface Sheet {
        Vec3 at(double across, double down);
    }

    /** The cosine of the widest turn in a lathe's profile that is still shaded smooth. */
    private static final double CREASE = 0.7;

    final String name;
    final Source source;
    /** The material that the level assigns, or null to leave the slot empty. */
    final @Nullable Swatch swatch;

    final List<Vertex> vertices = new ArrayList<>();
    final List<Integer> indices = new ArrayList<>();
    /** The linear vertex colour at a position, or null for a part that has none. */
    @Nullable
    UnaryOperator<Vec3> colorAt;

    private Matrix4d placement = new Matrix4d();
    private ToDoubleFunction<Vec3> binding = point -> 0;

    Part(String name, Source source, @Nullable Swatch swatch) {
        this.name = name;
        this.source = source;
        this.swatch = swatch;
    }

    /** Sets the origin of the shapes that follow, and resets their rotation. */
    Part at(double x, double y, double z) {
        placement = new Matrix4d().translation(x, y, z);
        return this;
    }

    Part turned(double pitch, double yaw, double roll) {
        placement.mul(Viewpoint.rotation(new Vec3(pitch, yaw, roll)));
        return this;
    }

    /** Binds the shapes that follow to joints by number: 2.25 is three quarters joint 2 and one quarter joint 3. */
    Part bound(ToDoubleFunction<Vec3> jointAt) {
        binding = jointAt;
        return this;
    }

    /** Turns a profile about Y. It is pairs of radius and height, running upwards on the outside. */
    Part lathe(int sides, double... profile) {
        int points = profile.length / 2;
        double widest = IntStream.range(0, points)
                .mapToDouble(i -> profile[2 * i])
                .max()
                .orElseThrow();
        double girth = 2 * Math.PI * widest;
        // A whole number of tiles hides the seam; a thin shape shows too little of the texture for it to matter.
        double tiles = girth < 0.7 ? girth : Math.rint(girth);
        double v = 0;
        for (int i = 0; i + 1 < points; i++) {
            int first = vertices.size();
            Vec3 own = profileNormal(profile, i);
            double length = Math.hypot(profile[2 * i + 2] - profile[2 * i], profile[2 * i + 3] - profile[2 * i + 1]);
            for (int end = 1; end >= 0; end--) {
                Vec3 next = profileNormal(profile, Math.max(0, Math.min(points - 2, i + 2 * end - 1)));
                Vec3 normal = own.dot(next) > CREASE ? own.plus(next) : own;
                Vec3 point = new Vec3(profile[2 * (i + end)], profile[2 * (i + end) + 1], 0);
                for (int side = 0; side <= sides; side++) {
                    Matrix4d turn = new Matrix4d().rotationY(Math.PI / 2 + 2 * Math.PI * side / sides);
                    add(
                            point.transformedAsPoint(turn),
                            normal.transformedAsDirection(turn),
                            tiles * side / sides,
                            v - end * length);
                }
            }
            join(first, sides, 1);
            v -= length;
        }
        return this;
    }

    private static Vec3 profileNormal(double[] profile, int segment) {
        int i = 2 * segment;
        return new Vec3(profile[i + 3] - profile[i + 1], profile[i] - profile[i + 2], 0).normalized();
    }

    /** Turns a curve about Y, from height 0 up to {@code height}; it gives the radius at 0 to 1 of the way. */
    Part spindle(int sides, int rings, double height, DoubleUnaryOperator radius) {
        double girth = 2 * Math.PI * radius.applyAsDouble(0.5);
        return sheet(
                sides,
                rings,
                girth,
                height,
                (across, down) ->
                        around(across).times(radius.applyAsDouble(1 - down)).with(1, height * (1 - down)));
    }

    Part ball(double radius) {
        return egg(radius, radius, radius);
    }

    /** An ellipsoid with these radii. */
    Part egg(double x, double y, double z) {
        int rings = Math.max(x, Math.max(y, z)) > 0.1 ? 14 : Math.max(x, y) > 0.025 ? 8 : 4;
        return sheet(2 * rings, rings, x > 0.1 ? 1 : 6 * x, 3 * y, (across, down) -> {
            Vec3 out = around(across).times(Math.sin(Math.PI * down));
            return new Vec3(x * out.x(), y * Math.cos(Math.PI * down), z * out.z());
        });
    }

    /** A torus about Y. */
    Part ring(double radius, double thickness) {
        return sheet(
                radius > 0.1 ? 28 : 14,
                6,
                6 * radius,
                6 * thickness,
                (across, down) -> around(across)
                        .times(radius + thickness * Math.sin(2 * Math.PI * down))
                        .with(1, thickness * Math.cos(2 * Math.PI * down)));
    }

    /** A box of these sides around the origin. U follows the longer side of each face, as wood grain does. */
    Part box(double x, double y, double z) {
        Vec3 sides = new Vec3(x, y, z);
        for (int face = 0; face < 6; face++) {
            Vec3 normal = Vec3.ZERO.with(face / 2, face % 2 == 0 ? 1 : -1);
            int longer = sides.with(face / 2, 0).dominantAxis();
            double width = sides.get(longer);
            double height = sides.get(3 - longer - face / 2);
            Vec3 right = Vec3.ZERO.with(longer, 1);
            Vec3 centre = normal.times(sides.get(face / 2) / 2);
            sheet(
                    1,
                    1,
                    width,
                    height,
                    (across, down) -> centre.plus(right.times(width * (across - 0.5)))
                            .plus(right.cross(normal).times(height * (down - 0.5))));
        }
        return this;
    }

    /** A square of foliage that shows the whole texture, facing roughly {@code outward} and shaded as if it did. */
    Part card(Vec3 centre, Vec3 outward, double side, Random random) {
        Vec3 facing = outward.normalized().plus(scatter(random).times(0.7)).normalized();
        Vec3 right = facing.cross(scatter(random)).normalized().times(side);
        Vec3 down = right.cross(facing);
        int first = vertices.size();
        for (int v = 0; v <= 1; v++) {
            for (int u = 0; u <= 1; u++) {
                add(
                        centre.plus(right.times(u - 0.5)).plus(down.times(v - 0.5)),
                        facing.plus(outward.normalized()),
                        u,
                        v);
            }
        }
        join(first, 1, 1);
        return this;
    }

    /** A random direction. */
    static Vec3 scatter(Random random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
    }

    /** The level direction at that share of a turn, starting at the back, where seams belong. */
    static Vec3 around(double turns) {
        return new Vec3(-Math.sin(2 * Math.PI * turns), 0, -Math.cos(2 * Math.PI * turns));
    }

    Part sheet(int columns, int rows, double tilesAcross, double tilesDown, Sheet sheet) {
        double step = 1e-4;
        int first = vertices.size();
        for (int row = 0; row <= rows; row++) {
            double down = (double) row / rows;
            // A pole has no slope across, so the normal is taken just beside it.
            double beside = Math.max(2 * step, Math.min(1 - 2 * step, down));
            for (int column = 0; column <= columns; column++) {
                double across = (double) column / columns;
                Vec3 right = sheet.at(across + step, beside).minus(sheet.at(across - step, beside));
                Vec3 up = sheet.at(across, beside - step).minus(sheet.at(across, beside + step));
                add(sheet.at(across, down), right.cross(up), across * tilesAcross, down * tilesDown);
            }
        }
        join(first, columns, rows);
        return this;
    }

    private void add(Vec3 point, Vec3 normal, double u, double v) {
        Vec3 placed = point.transformedAsPoint(placement);
        vertices.add(new Vertex(
                placed, normal.transformedAsDirection(placement).normalized(), u, v, binding.applyAsDouble(placed)));
    }

    private void join(int first, int columns, int rows) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int top = first + row * (columns + 1) + column;
                int bottom = top + columns + 1;
                indices.addAll(List.of(top, bottom, bottom + 1, top, bottom + 1, top + 1));
            }
        }
    }
}
