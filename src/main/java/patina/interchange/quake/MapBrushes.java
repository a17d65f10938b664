package patina.interchange.quake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import patina.finding.Span;
import patina.geometry.ConvexSolid;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.interchange.quake.MapFile.Side;
import patina.interchange.quake.MapFile.Solid;
import patina.interchange.quake.MapFile.TexelAxis;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Transform;

/** Converts the planes and UVs of one brush, in either direction. */
final class MapBrushes {
    /** Units between the points that are made up for a plane. */
    private static final double SPREAD = 128;

    private MapBrushes() {}

    /** Where the planes are, in the level. */
    static ConvexSolid solidOf(Solid solid, MapSpace space) {
        return ConvexSolid.of(solid.sides().stream()
                .map(side -> plane(side, Vec3.ZERO, space))
                .toList());
    }

    private static Plane plane(Side side, Vec3 centre, MapSpace space) {
        Vec3 normal = Side.normalOf(side.a(), side.b(), side.c());
        return new Plane(
                MapSpace.levelDirection(normal),
                Numbers.rounded(normal.dot(side.b().minus(centre)) / space.unitsPerMetre(), 12));
    }

    /** The brush for an actor that stands at {@code centre}, a point of the map. */
    static Brush toLevel(Solid solid, Vec3 centre, MapSpace space, Function<String, MapLevel.Paint> paints) {
        List<Face> faces = new ArrayList<>();
        for (Side side : solid.sides()) {
            MapLevel.Paint paint = paints.apply(side.texture());
            MapTexture texture = paint.texture();
            FaceUv uv = new FaceUv(
                    tilesPerMetre(side.s(), texture.width(), space),
                    tilesPerMetre(side.t(), texture.height(), space),
                    Numbers.rounded((side.s().at(centre) - texture.left()) / texture.width(), 12),
                    Numbers.rounded((side.t().at(centre) - texture.top()) / texture.height(), 12));
            faces.add(new Face(faces.size() + 1, plane(side, centre, space), uv, paint.look()));
        }
        return new Brush(faces);
    }

    private static Vec3 tilesPerMetre(TexelAxis axis, double texels, MapSpace space) {
        return Numbers.rounded(MapSpace.levelDirection(axis.perUnit()).times(space.unitsPerMetre() / texels), 12);
    }

    /** Bakes the transform in, which must not flatten the brush. */
    static Solid toMap(Brush brush, Transform transform, MapSpace space, Function<Look, MapTexture> textures) {
        Matrix4d toWorld = transform.matrix();
        Matrix4d gradients = toWorld.normal(new Matrix4d());
        Function<Vec3, Vec3> point = local -> space.mapPoint(local.transformedAsPoint(toWorld));
        Function<Vec3, Vec3> gradient = local ->
                MapSpace.mapDirection(local.transformedAsDirection(gradients)).times(1 / space.unitsPerMetre());
        Vec3 origin = point.apply(Vec3.ZERO);
        Vec3 centre = brush.solid().bounds().centre();
        List<Side> sides = new ArrayList<>();
        for (int i = 0; i < brush.faces().size(); i++) {
            Face face = brush.faces().get(i);
            Vec3 onPlane = centre.minus(face.plane().normal().times(face.plane().heightOf(centre)));
            Vec3 normal = gradient.apply(face.plane().normal()).normalized();
            List<Vec3> corners =
                    brush.solid().polygons().get(i).stream().map(point).toList();
            List<Vec3> three = cornersOnGrid(corners, normal).orElseGet(() -> spread(point.apply(onPlane), normal));
            boolean clockwise =
                    Side.normalOf(three.get(0), three.get(1), three.get(2)).dot(normal) > 0;
            MapTexture texture = textures.apply(face.look());
            sides.add(new Side(
                    three.get(0),
                    three.get(clockwise ? 1 : 2),
                    three.get(clockwise ? 2 : 1),
                    texture.name(),
                    texels(
                            gradient.apply(face.uv().uAxis()),
                            face.uv().uOffset(),
                            origin,
                            texture.width(),
                            texture.left()),
                    texels(
                            gradient.apply(face.uv().vAxis()),
                            face.uv().vOffset(),
                            origin,
                            texture.height(),
                            texture.top())));
        }
        return new Solid(sides, Span.NONE);
    }

    private static TexelAxis texels(Vec3 tilesPerUnit, double tilesAtOrigin, Vec3 origin, double size, double start) {
        return new TexelAxis(tilesPerUnit.times(size), start + (tilesAtOrigin - tilesPerUnit.dot(origin)) * size);
    }

    /** Whole numbers give compilers the exact plane. */
    private static Optional<List<Vec3>> cornersOnGrid(List<Vec3> corners, Vec3 normal) {
        List<Vec3> whole = corners.stream()
                .filter(corner -> Numbers.rounded(corner, 0).minus(corner).length() < 1e-6)
                .map(corner -> Numbers.rounded(corner, 0))
                .distinct()
                .limit(3)
                .toList();
        return Optional.of(whole).filter(three -> {
            Vec3 theirs = three.size() < 3 ? Vec3.ZERO : Side.normalOf(three.get(0), three.get(1), three.get(2));
            return !theirs.equals(Vec3.ZERO) && theirs.cross(normal).length() < 1e-9;
        });
    }

    /** Three points of a plane that lie far apart, so that rounding them hardly turns it. */
    private static List<Vec3> spread(Vec3 onPlane, Vec3 normal) {
        int axis = normal.dominantAxis();
        Vec3 start = Numbers.rounded(onPlane, 0);
        return Stream.of(Vec3.ZERO, Vec3.ZERO.with((axis + 1) % 3, SPREAD), Vec3.ZERO.with((axis + 2) % 3, SPREAD))
                .map(start::plus)
                .map(near -> near.with(axis, near.get(axis) - normal.dot(near.minus(onPlane)) / normal.get(axis)))
                .toList();
    }
}
