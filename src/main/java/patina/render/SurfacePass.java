package patina.render;

import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFinish;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import patina.render.gl.Canvas;
import patina.render.pass.Painter;
import patina.render.stage.Batch;

/** Decides in what order and in what portions a frame's surfaces are drawn. */
final class SurfacePass {
    /** About what a software driver shades in the time of a draft. */
    private static final int STEP_TRIANGLES = 20_000;

    private SurfacePass() {}

    /** Depth first, so that each pixel is lit once. */
    static void layDepth(List<Batch> occluders, Painter painter, boolean draft) {
        glColorMask(false, false, false, false);
        painter.cover(occluders, true, draft);
        glColorMask(true, true, true, true);
    }

    /**
     * A step is a strip of the picture, or a share of the batches where triangles are what takes the time. False when
     * the frame was superseded before it was done. A frame of more than one step takes as many as its triangles need.
     */
    static boolean shadeInSteps(
            List<Batch> visible,
            Consumer<List<Batch>> shade,
            Canvas canvas,
            int leastSteps,
            BooleanSupplier superseded) {
        long triangles = visible.stream().mapToLong(Batch::triangles).sum();
        boolean dense = triangles > triangleBudget(canvas);
        int steps =
                leastSteps == 1 ? 1 : (int) Math.max(leastSteps, Math.min(visible.size(), triangles / STEP_TRIANGLES));
        for (int step = 0; step < steps; step++) {
            if (step > 0) {
                glFinish();
            }
            if (superseded.getAsBoolean()) {
                return false;
            }
            if (dense) {
                shade.accept(visible.subList(visible.size() * step / steps, visible.size() * (step + 1) / steps));
            } else {
                glEnable(GL_SCISSOR_TEST);
                canvas.scissorStrip(step, steps);
                shade.accept(visible);
                glDisable(GL_SCISSOR_TEST);
            }
        }
        return true;
    }

    /** How many triangles cost little beside the pixels, so that it can pay to draw them more than once. */
    private static long triangleBudget(Canvas canvas) {
        return (long) canvas.width() * canvas.height() / 16;
    }
}
