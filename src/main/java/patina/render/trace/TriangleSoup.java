package patina.render.trace;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceFrame;

/**
 * Collects the triangles of one {@link RayBlock}. Any one thread.
 *
 * <p>A vertex is three texels: its normal, both UVs and its tangent, which is zero where it has none. A fourth holds
 * its colour, if the w of the first is 1.
 */
final class TriangleSoup {
    static final int TRIANGLE_TEXELS = 4;

    private static final int LEAF_SIZE = 4;
    /** Metres. Beyond it the areas of boxes overflow. */
    private static final double FARTHEST = 1e15;

    private final Texels vertices = new Texels();
    /** For each vertex, its position and its texel among the vertices. */
    private final Texels corners = new Texels();
    /** Three corners and a surface. */
    private final Texels triangles = new Texels();

    /** Each face is a surface, and they are numbered from {@code firstSurface}. */
    void add(Brush brush, Matrix4dc toWorld, int firstSurface) {
        for (int index = 0; index < brush.faces().size(); index++) {
            Face face = brush.faces().get(index);
            FaceFrame frame = FaceFrame.of(face, toWorld);
            List<Vec3> polygon = brush.solid().polygons().get(index);
            int first = corners.count();
            for (Vec3 local : polygon) {
                addCorner(local.transformedAsPoint(toWorld));
                vertices.add(frame.normal(), 0);
                double u = face.uv().u(local);
                double v = face.uv().v(local);
                vertices.add(u, v, u, v);
                vertices.add(frame.tangent(), frame.upSign());
            }
            for (int corner = first + 2; corner < corners.count(); corner++) {
                addTriangle(first, corner - 1, corner, frame.mirrored(), firstSurface + index);
            }
        }
    }

    void add(Mesh mesh, Matrix4dc placing, int surface) {
        boolean mirrored = placing.determinant3x3() < 0;
        int handedness = mirrored ? -1 : 1;
        Matrix4d forNormals = placing.cofactor3x3(new Matrix4d()).scale(handedness);
        float[] uv0 = mesh.attribute(Mesh.Attribute.UV0);
        // The first set stands in for the second, as in the raster.
        float[] uv1 = mesh.attribute(Mesh.Attribute.UV1) == null ? uv0 : mesh.attribute(Mesh.Attribute.UV1);
        float[] tangents = mesh.attribute(Mesh.Attribute.TANGENT);
        float[] colors = mesh.attribute(Mesh.Attribute.COLOR);
        int first = corners.count();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            addCorner(vector(mesh.positions(), 3 * i).transformedAsPoint(placing));
            vertices.add(unit(vector(mesh.normals(), 3 * i), forNormals), colors == null ? 0 : 1);
            vertices.add(at(uv0, 2 * i), at(uv0, 2 * i + 1), at(uv1, 2 * i), at(uv1, 2 * i + 1));
            vertices.add(unit(vector(tangents, 4 * i), placing), handedness * at(tangents, 4 * i + 3));
            if (colors != null) {
                vertices.add(vector(colors, 4 * i), colors[4 * i + 3]);
            }
        }
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i += 3) {
            addTriangle(first + indices[i], first + indices[i + 1], first + indices[i + 2], mirrored, surface);
        }
    }

    private static double at(float @Nullable [] values, int index) {
        return values == null ? 0 : values[index];
    }

    private static Vec3 vector(float @Nullable [] values, int index) {
        return new Vec3(at(values, index), at(values, index + 1), at(values, index + 2));
    }

    private static Vec3 unit(Vec3 direction, Matrix4dc turning) {
        Vec3 turned = direction.transformedAsDirection(turning);
        return turned.length() > 0 ? turned.normalized() : Vec3.ZERO;
    }

    private void addCorner(Vec3 position) {
        corners.addInts(
                Texels.bits(position.x()), Texels.bits(position.y()), Texels.bits(position.z()), vertices.count());
    }

    private Vec3 position(int corner) {
        return new Vec3(corners.number(corner, 0), corners.number(corner, 1), corners.number(corner, 2));
    }

    private Vec3 areaVector(int a, int b, int c) {
        return position(b)
                .minus(position(a))
                .cross(position(c).minus(position(a)))
                .times(0.5);
    }

    /** Leaves out what no ray could hit. */
    private void addTriangle(int a, int b, int c, boolean reversed, int surface) {
        double reach = position(a).length() + position(b).length() + position(c).length();
        if (reach < FARTHEST && areaVector(a, b, c).length() > 0) {
            triangles.addInts(a, reversed ? c : b, reversed ? b : c, surface);
        }
    }

    /** A triangle is four texels: its corners, with their vertices in w, and then its surface. */
    RayBlock build() {
        int count = triangles.count();
        int[] vertexWords = vertices.toArray();
        int firstTriangle = vertexWords.length / 4;
        BoxTree tree = new BoxTree(
                boxes(),
                LEAF_SIZE,
                firstTriangle + TRIANGLE_TEXELS * count,
                (first, size) -> BoxTree.leaf(firstTriangle + TRIANGLE_TEXELS * first, size));
        int[] words = new int[4 * TRIANGLE_TEXELS * count];
        int[] surfaces = new int[count];
        float[] areas = new float[3 * count];
        for (int place = 0; place < count; place++) {
            int triangle = tree.order[place];
            for (int word = 0; word < 12; word++) {
                words[16 * place + word] = corners.word(triangles.word(triangle, word / 4), word % 4);
            }
            surfaces[place] = triangles.word(triangle, 3);
            words[16 * place + 12] = surfaces[place];
            Vec3 area =
                    areaVector(triangles.word(triangle, 0), triangles.word(triangle, 1), triangles.word(triangle, 2));
            for (int axis = 0; axis < 3; axis++) {
                areas[3 * place + axis] = (float) area.get(axis);
            }
        }
        return new RayBlock(
                List.of(vertexWords, words, tree.nodes()),
                tree.root,
                Aabb.of(tree.bounds),
                new RayBlock.Facets(firstTriangle, surfaces, areas));
    }

    private float[] boxes() {
        float[] boxes = new float[6 * triangles.count()];
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            for (int axis = 0; axis < 3; axis++) {
                float a = corners.number(triangles.word(triangle, 0), axis);
                float b = corners.number(triangles.word(triangle, 1), axis);
                float c = corners.number(triangles.word(triangle, 2), axis);
                boxes[6 * triangle + axis] = Math.min(a, Math.min(b, c));
                boxes[6 * triangle + 3 + axis] = Math.max(a, Math.max(b, c));
            }
        }
        return boxes;
    }
}
