package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.render.gl.Counters;
import patina.render.gl.GlBuffer;

/** Brushes merged into one vertex buffer. Material handles and triangle lists are apart from it, and change alone. */
final class BrushChunk extends Chunk {

    private final Counters counters;
    private final int vertexArray = glGenVertexArrays();
    private final GlBuffer vertices;
    private final GlBuffer handles;
    private int vertexCount;

    /** Made when first drawn, which in perspective is never. */
    private @Nullable GlBuffer edges;

    private int edgeEnds;

    BrushChunk(Chunks.Cell cell, Counters counters) {
        super(cell);
        this.counters = counters;
        vertices = new GlBuffer(counters);
        handles = new GlBuffer(counters);
        int stride = 4 * BrushPiece.FLOATS_PER_VERTEX;
        glBindVertexArray(vertexArray);
        vertices.bind(GL_ARRAY_BUFFER);
        Attributes.floats(Attributes.POSITION, 3, stride, 0);
        Attributes.floats(Attributes.NORMAL, 3, stride, 12);
        Attributes.floats(Attributes.TANGENT, 4, stride, 24);
        Attributes.floats(Attributes.UV0, 2, stride, 40);
        Attributes.floats(Attributes.UV1, 2, stride, 40);
        handles.bind(GL_ARRAY_BUFFER);
        Attributes.floats(Attributes.MATERIAL, 1, 0, 0);
    }

    @Override
    void upload(boolean geometryChanged) {
        if (geometryChanged) {
            uploadVertices();
        }
        float[] perVertex = new float[vertexCount];
        int next = 0;
        for (Piece piece : pieces) {
            for (int face = 0; face < piece.rows.size(); face++) {
                int end = next + ((BrushPiece) piece).cornersOf(face);
                Arrays.fill(perVertex, next, end, piece.rows.get(face).handle);
                next = end;
            }
        }
        handles.set(perVertex);
        counters.batchBytes.add(4L * vertexCount);
    }

    @Override
    void drawEdges() {
        if (edges == null) {
            IntStream.Builder ends = IntStream.builder();
            pieces.forEach(piece -> ((BrushPiece) piece).writeEdges(ends));
            int[] indices = ends.build().toArray();
            edgeEnds = indices.length;
            edges = new GlBuffer(counters);
            edges.set(indices);
        }
        glBindVertexArray(vertexArray);
        edges.bind(GL_ELEMENT_ARRAY_BUFFER);
        glDrawElements(GL_LINES, edgeEnds, GL_UNSIGNED_INT, 0);
        counters.drawCalls.increment();
    }

    private void dropEdges() {
        if (edges != null) {
            edges.close();
            edges = null;
        }
    }

    private void uploadVertices() {
        dropEdges();
        vertexCount = 0;
        for (Piece piece : pieces) {
            BrushPiece brush = (BrushPiece) piece;
            brush.firstVertex = vertexCount;
            vertexCount += brush.vertexCount();
        }
        FloatBuffer values = FloatBuffer.allocate(vertexCount * BrushPiece.FLOATS_PER_VERTEX);
        pieces.forEach(piece -> ((BrushPiece) piece).writeVertices(values));
        vertices.set(values.array());
        counters.geometryBytes.add(4L * values.capacity());
    }

    @Override
    DrawList list(Collection<Piece> members, int surface) {
        Map<MaterialState, Triangles> byState = new LinkedHashMap<>();
        // A row hashes much faster than a state, and there is one lookup for each face.
        Map<MaterialRow, Triangles> byRow = new HashMap<>();
        for (Piece piece : members) {
            BrushPiece brush = (BrushPiece) piece;
            int first = brush.firstVertex;
            for (int face = 0; face < brush.rows.size(); face++) {
                if (surface == EVERY_SURFACE || surface == face) {
                    Triangles triangles = byRow.computeIfAbsent(
                            brush.rows.get(face),
                            row -> byState.computeIfAbsent(row.state, state -> new Triangles(state.blends())));
                    triangles.addLayer(brush, face);
                    triangles.addFan(first, brush.cornersOf(face), brush.bounds);
                }
                first += brush.cornersOf(face);
            }
        }
        GlBuffer indices = new GlBuffer(counters);
        long bytes = 4L
                * byState.values().stream()
                        .mapToLong(triangles -> triangles.indexCount)
                        .sum();
        indices.allocate(bytes);
        counters.batchBytes.add(bytes);
        List<Batch> batches = new ArrayList<>();
        long next = 0;
        for (Map.Entry<MaterialState, Triangles> group : byState.entrySet()) {
            MaterialState state = group.getKey();
            int count = group.getValue().indexCount;
            long offset = next;
            next += 4L * count;
            indices.write(offset, group.getValue().indices.build().toArray());
            Runnable drawCall = state.blends()
                    ? layersOf(group.getValue().layers, indices, offset)
                    : () -> {
                        glBindVertexArray(vertexArray);
                        indices.bind(GL_ELEMENT_ARRAY_BUFFER);
                        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset);
                    };
            batches.add(
                    new Batch(state, state.on(Features.OF_BRUSH), false, group.getValue().bounds, count / 3, drawCall));
        }
        return new DrawList(batches, indices);
    }

    private Layers layersOf(List<Layers.Layer> faces, GlBuffer indices, long offset) {
        return new Layers(
                faces.stream()
                        .map(face -> new Layers.Layer(face.centre(), offset + face.offset(), face.count()))
                        .toList(),
                some -> {
                    glBindVertexArray(vertexArray);
                    indices.bind(GL_ELEMENT_ARRAY_BUFFER);
                    Layers.drawFaces(some);
                });
    }

    @Override
    public void close() {
        super.close();
        dropEdges();
        glDeleteVertexArrays(vertexArray);
        vertices.close();
        handles.close();
    }

    private static final class Triangles {
        final IntStream.Builder indices = IntStream.builder();
        int indexCount;
        Aabb bounds = Aabb.EMPTY;

        final List<Layers.Layer> layers = new ArrayList<>();
        private final boolean blends;

        Triangles(boolean blends) {
            this.blends = blends;
        }

        /** Before the face's fan. */
        void addLayer(BrushPiece brush, int face) {
            if (blends && brush.cornersOf(face) > 2) {
                layers.add(new Layers.Layer(brush.centreOf(face), 4L * indexCount, 3 * (brush.cornersOf(face) - 2)));
            }
        }

        void addFan(int first, int corners, Aabb within) {
            for (int corner = 2; corner < corners; corner++) {
                indices.add(first).add(first + corner - 1).add(first + corner);
                indexCount += 3;
            }
            bounds = bounds.union(within);
        }
    }
}
