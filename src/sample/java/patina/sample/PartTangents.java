package patina.sample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import patina.geometry.Vec3;

/** Works out tangents from UVs. The traced view shows a normal map only on a mesh that has them. */
final class PartTangents {
    private PartTangents() {}

    /** Four numbers for each vertex, as {@link patina.geometry.Mesh.Attribute#TANGENT} has them. */
    static float[] of(List<Part.Vertex> vertices, int[] indices) {
        List<Vec3> alongU = new ArrayList<>(Collections.nCopies(vertices.size(), Vec3.ZERO));
        List<Vec3> alongV = new ArrayList<>(alongU);
        for (int first = 0; first < indices.length; first += 3) {
            Part.Vertex a = vertices.get(indices[first]);
            Part.Vertex b = vertices.get(indices[first + 1]);
            Part.Vertex c = vertices.get(indices[first + 2]);
            double winding = Math.signum((b.u() - a.u()) * (c.v() - a.v()) - (c.u() - a.u()) * (b.v() - a.v()));
            Vec3 toB = b.position().minus(a.position()).times(winding);
            Vec3 toC = c.position().minus(a.position()).times(winding);
            for (int corner = first; corner < first + 3; corner++) {
                int at = indices[corner];
                alongU.set(at, alongU.get(at).plus(toB.times(c.v() - a.v())).minus(toC.times(b.v() - a.v())));
                alongV.set(at, alongV.get(at).plus(toC.times(b.u() - a.u())).minus(toB.times(c.u() - a.u())));
            }
        }
        float[] tangents = new float[4 * vertices.size()];
        for (int at = 0; at < vertices.size(); at++) {
            Vec3 normal = vertices.get(at).normal();
            Vec3 tangent = normal.cross(alongU.get(at)).cross(normal);
            if (tangent.length() < 1e-12) {
                // At a pole, U runs nowhere.
                tangent = normal.cross(Vec3.ZERO.with((normal.dominantAxis() + 1) % 3, 1));
            }
            for (int axis = 0; axis < 3; axis++) {
                tangents[4 * at + axis] = (float) tangent.normalized().get(axis);
            }
            tangents[4 * at + 3] = normal.cross(tangent).dot(alongV.get(at)) > 0 ? -1 : 1;
        }
        return tangents;
    }
}
