package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glDrawElements;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.render.gl.Counters;
import patina.render.gl.GlBuffer;

/**
 * Brushes, cubes and planes, merged in the {@link FaceStore}. An edit writes the vertices of its own pieces alone,
 * and lists anew only the groups of faces that they leave or join.
 */
final class FlatChunk extends Chunk {
    private final FaceStore store;
    private final Bin.Shelf bins;
    private final Counters counters;
    /** Those whose vertices are not in the store yet. They get one range, in this order. */
    private final Set<FlatPiece> fresh = new LinkedHashSet<>();
    /** Those in the store whose materials have changed. */
    private final Set<FlatPiece> repainted = new HashSet<>();

    /** The states whose groups are out of date. */
    private final Set<MaterialState> touched = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Those that are listed, in the order of their turns. */
    private final List<Run.OfFaces> runs = new ArrayList<>();

    /** The pieces that the next list is made from, unless that is all of them. */
    private final Set<FlatPiece> relisted = new TreeSet<>(Comparator.comparingLong(piece -> piece.turn));

    private boolean allTouched = true;
    private long turns;
    private int firstFresh;
    private int freshVertices;
    /** Made when first drawn, which in perspective is never. */
    private @Nullable GlBuffer edges;

    private int edgeEnds;

    FlatChunk(Chunks.Cell cell, FaceStore store, Bin.Shelf bins, Counters counters) {
        super(cell);
        this.store = store;
        this.bins = bins;
        this.counters = counters;
    }

    @Override
    void add(Piece piece) {
        super.add(piece);
        ((FlatPiece) piece).turn = turns++;
        fresh.add((FlatPiece) piece);
        dropEdges();
    }

    @Override
    void remove(Piece piece) {
        super.remove(piece);
        FlatPiece flat = (FlatPiece) piece;
        repainted.remove(flat);
        touch(flat);
        if (!fresh.remove(flat)) {
            store.vertices.ranges.giveBack(flat.firstVertex, flat.vertexCount());
        }
        dropEdges();
    }

    @Override
    void repaint(Piece piece, MaterialRow before) {
        super.repaint(piece, before);
        touched.add(before.state);
        if (!fresh.contains(piece)) {
            repainted.add((FlatPiece) piece);
        }
    }

    private void touch(Piece piece) {
        if (!allTouched) {
            piece.rows.forEach(row -> touched.add(row.state));
        }
    }

    @Override
    void regroup() {
        allTouched = true;
    }

    private boolean isTouched(MaterialState state) {
        return allTouched || touched.contains(state);
    }

    private void dropTouchedRuns() {
        for (Set<FlatPiece> edited : allTouched ? List.<Set<FlatPiece>>of() : List.of(fresh, repainted)) {
            edited.forEach(this::touch);
            relisted.addAll(edited);
        }
        for (Run.OfFaces run : runs) {
            if (isTouched(run.faces().state)) {
                store.removeTriangles(run.faces());
                if (!allTouched) {
                    Collections.addAll(relisted, run.faces().pieces);
                }
            }
        }
        runs.removeIf(run -> isTouched(run.faces().state));
        relisted.removeIf(piece -> !pieces.contains(piece));
    }

    @Override
    void reserve() {
        dropTouchedRuns();
        freshVertices = 0;
        for (FlatPiece piece : fresh) {
            piece.firstVertex = freshVertices;
            freshVertices += piece.vertexCount();
        }
        firstFresh = store.vertices.ranges.take(freshVertices);
        fresh.forEach(piece -> piece.firstVertex += firstFresh);
    }

    @Override
    Draft prepare() {
        VertexWriter out = new VertexWriter(freshVertices);
        fresh.forEach(out::write);
        int[] handles = handlesOf(fresh, freshVertices);
        FaceList list = new FaceList(allTouched ? pieces : relisted, EVERY_SURFACE, this::isTouched, bounds);
        return new Draft() {
            @Override
            public List<FaceGroup> newFaces() {
                return list.groups;
            }

            @Override
            public DrawList upload() {
                store.vertices.write(FaceStore.GEOMETRY, firstFresh, out.vertices);
                counters.geometryBytes.add(4L * out.vertices.length);
                writeHandles(firstFresh, handles);
                repainted.forEach(
                        piece -> writeHandles(piece.firstVertex, handlesOf(List.of(piece), piece.vertexCount())));
                fresh.clear();
                repainted.clear();
                relisted.clear();
                touched.clear();
                allTouched = false;
                runs.addAll(runsOf(list));
                runs.sort(Comparator.comparingLong(run -> run.faces().turn));
                return DrawList.of(List.copyOf(runs), bounds, () -> {});
            }
        };
    }

    private static int[] handlesOf(Collection<FlatPiece> members, int vertexCount) {
        int[] handles = new int[vertexCount];
        int next = 0;
        for (FlatPiece piece : members) {
            for (int face = 0; face < piece.faceCount(); face++) {
                int end = next + piece.cornersOf(face);
                Arrays.fill(handles, next, end, Float.floatToRawIntBits((float)
                        piece.rows.get(piece.surfaceOf(face)).handle));
                next = end;
            }
        }
        return handles;
    }

    private void writeHandles(int firstVertex, int[] handles) {
        store.vertices.write(FaceStore.HANDLES, firstVertex, handles);
        counters.batchBytes.add(4L * handles.length);
    }

    @Override
    DrawList list(Collection<Piece> members, int surface) {
        FaceList list = new FaceList(members, surface, state -> true, bounds);
        store.addTriangles(list.groups);
        return DrawList.of(List.copyOf(runsOf(list)), bounds, () -> list.groups.forEach(store::removeTriangles));
    }

    private List<Run.OfFaces> runsOf(FaceList list) {
        List<Run.OfFaces> made = new ArrayList<>(list.groups.size());
        for (FaceGroup group : list.groups) {
            made.add(new Run.OfFaces(
                    bins.of(Bin.Key.ofFaces(group.state)), group, group.firstIndex, group.indexCount()));
        }
        return made;
    }

    @Override
    void drawEdges(double share) {
        if (edges == null) {
            IntStream.Builder ends = IntStream.builder();
            pieces.stream()
                    .sorted(Comparator.comparingDouble(piece -> -piece.bounds.radius()))
                    .forEachOrdered(piece -> ((FlatPiece) piece).writeEdges(ends));
            int[] indices = ends.build().toArray();
            edgeEnds = indices.length;
            edges = new GlBuffer(counters);
            edges.set(indices);
        }
        if (edgeEnds > 0) {
            store.bind(edges);
            glDrawElements(GL_LINES, 2 * (int) Math.ceil(share * edgeEnds / 2), GL_UNSIGNED_INT, 0);
            counters.drawCalls.increment();
        }
    }

    private void dropEdges() {
        if (edges != null) {
            edges.close();
            edges = null;
        }
    }

    @Override
    public void close() {
        runs.forEach(run -> store.removeTriangles(run.faces()));
        runs.clear();
        dropEdges();
    }
}
