package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.glTexBuffer;

/** A buffer that shaders read by index. */
public final class Table implements AutoCloseable {
    private final GlBuffer buffer;
    private final GlTexture texture;
    private final int format;
    private final Unit unit;

    public Table(int format, Unit unit, Counters counters) {
        this.buffer = new GlBuffer(counters, true);
        this.texture = new GlTexture(GL_TEXTURE_BUFFER, counters);
        this.format = format;
        this.unit = unit;
    }

    public GlBuffer buffer() {
        return buffer;
    }

    public void bind() {
        texture.bind(unit.index());
        // Attached every time, since not every driver notices that the buffer has new storage.
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
    }

    @Override
    public void close() {
        texture.close();
        buffer.close();
    }
}
