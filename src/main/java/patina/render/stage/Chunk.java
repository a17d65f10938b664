package patina.render.stage;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;

/** Pieces of one kind that lie near each other. They are culled together, and an edit redoes no more than its chunk. */
abstract class Chunk implements AutoCloseable {
    /** Stands for all the surfaces of a piece, where the index of one is expected. */
    static final int EVERY_SURFACE = -1;

    final Chunks.Cell cell;
    final Set<Piece> pieces = new LinkedHashSet<>();
    Aabb bounds = Aabb.EMPTY;

    /** Whether pieces came or went since the last {@link #refresh}. */
    boolean reshaped;

    /** The batches of Blend materials, which {@link #batches} leaves out. */
    List<Batch> blended = List.of();

    private List<Batch> solid = List.of();
    private final Set<MaterialRow> rows = new HashSet<>();
    private @Nullable DrawList whole;

    Chunk(Chunks.Cell cell) {
        this.cell = cell;
    }

    /** Brings the GPU up to date with the pieces and their materials. */
    final void refresh() {
        if (reshaped) {
            bounds = pieces.stream().map(piece -> piece.bounds).reduce(Aabb.EMPTY, Aabb::union);
        }
        upload(reshaped);
        reshaped = false;
        rows.clear();
        pieces.forEach(piece -> rows.addAll(piece.rows));
        closeList();
        whole = list(pieces, EVERY_SURFACE);
        solid = whole.batches().stream()
                .filter(batch -> !batch.material().blends())
                .toList();
        blended = whole.batches().stream()
                .filter(batch -> batch.material().blends())
                .toList();
    }

    /** Writes whatever every draw list of this chunk shares. */
    abstract void upload(boolean geometryChanged);

    abstract DrawList list(Collection<Piece> members, int surface);

    /** Draws lines with the program in use, if the pieces have edges to show. */
    void drawEdges() {}

    final List<Batch> batches() {
        return solid;
    }

    final boolean usesAny(Set<MaterialRow> others) {
        return others.stream().anyMatch(rows::contains);
    }

    private void closeList() {
        if (whole != null) {
            whole.close();
        }
    }

    @Override
    public void close() {
        closeList();
    }
}
