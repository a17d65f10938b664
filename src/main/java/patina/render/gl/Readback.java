package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_MAP_READ_BIT;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STREAM_READ;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glMapBufferRange;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glUnmapBuffer;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.stream.IntStream;

/** Brings pictures of one size from the driver, through a buffer that a GPU can write to directly. */
final class Readback implements AutoCloseable {
    /** One core copies this many in about half a millisecond. From there on, idle ones take a strip each. */
    private static final int SHARED_PIXELS = 1_000_000;

    private static final int MOST_STRIPS = 8;

    private final int width;
    private final int height;
    private final GlBuffer buffer;

    Readback(int width, int height, Counters counters) {
        this.width = width;
        this.height = height;
        buffer = new GlBuffer(counters);
        glBufferData(GL_COPY_WRITE_BUFFER, 4L * width * height, GL_STREAM_READ);
    }

    /**
     * From the framebuffer that is bound for reading, top row first. A driver that is out of memory gives nothing.
     *
     * @param meanwhile runs once the driver is done with that framebuffer, before the pixels are copied
     */
    void readInto(int[] argb, Runnable meanwhile) {
        buffer.bind(GL_PIXEL_PACK_BUFFER);
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, 0L);
        ByteBuffer mapped = glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, 4L * width * height, GL_MAP_READ_BIT);
        if (mapped != null) {
            meanwhile.run();
            IntBuffer pixels = mapped.asIntBuffer();
            int cores = Runtime.getRuntime().availableProcessors();
            int strips = argb.length < SHARED_PIXELS || cores < MOST_STRIPS ? 1 : Math.min(MOST_STRIPS, cores / 2);
            IntStream.range(0, strips).parallel().forEach(strip -> {
                for (int row = height * strip / strips; row < height * (strip + 1) / strips; row++) {
                    pixels.get((height - 1 - row) * width, argb, row * width, width);
                }
            });
            glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
        }
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }

    @Override
    public void close() {
        buffer.close();
    }
}
