package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glBufferSubData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGetBufferSubData;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** A buffer object. Writing to it disturbs no binding that a draw uses. */
public final class GlBuffer implements AutoCloseable {
    private final Counters counters;
    private final int name = glGenBuffers();

    private final boolean forTable;

    public GlBuffer(Counters counters) {
        this(counters, false);
    }

    GlBuffer(Counters counters, boolean forTable) {
        this.counters = counters;
        this.forTable = forTable;
        counters.liveObjects.increment();
        // A name becomes a buffer when it is first bound.
        bind(GL_COPY_WRITE_BUFFER);
    }

    public int name() {
        return name;
    }

    public void bind(int target) {
        glBindBuffer(target, name);
    }

    public void allocate(long bytes) {
        bind(GL_COPY_WRITE_BUFFER);
        glBufferData(GL_COPY_WRITE_BUFFER, forTable ? unremarkable(bytes) : bytes, GL_STATIC_DRAW);
    }

    /**
     * Mesa's llvmpipe compiles every program that reads a table anew when its size becomes a power of two, or the second
     * byte of its size becomes zero. This size is neither, and less than 1 KiB larger.
     */
    private static long unremarkable(long bytes) {
        return ((Math.max(1, bytes) + 511) & -512) + 256;
    }

    /**
     * Gives it another size under the same name, with the first {@code keptBytes} as they were. They go by way of memory:
     * after glCopyBufferSubData and a write, NVIDIA's driver 580 has lost the one or the other.
     */
    public void resize(long bytes, long keptBytes) {
        ByteBuffer kept = MemoryUtil.memAlloc(Math.toIntExact(keptBytes));
        try {
            if (keptBytes > 0) {
                bind(GL_COPY_READ_BUFFER);
                glGetBufferSubData(GL_COPY_READ_BUFFER, 0, kept);
            }
            allocate(bytes);
            glBufferSubData(GL_COPY_WRITE_BUFFER, 0, kept);
        } finally {
            MemoryUtil.memFree(kept);
        }
    }

    public void set(float[] values) {
        allocate((long) Float.BYTES * values.length);
        write(0, values);
    }

    public void set(int[] values) {
        allocate((long) Integer.BYTES * values.length);
        write(0, values);
    }

    public void write(long byteOffset, float[] values) {
        bind(GL_COPY_WRITE_BUFFER);
        glBufferSubData(GL_COPY_WRITE_BUFFER, byteOffset, values);
    }

    public void write(long byteOffset, int[] values) {
        bind(GL_COPY_WRITE_BUFFER);
        glBufferSubData(GL_COPY_WRITE_BUFFER, byteOffset, values);
    }

    @Override
    public void close() {
        glDeleteBuffers(name);
        counters.liveObjects.decrement();
    }
}
