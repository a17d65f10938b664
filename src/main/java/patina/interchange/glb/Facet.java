package patina.interchange.glb;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.material.Standard;

/**
 * One triangle, as its material's evaluator meets it.
 *
 * @param uvs of the corners in x and y, after the material's tiling and offset
 */
record Facet(GlbPart part, int triangle, List<Vec3> uvs) {
    static Stream<Facet> of(GlbPart part) {
        ParamValue tiling = part.material().values().param(Standard.TILING);
        ParamValue offset = part.material().values().param(Standard.OFFSET);
        float[] given = part.mesh().attribute(Mesh.Attribute.UV0);
        int[] indices = part.mesh().indices();
        IntFunction<Vec3> uvOf = corner -> new Vec3(
                GlbFile.finite((given == null ? 0 : given[2 * indices[corner]]) * tiling.get(0) + offset.get(0)),
                GlbFile.finite((given == null ? 0 : given[2 * indices[corner] + 1]) * tiling.get(1) + offset.get(1)),
                0);
        return IntStream.range(0, part.mesh().triangleCount())
                .mapToObj(i ->
                        new Facet(part, i, List.of(uvOf.apply(3 * i), uvOf.apply(3 * i + 1), uvOf.apply(3 * i + 2))));
    }

    IntStream vertices() {
        return Arrays.stream(part.mesh().indices(), 3 * triangle, 3 * triangle + 3);
    }

    UvBox box() {
        return pointBox(0).union(pointBox(1)).union(pointBox(2));
    }

    private UvBox pointBox(int corner) {
        return UvBox.square(uvs.get(corner).x(), uvs.get(corner).y(), 0);
    }

    Vec3 uvCentre() {
        return uvs.get(0).plus(uvs.get(1)).plus(uvs.get(2)).times(1.0 / 3);
    }

    private Vec3 position(int corner) {
        return Vec3.at(part.mesh().positions(), part.mesh().indices()[3 * triangle + corner])
                .transformedAsPoint(part.toWorld());
    }

    /** Square metres. */
    double area() {
        Vec3 first = position(0);
        return position(1).minus(first).cross(position(2).minus(first)).length() / 2;
    }

    /** In world space: the mean of the corners' normals. */
    Vec3 normal() {
        Matrix4d gradients =
                part.toWorld().cofactor3x3(new Matrix4d()).scale(part.toWorld().determinant3x3() < 0 ? -1 : 1);
        Vec3 sum = vertices()
                .mapToObj(vertex -> Vec3.at(part.mesh().normals(), vertex))
                .reduce(Vec3.ZERO, Vec3::plus);
        Vec3 normal = sum.transformedAsDirection(gradients).normalized();
        return normal.length() > 0 ? normal : Vec3.Y;
    }

    /** The triangle's own plane. Where it has no area, in the world or in UVs, a level one through its corner. */
    SurfaceBaker.Stand stand(Vec3 normal) {
        Vec3 first = position(1).minus(position(0));
        Vec3 second = position(2).minus(position(0));
        Vec3 firstUv = uvs.get(1).minus(uvs.get(0));
        Vec3 secondUv = uvs.get(2).minus(uvs.get(0));
        double scale = 1 / firstUv.cross(secondUv).z();
        Vec3 alongU = first.times(secondUv.y()).minus(second.times(firstUv.y())).times(scale);
        Vec3 alongV = second.times(firstUv.x()).minus(first.times(secondUv.x())).times(scale);
        double tileArea = alongU.cross(alongV).length();
        if (!Double.isFinite(tileArea) || tileArea < 1e-12) {
            alongU = Vec3.X;
            alongV = Vec3.Z;
        }
        Vec3 origin = position(0)
                .minus(alongU.times(uvs.get(0).x()))
                .minus(alongV.times(uvs.get(0).y()));
        return new SurfaceBaker.Stand(origin, alongU, alongV, normal);
    }
}
