package patina.interchange;

import patina.geometry.Mesh;
import patina.model.Deformation;

/**
 * Triangles of one material.
 *
 * @param skinned whether the deformation's joints are written
 */
record GlbPart(Mesh mesh, Deformation deformation, boolean skinned, NamedMaterial material) {
    GlbPart(Mesh mesh, NamedMaterial material) {
        this(mesh, Deformation.NONE, false, material);
    }
}
