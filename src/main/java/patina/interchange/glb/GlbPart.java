package patina.interchange.glb;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.Mesh;
import patina.model.Deformation;
import patina.model.Draw;
import patina.surface.Evaluator;

/**
 * Triangles of one material.
 *
 * @param skinned whether the deformation's joints are written
 * @param toWorld the identity unless the material looks different from place to place, so that other parts are shared
 */
record GlbPart(Mesh mesh, Deformation deformation, boolean skinned, NamedMaterial material, Matrix4dc toWorld) {
    private static final Matrix4dc ANYWHERE = new Matrix4d();

    GlbPart(Mesh mesh, NamedMaterial material) {
        this(mesh, Deformation.NONE, false, material, ANYWHERE);
    }

    GlbPart(Draw draw, NamedMaterial material) {
        this(draw.mesh(), draw.deformation(), draw.skin() != null, material, ANYWHERE);
    }

    GlbPart placed(Matrix4dc world) {
        return material.values().evaluator().filter(Evaluator::readsWorld).isPresent()
                ? new GlbPart(mesh, deformation, skinned, material, world)
                : this;
    }
}
