package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glScissor;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Canvas;
import patina.render.gl.Program;
import patina.render.stage.Batch;
import patina.render.stage.Stage;
import patina.render.stage.Subset;
import patina.render.variant.ScreenProgram;
import patina.scene.ActorId;
import patina.scene.SurfaceId;

/** Draws lines round the selection and round one target surface. Only selected faces are tinted as well. */
public final class Outlines implements AutoCloseable {
    /** The opacity of the colour over selected faces: plain to see, and light enough to align a texture under. */
    private static final double FACE_TINT = 0.16;

    private record Subject(
            long revision,
            Set<ActorId> selected,
            Set<SurfaceId> faces,
            @Nullable SurfaceId target) {}

    private final List<Subset> subsets = new ArrayList<>();
    private @Nullable Subject subject;
    private List<Batch> selection = List.of();
    private List<Batch> target = List.of();

    public void choose(Stage stage, Set<ActorId> selected, Set<SurfaceId> faces, @Nullable SurfaceId surface) {
        Subject wanted = new Subject(stage.revision(), selected, faces, surface);
        if (!wanted.equals(subject)) {
            close();
            subject = wanted;
            selection = keep(faces.isEmpty() ? stage.subset(selected) : stage.subsetOfSurfaces(faces));
            target = surface == null ? List.of() : keep(stage.subsetOfSurfaces(Set.of(surface)));
        }
    }

    private List<Batch> keep(Subset subset) {
        subsets.add(subset);
        return subset.batches();
    }

    /** Draws on the resolved scene, with depth writes off. The colour is sRGB, and the width is in pixels. */
    public void draw(Painter painter, Eye eye, Canvas canvas, Vec3 targetColor, double width, boolean draft) {
        List<Batch> selectionInView =
                selection.stream().filter(batch -> eye.sees(batch.bounds())).toList();
        List<Batch> targetInView =
                target.stream().filter(batch -> eye.sees(batch.bounds())).toList();
        if (selectionInView.isEmpty() && targetInView.isEmpty()) {
            return;
        }
        Aabb bounds = Stream.concat(selectionInView.stream(), targetInView.stream())
                .map(Batch::bounds)
                .reduce(Aabb.EMPTY, Aabb::union);
        int radius = (int) Math.max(1, Math.round(width));
        canvas.bindMask();
        glEnable(GL_SCISSOR_TEST);
        scissor(bounds, eye, canvas, 2 * radius + 2);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        mark(painter, selectionInView, true, draft);
        mark(painter, targetInView, false, draft);
        glColorMask(true, true, true, true);
        canvas.resolveMask();

        scissor(bounds, eye, canvas, radius + 1);
        glEnable(GL_BLEND);
        Program program = painter.useQuad(ScreenProgram.OUTLINE);
        program.set("u_tint", subject == null || subject.faces().isEmpty() ? 0 : FACE_TINT, 0, 0, 0);
        program.set("u_outline", targetColor.x(), targetColor.y(), targetColor.z(), radius);
        painter.drawQuad();
        glDisable(GL_BLEND);
        glDisable(GL_SCISSOR_TEST);
    }

    /** The selection goes to red and green, the target to blue and alpha: first what is visible, then all of it. */
    private static void mark(Painter painter, List<Batch> batches, boolean isSelection, boolean draft) {
        glEnable(GL_DEPTH_TEST);
        glColorMask(isSelection, false, !isSelection, false);
        painter.cover(batches, true, draft);
        glDisable(GL_DEPTH_TEST);
        glColorMask(false, isSelection, false, !isSelection);
        painter.cover(batches, false, draft);
    }

    /** Keeps the work to the part of the picture that a box covers, and a margin in pixels. */
    private static void scissor(Aabb box, Eye eye, Canvas canvas, int margin) {
        Aabb onScreen = Aabb.EMPTY;
        for (Vec3 corner : box.corners()) {
            Vec3 point = corner.minus(eye.position());
            Vector4d clip = eye.relativeToClip.transform(new Vector4d(point.toJoml(), 1));
            if (clip.w <= 0) {
                glScissor(0, 0, canvas.width(), canvas.height());
                return;
            }
            onScreen = onScreen.including(new Vec3(clip.x / clip.w, clip.y / clip.w, 0));
        }
        int left = pixel(onScreen.min().x(), canvas.width()) - margin;
        int bottom = pixel(onScreen.min().y(), canvas.height()) - margin;
        int right = pixel(onScreen.max().x(), canvas.width()) + margin;
        int top = pixel(onScreen.max().y(), canvas.height()) + margin;
        glScissor(left, bottom, right - left, top - bottom);
    }

    private static int pixel(double clip, int size) {
        return (int) Math.round((Math.max(-1, Math.min(1, clip)) + 1) / 2 * size);
    }

    @Override
    public void close() {
        subsets.forEach(Subset::close);
        subsets.clear();
    }
}
