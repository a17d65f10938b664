package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.glDepthRange;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.List;
import patina.geometry.Vec3;
import patina.render.gl.Program;
import patina.render.variant.ScreenProgram;

/**
 * The grid. In perspective it lies on the ground at y = 0, but behind everything, so that it never cuts through a room. In an orthographic view
 * it lies in the picture's plane, over everything.
 */
public final class Grid {
    /** How many times wider each set of lines is spaced than the last. {@code grid.frag} has the same number. */
    private static final double GROWTH = 4;

    /** Cells that fit between the ground and the eye before the finest lines begin to fade. */
    private static final double CELLS_BELOW_EYE = 16;

    /** The width of a cell in an orthographic picture below which its lines begin to fade. */
    private static final double PIXELS_PER_CELL = 16;

    private static final List<Vec3> AXIS_COLORS =
            List.of(new Vec3(0.9, 0.35, 0.4), new Vec3(0.45, 0.78, 0.3), new Vec3(0.3, 0.5, 0.95));

    private Grid() {}

    /** Needs the scene's depth. {@code size} is in metres, and {@code lineWidth} and {@code height} in pixels. */
    public static void draw(Painter painter, Eye eye, double size, double lineWidth, int height) {
        boolean plan = eye.viewpoint.isOrthographic();
        double above = Math.max(0.01, Math.abs(eye.position().y()));
        double smallestClearCell =
                plan ? PIXELS_PER_CELL * lineWidth * eye.viewpoint.orthoHeight() / height : above / CELLS_BELOW_EYE;
        double growths = Math.max(0, Math.log(smallestClearCell / size) / Math.log(GROWTH));
        double cell = size * Math.pow(GROWTH, Math.floor(growths));
        double fading = growths - Math.floor(growths);
        double period = GROWTH * GROWTH * cell;
        Vec3 across = plan ? eye.viewpoint.toWorld(Vec3.X) : Vec3.X;
        Vec3 along = plan ? eye.viewpoint.toWorld(Vec3.Y) : Vec3.Z;
        double x = eye.position().dot(across);
        double y = eye.position().dot(along);

        Program program = painter.useQuad(plan ? ScreenProgram.PLAN_GRID : ScreenProgram.GRID);
        program.set("u_grid", cell, 1 - fading * fading, plan ? Float.MAX_VALUE : 30 * above, lineWidth);
        program.set("u_phase", x % period, y % period, x, y);
        // A plan's grid lies over the level, and must not drown its edges.
        program.set("u_lines", 0.78, 0.78, 0.78, plan ? 0.4 : 1);
        setAxis(program, "u_first_axis", across);
        setAxis(program, "u_second_axis", along);
        if (plan) {
            glDisable(GL_DEPTH_TEST);
        }
        glEnable(GL_BLEND);
        glDepthRange(1, 1);
        painter.drawQuad();
        glDisable(GL_BLEND);
        glDepthRange(0, 1);
        glEnable(GL_DEPTH_TEST);
    }

    private static void setAxis(Program program, String uniform, Vec3 direction) {
        Vec3 color = AXIS_COLORS.get(direction.dominantAxis());
        program.set(uniform, color.x(), color.y(), color.z(), 1);
    }
}
