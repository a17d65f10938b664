package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import patina.render.stage.Sight;
import patina.render.stage.Stage;
import patina.render.variant.ScreenProgram;

/** The edges of every brush, whatever is in front of them, which is what one builds by in an orthographic view. */
public final class Edges {
    private static final double VEIL_OPACITY = 0.6;

    private Edges() {}

    /** Fades the scene towards a grey, in sRGB, so that lines stand out from it. */
    public static void veil(Painter painter, double grey) {
        double share = grey * VEIL_OPACITY;
        painter.useQuad(ScreenProgram.VEIL).set("u_color", share, share, share, VEIL_OPACITY);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        painter.drawQuad();
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
    }

    /** A line cannot be thinner than a pixel, so where {@code lineWidth} asks for that, as in a draft, it is dimmer. */
    public static void draw(Painter painter, Stage stage, Sight sight, double lineWidth) {
        double grey = 0.25 + 0.6 * Math.min(lineWidth, 1);
        painter.useQuad(ScreenProgram.EDGES).set("u_color", grey, grey, grey, 1);
        glDisable(GL_DEPTH_TEST);
        stage.drawEdges(sight);
        glEnable(GL_DEPTH_TEST);
    }
}
