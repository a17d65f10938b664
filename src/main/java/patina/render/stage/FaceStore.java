package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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

    private final Arena indices;
    private final Counters counters;

    private final int vertexArray = glGenVertexArrays();
    private final StreamBuffer sifted;
    /** The indices that wait to be drawn, in case the next range carries them on. */
    private int waitingFirst;

    private int waitingCount;

    FaceStore(Counters counters) {
        this.counters = counters;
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

    /**
     * Stores the groups' triangles. Those of one material state go end to end, in the order given, so that a draw call
     * takes many chunks as one range.
     */
    void addTriangles(List<FaceGroup> groups) {
        Map<MaterialState, List<FaceGroup>> byState = new LinkedHashMap<>();
        groups.forEach(group ->
                byState.computeIfAbsent(group.state, state -> new ArrayList<>()).add(group));
        int[] triangles =
                new int[groups.stream().mapToInt(FaceGroup::indexCount).sum()];
        int first = indices.ranges.take(triangles.length);
        int next = 0;
        for (List<FaceGroup> alike : byState.values()) {
            for (FaceGroup group : alike) {
                group.firstIndex = first + next;
                group.putTriangles(triangles, next);
                next += group.indexCount();
            }
        }
        indices.fit();
        indices.write(0, first, triangles);
        counters.batchBytes.add(4L * triangles.length);
    }

    void removeTriangles(FaceGroup group) {
        indices.ranges.giveBack(group.firstIndex, group.indexCount());
    }

    /** A range of indices as one number, which sorts by where it starts. */
    static long range(int firstIndex, int indexCount) {
        return ((long) firstIndex << Integer.SIZE) | indexCount;
    }

    void bind(GlBuffer elements) {
        glBindVertexArray(vertexArray);
        elements.bind(GL_ELEMENT_ARRAY_BUFFER);
    }

    /**
     * Draws the runs from the stored triangles, less the sides that look away from {@code front}, if there is one. Then
     * it draws so many further {@link #range ranges}, which it sorts, so that neighbours join.
     */
    long drawRanges(List<Run> runs, @Nullable Sight front, long[] ranges, int rangeCount) {
        bind(indices.buffer(0));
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
                    drawn += addRange(run.firstIndex() + starts[side], starts[side + 1] - starts[side]);
                }
            }
        }
        Arrays.sort(ranges, 0, rangeCount);
        for (int i = 0; i < rangeCount; i++) {
            drawn += addRange((int) (ranges[i] >> Integer.SIZE), (int) ranges[i]);
        }
        drawWaiting();
        return drawn / 3;
    }

    private int addRange(int first, int length) {
        if (waitingFirst + waitingCount != first) {
            drawWaiting();
            waitingFirst = first;
        }
        waitingCount += length;
        return length;
    }

    /** One call for each range, since NVIDIA's driver takes as long for one glMultiDrawElements as for thirty of these. */
    private void drawWaiting() {
        if (waitingCount > 0) {
            glDrawElements(GL_TRIANGLES, waitingCount, GL_UNSIGNED_INT, 4L * waitingFirst);
            counters.drawCalls.increment();
            waitingCount = 0;
        }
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
            counters.drawCalls.increment();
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
