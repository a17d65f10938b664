package patina.render.stage;

import java.util.List;
import patina.render.gl.GlBuffer;

/** Some surfaces of one chunk in batches, and the buffer that lists them. It is valid until the chunk changes. */
record DrawList(List<Batch> batches, GlBuffer buffer) implements AutoCloseable {
    @Override
    public void close() {
        buffer.close();
    }
}
