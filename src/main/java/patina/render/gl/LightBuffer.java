package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture;
import static org.lwjgl.opengl.GL33C.glTexImage2DMultisample;
import static org.lwjgl.opengl.GL33C.glViewport;

import org.jspecify.annotations.Nullable;

/** A canvas's colour in linear light, with the canvas's own depth. */
final class LightBuffer implements AutoCloseable {
    private final Target resolved;
    private final @Nullable GlTexture multisampled;
    private final Framebuffer drawn;

    LightBuffer(int width, int height, int samples, int depth, Counters counters) {
        resolved = new Target(width, height, GL_RGBA16F, counters);
        multisampled = samples == 0 ? null : new GlTexture(GL_TEXTURE_2D_MULTISAMPLE, counters);
        if (multisampled != null) {
            glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, samples, GL_RGBA16F, width, height, true);
        }
        drawn = new Framebuffer(counters);
        glFramebufferTexture(
                GL_FRAMEBUFFER,
                GL_COLOR_ATTACHMENT0,
                (multisampled == null ? resolved.texture() : multisampled).name(),
                0);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    }

    void bind() {
        drawn.bind(GL_FRAMEBUFFER);
        glViewport(0, 0, resolved.width(), resolved.height());
    }

    GlTexture resolve() {
        if (multisampled != null) {
            int width = resolved.width();
            int height = resolved.height();
            resolved.bind();
            drawn.bind(GL_READ_FRAMEBUFFER);
            glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            multisampled.bind(Unit.SAMPLES.index());
        }
        return resolved.texture();
    }

    @Override
    public void close() {
        drawn.close();
        if (multisampled != null) {
            multisampled.close();
        }
        resolved.close();
    }
}
