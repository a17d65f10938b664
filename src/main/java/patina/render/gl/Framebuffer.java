package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glDrawBuffers;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A framebuffer object and the renderbuffers that were made for it. */
public final class Framebuffer implements AutoCloseable {
    private final Counters counters;
    private final int name = glGenFramebuffers();
    private final List<Integer> renderbuffers = new ArrayList<>();

    /** Leaves the new framebuffer bound, ready for its attachments. */
    public Framebuffer(Counters counters) {
        this.counters = counters;
        counters.liveObjects.increment();
        bind(GL_FRAMEBUFFER);
    }

    public void bind(int target) {
        glBindFramebuffer(target, name);
    }

    /** Gives the name of the new renderbuffer. With 0 samples it is not multisampled. */
    public int attachNew(int attachment, int format, int width, int height, int samples) {
        int renderbuffer = glGenRenderbuffers();
        renderbuffers.add(renderbuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
        return renderbuffer;
    }

    /** Gives it so many layers of four floats a pixel, for as many outputs of a program. */
    public void attachFloatLayers(int layers, int width, int height) {
        int[] attachments = IntStream.range(0, layers)
                .map(layer -> GL_COLOR_ATTACHMENT0 + layer)
                .toArray();
        for (int attachment : attachments) {
            attachNew(attachment, GL_RGBA32F, width, height, 0);
        }
        glDrawBuffers(attachments);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(name);
        renderbuffers.forEach(renderbuffer -> glDeleteRenderbuffers(renderbuffer));
        counters.liveObjects.decrement();
    }
}
