package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.glBufferData;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** A buffer that is filled anew for one draw call after another, with no garbage. */
public final class StreamBuffer implements AutoCloseable {
    private final GlBuffer buffer;
    private @Nullable Object sender;
    private IntBuffer values = MemoryUtil.memAllocInt(1024);

    public StreamBuffer(Counters counters) {
        buffer = new GlBuffer(counters);
    }

    /** Whether what it has is the last that this sender sent. */
    public boolean holds(Object sender) {
        return sender.equals(this.sender);
    }

    public GlBuffer buffer() {
        return buffer;
    }

    /** An empty place for up to so many values, valid until {@link #send}. */
    public IntBuffer begin(int most) {
        if (most > values.capacity()) {
            values = MemoryUtil.memRealloc(values, most);
        }
        return values.clear();
    }

    /** Gives the number of values that were put. Draws that are under way keep the earlier ones. */
    public int send(Object sender) {
        this.sender = sender;
        values.flip();
        if (values.hasRemaining()) {
            buffer.bind(GL_COPY_WRITE_BUFFER);
            glBufferData(GL_COPY_WRITE_BUFFER, values, GL_STREAM_DRAW);
        }
        return values.limit();
    }

    @Override
    public void close() {
        buffer.close();
        MemoryUtil.memFree(values);
    }
}
