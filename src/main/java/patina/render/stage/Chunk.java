package patina.render.stage;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import patina.geometry.Aabb;

/** Pieces of one kind that lie near each other. They are culled together, and an edit lists no more than its chunk anew. */
abstract class Chunk implements AutoCloseable {
    /** Stands for all the surfaces of a piece, where the index of one is expected. */
    static final int EVERY_SURFACE = -1;

    /** What {@link #prepare} has worked out. Render thread. */
    interface Draft {
        /** Takes room for the triangles. */
        default void reserve() {}

        DrawList upload();
    }

    final Chunks.Cell cell;
    final Set<Piece> pieces = new LinkedHashSet<>();
    Aabb bounds = Aabb.EMPTY;
    DrawList whole = DrawList.EMPTY;

    private final Set<MaterialRow> rows = new HashSet<>();

    Chunk(Chunks.Cell cell) {
        this.cell = cell;
    }

    void add(Piece piece) {
        pieces.add(piece);
        piece.chunk = this;
    }

    void remove(Piece piece) {
        pieces.remove(piece);
    }

    /** Told that one of the pieces has other materials. */
    void repaint(Piece piece) {}

    /** Takes room for the vertices of new pieces. */
    void reserve() {}

    /** Most of the work of following an edit. It needs no OpenGL, and chunks may do it side by side. */
    final Draft survey() {
        Extent extent = new Extent();
        rows.clear();
        for (Piece piece : pieces) {
            extent.add(piece.bounds);
            rows.addAll(piece.rows);
        }
        bounds = extent.box();
        return prepare();
    }

    abstract Draft prepare();

    abstract DrawList list(Collection<Piece> members, int surface);

    /** Draws lines with the program in use, if the pieces have edges to show. */
    void drawEdges() {}

    final boolean usesAny(Set<MaterialRow> others) {
        return !Collections.disjoint(rows, others);
    }

    final void dropList() {
        whole.close();
        whole = DrawList.EMPTY;
    }

    @Override
    public void close() {
        dropList();
    }
}
