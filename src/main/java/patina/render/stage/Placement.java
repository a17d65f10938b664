package patina.render.stage;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Pose;
import patina.model.Skin;
import patina.render.gl.Counters;

/** The pieces of one component in one form, and the meshes and joints that they hold on to. */
final class Placement {
    final Form form;
    final List<Piece> pieces = new ArrayList<>(1);
    private final List<Joints> skins = new ArrayList<>(0);

    Placement(Form form, MeshCache meshes, Counters counters) {
        this.form = form;
        if (form instanceof Form.OfShape shape && Features.isMerged(shape.shape(), shape.transform())) {
            pieces.add(new ShapePiece(shape.shape(), shape.transform()));
        } else if (form instanceof Form.OfShape shape) {
            pieces.add(new MeshPiece(
                    meshes.acquire(shape.shape().mesh(), Deformation.NONE),
                    shape.transform().matrix(),
                    null,
                    null));
        } else if (form instanceof Form.OfTerrain terrain) {
            pieces.add(new MeshPiece(
                    meshes.acquire(terrain.field().mesh(), Deformation.NONE),
                    terrain.transform().matrix(),
                    null,
                    null));
        } else if (form instanceof Form.OfBrush brush && brush.brush().solid().refusal() == null) {
            pieces.add(new BrushPiece(brush.brush(), brush.transform()));
        } else if (form instanceof Form.OfModel model) {
            addDraws(model, meshes, counters);
        }
    }

    private void addDraws(Form.OfModel model, MeshCache meshes, Counters counters) {
        Pose pose = model.model().pose(model.clip(), model.time());
        IdentityHashMap<Skin, Joints> posed = new IdentityHashMap<>();
        for (Draw draw : model.draws()) {
            if (draw.mesh().triangleCount() == 0) {
                continue;
            }
            Joints joints = draw.skin() == null
                    ? null
                    : posed.computeIfAbsent(draw.skin(), skin -> new Joints(pose.jointMatrices(skin), counters));
            GpuMesh mesh = meshes.acquire(
                    pose.morphedMesh(draw), draw.mesh(), joints == null ? Deformation.NONE : draw.deformation());
            pieces.add(new MeshPiece(mesh, model.transform().matrix().mul(pose.drawToModel(draw)), draw, joints));
        }
        skins.addAll(posed.values());
    }

    Chunks.Kind kind() {
        if (!pieces.isEmpty() && pieces.get(0) instanceof FlatPiece) {
            return Chunks.Kind.FLAT;
        }
        return form instanceof Form.OfModel model && model.clip() != null ? Chunks.Kind.ANIMATED : Chunks.Kind.MESHES;
    }

    void release(MeshCache meshes) {
        skins.forEach(Joints::close);
        for (Piece piece : pieces) {
            if (piece instanceof MeshPiece instance) {
                meshes.release(instance.mesh);
            }
        }
    }
}
