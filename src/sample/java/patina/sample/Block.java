package patina.sample;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import patina.geometry.ConvexSolid;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.material.MaterialRef;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;

/**
 * A convex solid in world space, on its way to becoming a brush.
 *
 * @param grain where U runs on the faces that allow it; zero keeps textures level
 */
record Block(List<Plane> planes, Vec3 grain) {
    static Block box(double x0, double x1, double y0, double y1, double z0, double z1) {
        return prism(z0, z1, x0, y0, x1, y0, x1, y1, x0, y1);
    }

    /** A square post around a point of the ground. */
    static Block post(double x, double z, double side, double y0, double y1) {
        return box(x - side / 2, x + side / 2, y0, y1, z - side / 2, z + side / 2);
    }

    /** Extrudes an outline along Z. It is pairs of x and y, counter-clockwise. */
    static Block prism(double z0, double z1, double... outline) {
        Block block = new Block(List.of(new Plane(Vec3.Z, z1), new Plane(Vec3.Z.times(-1), -z0)), Vec3.ZERO);
        for (int i = 0; i < outline.length; i += 2) {
            int next = (i + 2) % outline.length;
            Vec3 corner = new Vec3(outline[i], outline[i + 1], 0);
            block = block.cut(new Vec3(outline[next + 1] - corner.y(), corner.x() - outline[next], 0), corner);
        }
        return block;
    }

    /** Removes what lies beyond {@code point} in the direction {@code outward}. */
    Block cut(Vec3 outward, Vec3 point) {
        List<Plane> more = new ArrayList<>(planes);
        more.add(new Plane(outward.normalized(), outward.normalized().dot(point)));
        return new Block(more, grain);
    }

    Block withGrain(Vec3 direction) {
        return new Block(planes, direction);
    }

    Block moved(Vec3 offset) {
        return new Block(
                planes.stream()
                        .map(plane -> new Plane(
                                plane.normal(),
                                plane.distance() + plane.normal().dot(offset)))
                        .toList(),
                grain);
    }

    /** The mirror image in which X and Z have changed places. */
    Block mirrored() {
        return new Block(
                planes.stream()
                        .map(plane -> new Plane(swap(plane.normal()), plane.distance()))
                        .toList(),
                swap(grain));
    }

    private static Vec3 swap(Vec3 vector) {
        return new Vec3(vector.z(), vector.y(), vector.x());
    }

    Vec3 centre() {
        return rounded(ConvexSolid.of(planes).bounds().centre(), 3);
    }

    /** The brush around {@link #centre}. Textures are anchored to the world, so that neighbours line up. */
    Brush toBrush(Function<Vec3, Swatch> swatchFacing) {
        ConvexSolid solid = ConvexSolid.of(planes);
        Vec3 centre = centre();
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < planes.size(); i++) {
            if (!solid.polygons().get(i).isEmpty()) {
                Plane plane = planes.get(i);
                Swatch swatch = swatchFacing.apply(plane.normal());
                faces.add(new Face(
                        faces.size() + 1,
                        new Plane(rounded(plane.normal(), 6), rounded(-plane.heightOf(centre), 4)),
                        uv(plane.normal(), swatch.textures.metres, centre),
                        Look.of(new MaterialRef(swatch.ref()))));
            }
        }
        return new Brush(faces);
    }

    private FaceUv uv(Vec3 normal, double tileMetres, Vec3 centre) {
        Vec3 right = grain.minus(normal.times(grain.dot(normal)));
        if (right.length() < 0.5) {
            right = Math.abs(normal.y()) > 0.999 ? Vec3.X : Vec3.Y.cross(normal);
        }
        Vec3 u = rounded(right.normalized().times(1 / tileMetres), 4);
        Vec3 v = rounded(right.normalized().cross(normal).times(1 / tileMetres), 4);
        return new FaceUv(u, v, rounded(Noise.fraction(u.dot(centre)), 4), rounded(Noise.fraction(v.dot(centre)), 4));
    }

    /** Short numbers keep the level readable. */
    static Vec3 rounded(Vec3 vector, int places) {
        return new Vec3(rounded(vector.x(), places), rounded(vector.y(), places), rounded(vector.z(), places));
    }

    private static double rounded(double value, int places) {
        return BigDecimal.valueOf(value)
                .setScale(places, RoundingMode.HALF_EVEN)
                .doubleValue();
    }
}
