package patina.render.stage;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4d;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.Surfaced;
import patina.scene.Transform;

/** A brush, whose faces are its surfaces. */
final class BrushPiece extends Piece {
    /** Position, normal, tangent and UV. */
    static final int FLOATS_PER_VERTEX = 12;

    /** Where its vertices start in its chunk's buffer. */
    int firstVertex;

    private final Brush brush;
    private final Transform transform;

    BrushPiece(Brush brush, Transform transform) {
        super(brush.solid().bounds().transformed(transform.matrix()));
        this.brush = brush;
        this.transform = transform;
    }

    @Override
    List<String> parts() {
        return brush.faces().stream().map(Face::part).toList();
    }

    @Override
    List<MaterialKey> materials(Surfaced component) {
        return ((Brush) component)
                .faces().stream()
                        .<MaterialKey>map(face -> new MaterialKey.Assigned(face.look()))
                        .toList();
    }

    /** Each face has vertices of its own, as a fan; none for a plane that does not touch the solid. */
    int cornersOf(int face) {
        return brush.solid().polygons().get(face).size();
    }

    int vertexCount() {
        int count = 0;
        for (int face = 0; face < brush.faces().size(); face++) {
            count += cornersOf(face);
        }
        return count;
    }

    void writeVertices(FloatBuffer out) {
        Matrix4d toWorld = transform.matrix();
        double handedness = toWorld.determinant3x3() < 0 ? -1 : 1;
        // Cofactors carry normals and gradients as the inverse transpose does, and exist for a flattened brush too.
        Matrix4d gradientToWorld = toWorld.cofactor3x3(new Matrix4d()).scale(handedness);
        for (int i = 0; i < brush.faces().size(); i++) {
            Face face = brush.faces().get(i);
            Vec3 normal = face.plane()
                    .normal()
                    .transformedAsDirection(gradientToWorld)
                    .normalized();
            Vec3 alongU = face.uv().uAxis().transformedAsDirection(gradientToWorld);
            Vec3 alongV = face.uv().vAxis().transformedAsDirection(gradientToWorld);
            Vec3 tangent = alongU.minus(normal.times(normal.dot(alongU))).normalized();
            float upSign = normal.cross(tangent).dot(alongV) > 0 ? -1 : 1;
            List<Vec3> polygon = brush.solid().polygons().get(i);
            for (int corner = 0; corner < polygon.size(); corner++) {
                Vec3 local = polygon.get(handedness < 0 ? polygon.size() - 1 - corner : corner);
                put(out, local.transformedAsPoint(toWorld));
                put(out, normal);
                put(out, tangent);
                out.put(upSign).put((float) face.uv().u(local)).put((float)
                        face.uv().v(local));
            }
        }
    }

    private static void put(FloatBuffer out, Vec3 vector) {
        out.put((float) vector.x()).put((float) vector.y()).put((float) vector.z());
    }
}
