package patina.render.gl;

import java.util.Arrays;
import java.util.List;

/** Buffers with one element for each number of some {@link Ranges}, so that many owners can share a draw call. */
public final class Arena implements AutoCloseable {
    /** Elements. Below this a buffer is not worth shrinking. */
    private static final int SMALL = 1024;

    public final Ranges ranges = new Ranges();

    private final List<GlBuffer> buffers;
    private final int[] elementBytes;
    private long capacity;

    /** One buffer for each size. */
    public Arena(Counters counters, int... elementBytes) {
        this.elementBytes = elementBytes.clone();
        buffers = Arrays.stream(elementBytes)
                .mapToObj(size -> new GlBuffer(counters))
                .toList();
    }

    public GlBuffer buffer(int index) {
        return buffers.get(index);
    }

    /** Grows or shrinks the buffers to hold the ranges. Due between taking some and writing to them. */
    public void fit() {
        long needed = ranges.end();
        if (needed > capacity || capacity > 2 * (needed + SMALL)) {
            long fitted = needed + needed / 4 + SMALL;
            for (int i = 0; i < elementBytes.length; i++) {
                buffers.get(i).resize(fitted * elementBytes[i], Math.min(capacity, needed) * elementBytes[i]);
            }
            capacity = fitted;
        }
    }

    public void write(int buffer, int firstElement, int[] values) {
        buffers.get(buffer).write((long) firstElement * elementBytes[buffer], values);
    }

    @Override
    public void close() {
        buffers.forEach(GlBuffer::close);
    }
}
