package patina.render.stage;

import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import patina.material.MaterialSource;
import patina.material.ResolvedMaterial;
import patina.model.Draw;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Primitive;
import patina.scene.Surfaced;
import patina.scene.Terrain;

/** A primitive, a terrain, one draw of a model, or the cube that stands for a missing model. It has one surface. */
final class MeshPiece extends Piece {
    final GpuMesh mesh;
    final Matrix4dc toWorld;
    final boolean mirrored;
    final @Nullable Joints joints;
    final @Nullable Draw draw;

    MeshPiece(GpuMesh mesh, Matrix4dc toWorld, @Nullable Draw draw, @Nullable Joints joints) {
        super((joints == null
                        ? mesh.key.mesh().bounds()
                        : joints.reachOf(mesh.key.mesh().bounds()))
                .transformed(toWorld));
        this.mesh = mesh;
        this.toWorld = toWorld;
        this.mirrored = (toWorld.determinant3x3() < 0) != (joints != null && joints.mirror());
        this.joints = joints;
        this.draw = draw;
    }

    @Override
    List<String> parts() {
        return List.of(draw == null ? Primitive.PART : draw.slotId());
    }

    @Override
    List<MaterialKey> materials(Surfaced component) {
        if (component instanceof Primitive primitive) {
            return List.of(new MaterialKey.Assigned(primitive.look()));
        }
        if (component instanceof Terrain terrain) {
            return List.of(new MaterialKey.Assigned(terrain.look()));
        }
        if (draw == null) {
            return List.of(new MaterialKey.Fixed(ResolvedMaterial.UNRESOLVED));
        }
        MaterialSource assigned = ((ModelRenderer) component).slots().get(draw.slotId());
        return List.of(
                assigned == null ? new MaterialKey.Fixed(draw.source()) : new MaterialKey.Assigned(Look.of(assigned)));
    }
}
