package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glFlush;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glViewport;

import org.jspecify.annotations.Nullable;

/** Where one picture is drawn: colour and depth, perhaps multisampled, and a mask that shares that depth. */
public final class Canvas implements AutoCloseable {
    private final int width;
    private final int height;
    private final int samples;
    private final Counters counters;
    private final Framebuffer scene;
    private final Framebuffer resolved;
    private final int depth;
    private final boolean complete;
    private final Readback readback;
    private @Nullable Mask mask;
    private @Nullable LightBuffer light;

    /** How the frame that is being drawn began, and how the canvas has been cleared for the next. */
    private @Nullable Clearing begun;

    private @Nullable Clearing prepared;

    /**
     * What a frame starts from.
     *
     * @param linear whether it is drawn in linear light, for the post chain
     * @param color false where something will fill every pixel anyway
     */
    public record Clearing(boolean linear, boolean color, float grey, float alpha) {}

    private record Mask(Framebuffer drawn, Framebuffer resolved, GlTexture texture) {}

    /** With 0 samples there is no anti-aliasing. */
    public Canvas(int width, int height, int samples, Counters counters) {
        this.width = width;
        this.height = height;
        this.samples = samples;
        this.counters = counters;
        readback = new Readback(width, height, counters);
        scene = new Framebuffer(counters);
        scene.attachNew(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, samples);
        depth = scene.attachNew(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height, samples);
        complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        resolved = samples == 0 ? scene : new Framebuffer(counters);
        if (samples > 0) {
            resolved.attachNew(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, 0);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** False when the driver had no room for it. */
    public boolean isComplete() {
        return complete;
    }

    /** Leaves the scene or the light bound, with depth writes on. */
    public void clear(Clearing wanted) {
        boolean done = wanted.equals(prepared);
        begun = wanted;
        bind(wanted.linear());
        glDepthMask(true);
        if (!done) {
            glClearColor(wanted.grey(), wanted.grey(), wanted.grey(), wanted.alpha());
            glClear(wanted.color() ? GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT : GL_DEPTH_BUFFER_BIT);
        }
    }

    /** The next frame mostly starts as this one did, and the driver has nothing else to do while pixels are copied. */
    private void clearAhead() {
        Clearing last = begun;
        if (last != null) {
            clear(last);
            glFlush();
            prepared = last;
            begun = null;
        }
    }

    /** With {@code linear} the colour is linear light. Only a canvas that is asked for that has it. */
    public void bind(boolean linear) {
        if (linear) {
            prepared = null;
            light().bind();
        } else {
            bindScene();
        }
    }

    public void bindScene() {
        prepared = null;
        scene.bind(GL_FRAMEBUFFER);
        glViewport(0, 0, width, height);
    }

    public int samples() {
        return samples;
    }

    /** The light with its samples averaged. The samples themselves are then on {@link Unit#SAMPLES}. */
    public GlTexture resolveLight() {
        return light().resolve();
    }

    private LightBuffer light() {
        if (light == null) {
            light = new LightBuffer(width, height, samples, depth, counters);
        }
        return light;
    }

    /** Sets the scissor box to one of so many horizontal strips. */
    public void scissorStrip(int strip, int count) {
        int bottom = height * strip / count;
        glScissor(0, bottom, width, height * (strip + 1) / count - bottom);
    }

    /** Averages the samples of the scene. What is drawn next goes on top of the result. */
    public void resolveScene() {
        if (samples > 0) {
            blit(scene, resolved);
        }
        resolved.bind(GL_FRAMEBUFFER);
    }

    public void bindMask() {
        mask().drawn().bind(GL_FRAMEBUFFER);
    }

    /** Makes the mask readable as a texture, and goes back to drawing on the resolved scene. */
    public void resolveMask() {
        blit(mask().drawn(), mask().resolved());
        mask().texture().bind(Unit.MASK.index());
        resolved.bind(GL_FRAMEBUFFER);
    }

    private Mask mask() {
        if (mask == null) {
            Framebuffer drawn = new Framebuffer(counters);
            drawn.attachNew(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, samples);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
            GlTexture texture = new GlTexture(GL_TEXTURE_2D, counters);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
            texture.filterWithoutMipmaps(GL_NEAREST);
            mask = new Mask(drawn, new Framebuffer(counters), texture);
            glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.name(), 0);
        }
        return mask;
    }

    private void blit(Framebuffer from, Framebuffer to) {
        from.bind(GL_READ_FRAMEBUFFER);
        to.bind(GL_DRAW_FRAMEBUFFER);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    /** The resolved picture as ARGB, top row first. Waits for the driver to finish it, and leaves the canvas blank. */
    public void readInto(int[] argb) {
        resolved.bind(GL_READ_FRAMEBUFFER);
        readback.readInto(argb, this::clearAhead);
    }

    @Override
    public void close() {
        if (light != null) {
            light.close();
        }
        if (mask != null) {
            mask.drawn().close();
            mask.resolved().close();
            mask.texture().close();
        }
        if (samples > 0) {
            resolved.close();
        }
        scene.close();
        readback.close();
    }
}
