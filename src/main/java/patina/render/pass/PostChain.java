package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.ArrayList;
import java.util.List;
import patina.render.gl.Canvas;
import patina.render.gl.Counters;
import patina.render.gl.GlTexture;
import patina.render.gl.Target;
import patina.render.gl.Unit;
import patina.render.variant.ScreenProgram;
import patina.scene.Bloom;
import patina.scene.Environment;

/** Turns linear light into the shown picture: exposure, bloom, tone mapping and sRGB. Render thread. */
public final class PostChain implements AutoCloseable {
    /** The glow is blurred by halving the picture until it is no higher than this. */
    private static final int LEAST_HEIGHT = 8;

    private final List<Target> halves = new ArrayList<>();
    private final Counters counters;

    public PostChain(Counters counters) {
        this.counters = counters;
    }

    /**
     * Draws over the whole of the canvas's scene, and leaves that bound with its depth as it was.
     *
     * @param radiance a 2D float texture of any size with linear filtering, not yet exposed, and with its bottom row first
     */
    public void develop(GlTexture radiance, Environment environment, Canvas canvas, Painter painter) {
        develop(radiance, environment.exposureFactor(), environment.bloom(), canvas, painter, ScreenProgram.DEVELOP);
    }

    /** The same for what was drawn in linear light on the canvas, which is exposed already. */
    public void developLight(Bloom bloom, Canvas canvas, Painter painter) {
        develop(
                canvas.resolveLight(),
                1,
                bloom,
                canvas,
                painter,
                canvas.samples() > 0 ? ScreenProgram.DEVELOP_SAMPLES : ScreenProgram.DEVELOP);
    }

    private void develop(
            GlTexture source, double exposure, Bloom bloom, Canvas canvas, Painter painter, ScreenProgram last) {
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        GlTexture glow = bloom.enabled() ? glow(source, exposure, bloom, canvas, painter) : source;
        canvas.bindScene();
        source.bind(Unit.SOURCE.index());
        glow.bind(Unit.GLOW.index());
        painter.useQuad(last).set("u_develop", exposure, bloom.enabled() ? bloom.intensity() : 0, canvas.samples(), 0);
        painter.drawQuad();
        glEnable(GL_DEPTH_TEST);
    }

    /** The light above the threshold, blurred without gain or loss. */
    private GlTexture glow(GlTexture source, double exposure, Bloom bloom, Canvas canvas, Painter painter) {
        reserve(canvas);
        GlTexture larger = source;
        for (int level = 0; level < halves.size(); level++) {
            Target half = halves.get(level);
            half.bind();
            larger.bind(Unit.SOURCE.index());
            painter.useQuad(level == 0 ? ScreenProgram.BLOOM_EXCESS : ScreenProgram.BLOOM_DOWN)
                    .set("u_bloom", 1.0 / half.width(), 1.0 / half.height(), exposure, bloom.threshold());
            painter.drawQuad();
            larger = half.texture();
        }
        glEnable(GL_BLEND);
        for (int level = halves.size() - 1; level > 0; level--) {
            Target half = halves.get(level);
            halves.get(level - 1).bind();
            half.texture().bind(Unit.SOURCE.index());
            painter.useQuad(ScreenProgram.BLOOM_UP)
                    .set("u_bloom", 1.0 / half.width(), 1.0 / half.height(), bloom.spread(), 0);
            painter.drawQuad();
        }
        glDisable(GL_BLEND);
        return halves.get(0).texture();
    }

    private void reserve(Canvas canvas) {
        int width = (canvas.width() + 1) / 2;
        int height = (canvas.height() + 1) / 2;
        if (!halves.isEmpty() && halves.get(0).width() == width && halves.get(0).height() == height) {
            return;
        }
        close();
        halves.add(new Target(width, height, GL_RGBA16F, counters));
        while (height > LEAST_HEIGHT) {
            width = (width + 1) / 2;
            height = (height + 1) / 2;
            halves.add(new Target(width, height, GL_RGBA16F, counters));
        }
    }

    /** Frees its textures. It makes new ones if it is used again. */
    @Override
    public void close() {
        halves.forEach(Target::close);
        halves.clear();
    }
}
