package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glViewport;

/** A texture that one pass draws into and a later one reads. */
public final class Target implements AutoCloseable {
    private final int width;
    private final int height;
    private final GlTexture texture;
    private final Framebuffer framebuffer;

    /** A colour format is read smoothly, and {@code GL_DEPTH_COMPONENT32F} texel by texel. */
    public Target(int width, int height, int format, Counters counters) {
        this.width = width;
        this.height = height;
        boolean depth = format == GL_DEPTH_COMPONENT32F;
        texture = new GlTexture(GL_TEXTURE_2D, counters);
        glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, 0L);
        texture.filterWithoutMipmaps(depth ? GL_NEAREST : GL_LINEAR);
        framebuffer = new Framebuffer(counters);
        glFramebufferTexture(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, texture.name(), 0);
        if (depth) {
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public GlTexture texture() {
        return texture;
    }

    /** What is drawn next goes here. */
    public void bind() {
        framebuffer.bind(GL_FRAMEBUFFER);
        glViewport(0, 0, width, height);
    }

    @Override
    public void close() {
        framebuffer.close();
        texture.close();
    }
}
