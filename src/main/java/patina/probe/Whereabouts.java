package patina.probe;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;
import patina.render.View;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.ModelRenderer;
import patina.scene.StaticRenderer;

/** Where a surface is in the world, and whether that lets the camera see it. */
final class Whereabouts {
    /** Past this, the way that a mesh's triangles face is not looked at. */
    private static final int MAX_TRIANGLES = 500_000;

    private final Subject subject;
    private final ProbeScene in;
    private final Matrix4d toWorld;
    private final float[] positions;
    private final int[] indices;
    private final Aabb bounds;

    Whereabouts(Subject subject, ProbeScene in) {
        this.subject = subject;
        this.in = in;
        toWorld = subject.actor().transform().matrix();
        Mesh mesh = subject.item().mesh();
        Draw draw = subject.item().draw();
        if (draw != null && subject.component() instanceof ModelRenderer renderer) {
            Model model = in.catalog().model(renderer.model()).orElseThrow();
            Pose pose = renderer.pose(model, in.playheads().of(subject.actor().id()));
            toWorld.mul(pose.drawToModel(draw));
            mesh = pose.posedMesh(draw);
        }
        if (mesh != null) {
            positions = mesh.positions();
            indices = mesh.indices();
        } else {
            List<Vec3> polygon = polygonOf((Brush) subject.component());
            positions = new float[3 * polygon.size()];
            for (int i = 0; i < positions.length; i++) {
                positions[i] = (float) polygon.get(i / 3).get(i % 3);
            }
            indices = IntStream.range(2, polygon.size())
                    .flatMap(corner -> IntStream.of(0, corner - 1, corner))
                    .toArray();
        }
        bounds = indices.length == 0 ? Aabb.EMPTY : Aabb.of(positions).transformed(toWorld);
    }

    private List<Vec3> polygonOf(Brush brush) {
        int index = brush.faces().indexOf(brush.face(subject.item().id().part()).orElseThrow());
        return brush.solid().refusal() == null ? brush.solid().polygons().get(index) : List.of();
    }

    /** Empty for a surface with no triangles. */
    Aabb bounds() {
        return bounds;
    }

    boolean isMirrored() {
        return toWorld.determinant3x3() < 0;
    }

    void diagnose(Diagnosis found) {
        ActorId owner = subject.owner().id();
        if (in.scene().hierarchy().isHidden(owner)) {
            String how = in.scene().hierarchy().ancestors(owner).stream()
                    .filter(Actor::hidden)
                    .findFirst()
                    .map(ancestor -> "It is inside " + ancestor.name() + ", which is hidden.")
                    .orElse("The actor is hidden.");
            found.invisible("hidden", how + " Show it in the outliner.");
        } else if (in.leftOut().contains(owner)) {
            found.invisible("hidden", "The view leaves it out while other actors are isolated.");
        }
        if (subject.component() instanceof StaticRenderer fixed
                && fixed.removed().contains(subject.item().id().part())) {
            found.invisible("removed", "This draw is removed from the renderer. Restore it in the inspector.");
        }
        List<Double> scale = Words.listOf(subject.actor().transform().scale());
        if (bounds.isEmpty()) {
            found.invisible("no-geometry", "It has no triangles, as when a brush's planes enclose nothing.");
        } else if (toWorld.determinant3x3() == 0) {
            found.invisible(
                    "zero-scale",
                    "It is scaled to nothing along an axis, by its model or by its scale of " + Words.numbers(scale)
                            + ".");
        } else {
            diagnoseView(found);
        }
        if (isMirrored()) {
            found.wrong(
                    "mirrored",
                    "A negative scale mirrors it, so its textures read backwards. Its front faces stay on the"
                            + " outside.");
        }
    }

    private void diagnoseView(Diagnosis found) {
        View view = in.view();
        Viewpoint eye = view.viewpoint();
        List<Vec3> corners = bounds.corners().stream()
                .map(corner -> corner.minus(eye.position()))
                .map(to -> new Vec3(to.dot(eye.toWorld(Vec3.X)), to.dot(eye.toWorld(Vec3.Y)), to.dot(eye.forward())))
                .toList();
        double nearest = bounds.distanceTo(eye.position());
        if (!eye.isOrthographic() && corners.stream().allMatch(corner -> corner.z() <= 0)) {
            found.invisible("behind-camera", "It is behind the camera.");
        } else if (isBeside(corners, 0, view.width()) || isBeside(corners, 1, view.height())) {
            found.invisible("outside-view", "It is outside the camera's field of view.");
        } else if (2 * bounds.radius() < eye.metresPerPixel(nearest, view.height())) {
            found.invisible(
                    "too-small",
                    "It is " + Words.number(2 * bounds.radius()) + " m across at " + Words.number(nearest)
                            + " m, which is less than a pixel. Check its scale.");
        }
        if (subject.material().renderState().doubleSided()) {
            return;
        }
        if (indices.length / 3 > MAX_TRIANGLES) {
            found.unknown.add("Which way its triangles face: there are more than " + MAX_TRIANGLES + ".");
        } else if (!showsAFront(eye)) {
            found.invisible(
                    "back-facing",
                    "The camera sees only its back, or its edge, or is inside it, and the material is not Double"
                            + " Sided.");
        }
    }

    /** Whether every corner, in the camera's axes, is past one edge of a picture of so many pixels along that axis. */
    private boolean isBeside(List<Vec3> corners, int axis, int pixels) {
        Viewpoint eye = in.view().viewpoint();
        double perMetre = eye.metresPerPixel(1, in.view().height()) * pixels / 2;
        return IntStream.of(-1, 1)
                .anyMatch(side -> corners.stream()
                        .allMatch(corner ->
                                side * corner.get(axis) > perMetre * (eye.isOrthographic() ? 1 : corner.z())));
    }

    /** In the mesh's own space, where a mirror changes nothing: the renderer turns the winding round for it. */
    private boolean showsAFront(Viewpoint eye) {
        Matrix4d toLocal = toWorld.invertAffine(new Matrix4d());
        Vec3 position = eye.position().transformedAsPoint(toLocal);
        Vec3 backwards = eye.forward().times(-1).transformedAsDirection(toLocal);
        for (int corner = 0; corner < indices.length; corner += 3) {
            Vec3 first = Vec3.at(positions, indices[corner]);
            Vec3 normal = Vec3.at(positions, indices[corner + 1])
                    .minus(first)
                    .cross(Vec3.at(positions, indices[corner + 2]).minus(first));
            if (normal.dot(eye.isOrthographic() ? backwards : position.minus(first)) > 0) {
                return true;
            }
        }
        return false;
    }
}
