package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glMultiDrawElements;

import java.nio.IntBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import patina.render.gl.Arena;
import patina.render.gl.Counters;
import patina.render.gl.GlBuffer;
import patina.render.gl.StreamBuffer;

/** The vertices and triangles of all the merged faces of a stage, in buffers that one draw call can range over. */
final class FaceStore implements AutoCloseable {
    static final int GEOMETRY = 0;
    static final int HANDLES = 1;

    /** Fewer indices than this cost a GPU less than the extra ranges that would leave some of them out. */
    static final int WORTH_SPLITTING = 1024;

    /** Material handles are apart from the geometry, and change alone. */
    final Arena vertices;

    final Arena indices;

    private final int vertexArray = glGenVertexArrays();
    private final StreamBuffer sifted;
    private IntBuffer lengths = BufferUtils.createIntBuffer(0);
    private PointerBuffer offsets = BufferUtils.createPointerBuffer(0);

    FaceStore(Counters counters) {
        int stride = 4 * VertexWriter.INTS_PER_VERTEX;
        vertices = new Arena(counters, stride, 4);
        indices = new Arena(counters, 4);
        sifted = new StreamBuffer(counters);
        glBindVertexArray(vertexArray);
        vertices.buffer(GEOMETRY).bind(GL_ARRAY_BUFFER);
        Attributes.floats(Attributes.POSITION, 3, stride, 0);
        Attributes.floats(Attributes.UV0, 2, stride, 12);
        Attributes.floats(Attributes.UV1, 2, stride, 12);
        Attributes.unitShorts(Attributes.NORMAL, stride, 20);
        Attributes.unitShorts(Attributes.TANGENT, stride, 28);
        vertices.buffer(HANDLES).bind(GL_ARRAY_BUFFER);
        Attributes.floats(Attributes.MATERIAL, 1, 0, 0);
    }

    void bind(GlBuffer elements) {
        glBindVertexArray(vertexArray);
        elements.bind(GL_ELEMENT_ARRAY_BUFFER);
    }

    /**
     * Draws the runs from the stored triangles, less the sides that look away from {@code front}, if there is one. Then
     * it draws so many further ranges, each a first index and a length.
     */
    long drawRanges(List<Run> runs, @Nullable Sight front, int[] ranges, int rangeCount) {
        int most = FaceGroup.SIDES * runs.size() + rangeCount;
        if (lengths.capacity() < most) {
            lengths = BufferUtils.createIntBuffer(2 * most);
            offsets = BufferUtils.createPointerBuffer(lengths.capacity());
        }
        lengths.clear();
        offsets.clear();
        long drawn = 0;
        for (Run each : runs) {
            Run.OfFaces run = (Run.OfFaces) each;
            if (front == null || run.indexCount() < WORTH_SPLITTING) {
                drawn += addRange(run.firstIndex(), run.indexCount());
                continue;
            }
            int[] starts = run.faces().sideStarts;
            for (int side = 0; side < FaceGroup.SIDES; side++) {
                if (starts[side + 1] > starts[side] && run.faces().mayShow(side, front)) {
                    drawn += addRange(run.firstIndex() + starts[side] - starts[0], starts[side + 1] - starts[side]);
                }
            }
        }
        for (int i = 0; i < rangeCount; i++) {
            offsets.put(4L * ranges[2 * i]);
            lengths.put(ranges[2 * i + 1]);
            drawn += ranges[2 * i + 1];
        }
        if (drawn > 0) {
            bind(indices.buffer(0));
            glMultiDrawElements(GL_TRIANGLES, lengths.flip(), GL_UNSIGNED_INT, offsets.flip());
        }
        return drawn / 3;
    }

    private int addRange(int first, int length) {
        int last = lengths.position() - 1;
        if (last >= 0 && offsets.get(last) / 4 + lengths.get(last) == first) {
            lengths.put(last, lengths.get(last) + length);
        } else {
            offsets.put(4L * first);
            lengths.put(length);
        }
        return length;
    }

    /** Draws those faces of the runs that pass. Like {@link #drawRanges}, it gives the number of triangles. */
    long drawSifted(List<Run> runs, long mostTriangles, Sieve sieve) {
        IntBuffer out = sifted.begin(Math.toIntExact(3 * mostTriangles));
        for (Run run : runs) {
            sieve.sift(((Run.OfFaces) run).faces(), out);
        }
        int count = sifted.send(this);
        if (count > 0) {
            bind(sifted.buffer());
            glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, 0);
        }
        return count / 3;
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        vertices.close();
        indices.close();
        sifted.close();
    }
}
