package patina.scene;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.Vec3;

/**
 * The directions that every vertex of a placed face shares.
 *
 * @param upSign the fourth number of {@link patina.geometry.Mesh.Attribute#TANGENT}
 * @param mirrored whether the placing turns the face's corners clockwise
 */
public record FaceFrame(Vec3 normal, Vec3 tangent, float upSign, boolean mirrored) {
    public static FaceFrame of(Face face, Matrix4dc placing) {
        boolean mirrored = placing.determinant3x3() < 0;
        // Cofactors carry normals and gradients as the inverse transpose does, and exist for a flattened brush too.
        Matrix4d gradients = placing.cofactor3x3(new Matrix4d()).scale(mirrored ? -1 : 1);
        Vec3 normal = face.plane().normal().transformedAsDirection(gradients).normalized();
        Vec3 alongU = face.uv().uAxis().transformedAsDirection(gradients);
        Vec3 alongV = face.uv().vAxis().transformedAsDirection(gradients);
        Vec3 tangent = alongU.minus(normal.times(normal.dot(alongU))).normalized();
        return new FaceFrame(normal, tangent, normal.cross(tangent).dot(alongV) > 0 ? -1 : 1, mirrored);
    }
}
