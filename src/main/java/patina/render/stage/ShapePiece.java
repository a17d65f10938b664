package patina.render.stage;

import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.scene.Primitive;
import patina.scene.Surfaced;
import patina.scene.Transform;

/** A cube or a plane, merged like a brush: an instance of so few vertices costs a driver several times as much. */
final class ShapePiece extends FlatPiece {
    /** The mesh has each square as two rows of two vertices. */
    private static final int[] ROUND_A_SQUARE = {0, 2, 3, 1};

    private final Mesh mesh;
    private final Transform transform;

    ShapePiece(Shape shape, Transform transform) {
        super(shape.mesh().bounds().transformed(transform.matrix()));
        this.mesh = shape.mesh();
        this.transform = transform;
    }

    @Override
    List<String> parts() {
        return List.of(Primitive.PART);
    }

    /** It may stand for a missing model. */
    @Override
    List<MaterialKey> materials(Surfaced component) {
        return List.of(
                component instanceof Primitive primitive
                        ? new MaterialKey.Assigned(primitive.look())
                        : new MaterialKey.Fixed(ResolvedMaterial.UNRESOLVED));
    }

    @Override
    int faceCount() {
        return mesh.vertexCount() / 4;
    }

    @Override
    int cornersOf(int face) {
        return 4;
    }

    @Override
    int surfaceOf(int face) {
        return 0;
    }

    @Override
    void writeFaces(VertexWriter out) {
        Matrix4d toWorld = transform.matrix();
        int hand = toWorld.determinant3x3() < 0 ? -1 : 1;
        Matrix4d normals = toWorld.cofactor3x3(new Matrix4d()).scale(hand);
        float[] tangents = Objects.requireNonNull(mesh.attribute(Mesh.Attribute.TANGENT));
        float[] uvs = Objects.requireNonNull(mesh.attribute(Mesh.Attribute.UV0));
        for (int first = 0; first < mesh.vertexCount(); first += 4) {
            out.beginFace(
                    vector(mesh.normals(), 3 * first)
                            .transformedAsDirection(normals)
                            .normalized(),
                    vector(tangents, 4 * first).transformedAsDirection(toWorld).normalized(),
                    hand * tangents[4 * first + 3]);
            for (int corner = 0; corner < 4; corner++) {
                int vertex = first + ROUND_A_SQUARE[hand < 0 ? 3 - corner : corner];
                out.corner(
                        vector(mesh.positions(), 3 * vertex).transformedAsPoint(toWorld),
                        uvs[2 * vertex],
                        uvs[2 * vertex + 1]);
            }
            out.endFace();
        }
    }

    private static Vec3 vector(float[] values, int first) {
        return new Vec3(values[first], values[first + 1], values[first + 2]);
    }
}
