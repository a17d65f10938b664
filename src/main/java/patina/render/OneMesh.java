package patina.render;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import patina.geometry.Mesh;
import patina.material.ResolvedMaterial;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.model.ModelNode;

/** Makes a model of a single mesh. */
final class OneMesh {
    static final ModelNode AT_ORIGIN =
            new ModelNode("", -1, new Vector3d(), new Quaterniond(), new Vector3d(1), List.of());

    private OneMesh() {}

    static Model model(String slot, Mesh mesh, ResolvedMaterial source) {
        return new Model(
                List.of(AT_ORIGIN),
                List.of(new Draw(slot, slot, 0, mesh, Deformation.NONE, null, slot, source)),
                List.of());
    }
}
