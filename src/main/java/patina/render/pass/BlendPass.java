package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BACK;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_FRONT;
import static org.lwjgl.opengl.GL33C.glCullFace;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.List;
import patina.render.stage.Batch;
import patina.render.stage.Feature;
import patina.render.variant.Pass;

/** Draws Blend surfaces over the rest. Render thread. */
public final class BlendPass {
    private BlendPass() {}

    /**
     * A pass that is not lit shows each surface's own values, so there they are drawn solid. Leaves depth writes off.
     *
     * @param blended as {@link patina.render.stage.Stage#blended} gives them
     */
    public static void draw(List<Batch> blended, Painter painter, Pass pass, boolean lit, boolean draft) {
        glDepthMask(!lit);
        glEnable(GL_BLEND);
        painter.shadeInOrder(blended.stream().map(BlendPass::insidesFirst).toList(), pass, draft);
        glDisable(GL_BLEND);
        glDepthMask(false);
    }

    /** The far wall of a convex mesh is made of its back faces. */
    private static Batch insidesFirst(Batch batch) {
        if (!batch.material().doubleSided() || batch.shading().has(Feature.MERGED)) {
            return batch;
        }
        return batch.drawnBy(() -> {
            glEnable(GL_CULL_FACE);
            glCullFace(GL_FRONT);
            batch.drawCall().run();
            glCullFace(GL_BACK);
            batch.drawCall().run();
        });
    }
}
