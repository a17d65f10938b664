package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

/** A texture object. */
public final class GlTexture implements AutoCloseable {
    private final Counters counters;
    private final int target;
    private final int name = glGenTextures();

    /** Leaves the new texture bound, ready to be filled. */
    public GlTexture(int target, Counters counters) {
        this.counters = counters;
        this.target = target;
        counters.liveObjects.increment();
        bind(Unit.UPLOAD.index());
    }

    public int name() {
        return name;
    }

    public void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(target, name);
    }

    /** Makes the bound texture one of a single level that ends at its edges. */
    public void filterWithoutMipmaps(int filter) {
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
        counters.liveObjects.decrement();
    }
}
