package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;

import patina.geometry.Vec3;
import patina.render.gl.Program;

/** The ground grid at y = 0. A floor at that height hides it. */
public final class Grid {
    private Grid() {}

    /** Needs the scene's depth. {@code lineWidth} is in pixels. */
    public static void draw(Painter painter, Eye eye, double lineWidth) {
        Vec3 position = eye.position();
        double height = Math.max(0.01, Math.abs(position.y()));
        // Cells are a metre wide from heights of 1.5 to 15 m. Towards the top of each such range they fade away.
        double decades = Math.log10(height / 1.5);
        double cell = Math.pow(10, Math.floor(decades));
        double fading = decades - Math.floor(decades);
        double period = 100 * cell;
        Program program = painter.useQuad("grid.vert", "grid.frag");
        program.set("u_grid", cell, 1 - fading * fading, 30 * height, lineWidth);
        program.set("u_phase", position.x() % period, position.z() % period, 0, 0);
        glEnable(GL_BLEND);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 4);
        painter.drawQuad();
        glDisable(GL_BLEND);
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
}
