package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;

import java.util.ArrayList;
import java.util.List;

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

    @Override
    public void close() {
        glDeleteFramebuffers(name);
        renderbuffers.forEach(renderbuffer -> glDeleteRenderbuffers(renderbuffer));
        counters.liveObjects.decrement();
    }
}
