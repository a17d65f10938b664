package patina.render.stage;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import patina.geometry.Aabb;

/** Pieces of one kind that lie near each other. They are culled together, and an edit lists no more than its chunk anew. */
abstract class Chunk implements AutoCloseable {
    /** Stands for all the surfaces of a piece, where the index of one is expected. */
    static final int EVERY_SURFACE = -1;

    /** What {@link #prepare} has worked out. Render thread. */
    interface Draft {
        /** Those whose triangles must be in the {@link FaceStore} before the upload. */
        default List<FaceGroup> newFaces() {
            return List.of();
        }

        DrawList upload();
    }

    final Chunks.Cell cell;
    final Set<Piece> pieces = new LinkedHashSet<>();
    Aabb bounds = Aabb.EMPTY;
    DrawList whole = DrawList.EMPTY;

    /** Those of its pieces, and perhaps some that have been painted over. */
    private final Set<MaterialRow> rows = new HashSet<>();

    private boolean reshaped;
    private int repaints;

    Chunk(Chunks.Cell cell) {
        this.cell = cell;
    }

    void add(Piece piece) {
        pieces.add(piece);
        piece.chunk = this;
        reshaped = true;
    }

    void remove(Piece piece) {
        pieces.remove(piece);
        reshaped = true;
    }

    /** Told that a surface of one of the pieces has another material than {@code before}. */
    void repaint(Piece piece, MaterialRow before) {
        rows.addAll(piece.rows);
        repaints++;
    }

    /** Told that some of its materials now belong in other batches. */
    void regroup() {}

    /** Whether pieces have come or gone since the last {@link #survey}. */
    final boolean isReshaped() {
        return reshaped;
    }

    /** Gives back the room of what is out of date, and takes some for the vertices of new pieces. */
    void reserve() {}

    /** Most of the work of following an edit. It needs no OpenGL, and chunks may do it side by side. */
    final Draft survey() {
        if (reshaped || repaints > pieces.size()) {
            Extent extent = new Extent();
            rows.clear();
            for (Piece piece : pieces) {
                extent.add(piece.bounds);
                rows.addAll(piece.rows);
            }
            bounds = extent.box();
            reshaped = false;
            repaints = 0;
        }
        return prepare();
    }

    abstract Draft prepare();

    abstract DrawList list(Collection<Piece> members, int surface);

    /** Draws that share of the pieces' edges, if they have any, with the program in use. The largest pieces come first. */
    void drawEdges(double share) {}

    final boolean usesAny(Set<MaterialRow> others) {
        return !Collections.disjoint(rows, others);
    }

    @Override
    public void close() {}
}
