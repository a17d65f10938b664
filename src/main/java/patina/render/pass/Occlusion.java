package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_RG32F;
import static org.lwjgl.opengl.GL33C.glClear;

import java.util.List;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import patina.geometry.Vec3;
import patina.render.gl.Canvas;
import patina.render.gl.Counters;
import patina.render.gl.Program;
import patina.render.gl.Target;
import patina.render.gl.Unit;
import patina.render.stage.Batch;
import patina.render.variant.ScreenProgram;
import patina.scene.AmbientOcclusion;

/** Works out from the picture's depth, at half its size, how much of the sky each surface sees. */
public final class Occlusion implements AutoCloseable {
    /** The last two hold the open share of the sky, and the depth in metres. */
    private record Targets(Target depth, Target result, Target halfBlurred) {}

    private final Counters counters;
    private @Nullable Targets targets;

    public Occlusion(Counters counters) {
        this.counters = counters;
    }

    /** Leaves the result where {@code occlusion.glsl} reads it, and another framebuffer bound. */
    public void bind(AmbientOcclusion settings, List<Batch> visible, Eye eye, Canvas canvas, Painter painter) {
        Targets sized = reserve((canvas.width() + 1) / 2, (canvas.height() + 1) / 2);
        sized.depth().bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        painter.lookThrough(eye);
        painter.cover(visible, true, false);

        sized.result().bind();
        sized.depth().texture().bind(Unit.SOURCE.index());
        Vec3 ahead = eye.viewpoint.forward();
        double perMetre = eye.relativeToClip.transform(new Vector4d(ahead.toJoml(), 0)).z;
        Program search = painter.useQuad(ScreenProgram.OCCLUSION);
        search.set("u_depth", (perMetre - 1) / 2, -eye.relativeToClip.m32() / 2, 2 / perMetre, 0);
        search.set("u_occlusion", settings.radius(), 0, 0, 0);
        painter.drawQuad();

        Program blur = painter.useQuad(ScreenProgram.OCCLUSION_BLUR);
        sized.halfBlurred().bind();
        sized.result().texture().bind(Unit.SOURCE.index());
        blur.set("u_blur", 1, 0, settings.radius(), 1);
        painter.drawQuad();
        sized.result().bind();
        sized.halfBlurred().texture().bind(Unit.SOURCE.index());
        blur.set("u_blur", 0, 1, settings.radius(), settings.intensity());
        painter.drawQuad();
        sized.result().texture().bind(Unit.OCCLUSION.index());
    }

    private Targets reserve(int width, int height) {
        if (targets == null
                || targets.depth().width() != width
                || targets.depth().height() != height) {
            close();
            targets = new Targets(
                    new Target(width, height, GL_DEPTH_COMPONENT32F, counters),
                    new Target(width, height, GL_RG32F, counters),
                    new Target(width, height, GL_RG32F, counters));
        }
        return targets;
    }

    @Override
    public void close() {
        if (targets != null) {
            targets.depth().close();
            targets.result().close();
            targets.halfBlurred().close();
            targets = null;
        }
    }
}
