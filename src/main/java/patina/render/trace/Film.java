package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT1;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT2;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_READ_WRITE;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawBuffers;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opengl.GL43C;
import patina.render.gl.Framebuffer;
import patina.render.gl.GlTexture;
import patina.render.gl.Unit;

/** The sums of a picture's samples, and the drawing or dispatching that adds to them. */
final class Film implements AutoCloseable {
    /** What a ray from the eye stands for, as {@code trace/path.glsl} numbers it. */
    enum Subject {
        SKY_BEHIND(0),
        NOTHING_BEHIND(1),
        SURVEY(2),
        RAY_COUNT(3);

        private final int number;

        Subject(int number) {
            this.number = number;
        }
    }

    /** In pixels from the bottom left. */
    record Tile(int x, int y, int width, int height) {}

    private static final List<Unit> UNITS = List.of(Unit.LIGHT_SUM, Unit.GUIDE_SUM, Unit.SHAPE_SUM);
    private static final int GROUP_SIDE = 8;

    final int width;
    final int height;
    private final TraceKit kit;
    private final List<GlTexture> sums = new ArrayList<>();
    private final Framebuffer framebuffer;

    Film(int width, int height, TraceKit kit) {
        this.width = width;
        this.height = height;
        this.kit = kit;
        framebuffer = new Framebuffer(kit.counters());
        for (int i = 0; i < UNITS.size(); i++) {
            GlTexture sum = new GlTexture(GL_TEXTURE_2D, kit.counters());
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, height, 0, GL_RGBA, GL_FLOAT, 0L);
            sum.filterWithoutMipmaps(GL_NEAREST);
            glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, sum.name(), 0);
            sums.add(sum);
        }
        glDrawBuffers(new int[] {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2});
    }

    /** Adds so many paths to each pixel of a tile. Sample 0 takes the place of what was there. */
    void expose(PathProgram paths, Tile tile, int sample, int count, Subject subject) throws Untraceable {
        framebuffer.bind(GL_FRAMEBUFFER);
        Untraceable.unlessFramebufferIsComplete();
        kit.painter().evenOutSamplers();
        paths.program().use();
        paths.program().setInts("u_film", width, height, sample, subject.number);
        paths.program().setInts("u_paths", count, 0, 0, 0);
        if (paths.compute()) {
            for (int i = 0; i < sums.size(); i++) {
                GL43C.glBindImageTexture(i, sums.get(i).name(), 0, false, 0, GL_READ_WRITE, GL_RGBA32F);
            }
            paths.program().setInts("u_tile", tile.x(), tile.y(), tile.width(), tile.height());
            GL43C.glDispatchCompute(groups(tile.width()), groups(tile.height()), 1);
            GL43C.glMemoryBarrier(GL43C.GL_ALL_BARRIER_BITS);
            return;
        }
        if (sample == 0) {
            glEnable(GL_SCISSOR_TEST);
            glScissor(tile.x(), tile.y(), tile.width(), tile.height());
            glClearColor(0, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
            glDisable(GL_SCISSOR_TEST);
        }
        glViewport(tile.x(), tile.y(), tile.width(), tile.height());
        glBlendFunc(GL_ONE, GL_ONE);
        glEnable(GL_BLEND);
        kit.painter().drawQuad();
        glDisable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    private static int groups(int pixels) {
        return (pixels + GROUP_SIDE - 1) / GROUP_SIDE;
    }

    /** RGBA sums, bottom row first. */
    float[] readLight() {
        float[] light = new float[4 * width * height];
        framebuffer.bind(GL_READ_FRAMEBUFFER);
        glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, light);
        return light;
    }

    void bindSums() {
        for (int i = 0; i < sums.size(); i++) {
            sums.get(i).bind(UNITS.get(i).index());
        }
    }

    @Override
    public void close() {
        framebuffer.close();
        sums.forEach(GlTexture::close);
    }
}
