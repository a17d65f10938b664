package patina.render.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Counters;

/** Sorts pieces into chunks by where they are, and knows which chunks are out of date. */
final class Chunks implements AutoCloseable {
    /** Metres. */
    private static final double CELL_SIDE = 32;

    private static final int MAX_PIECES = 1024;

    /** With this many pieces to list, as when a level opens, other threads help. */
    private static final int PARALLEL_PIECES = 4096;

    /** A stage with no more triangles than this in its meshes always draws them in full. */
    private static final long FEW_TRIANGLES = 100_000;

    /** As a box has. */
    private static final double EDGES_PER_PIECE = 12;

    /** A draft draws about as many lines as its faces have triangles. */
    private static final double EDGES_PER_DRAFT_FACE = 3;

    /** Animated pieces keep apart, so that playing a clip does not redo the chunk of what stands still. */
    enum Kind {
        FLAT,
        MESHES,
        ANIMATED
    }

    record Cell(Kind kind, long x, long y, long z) {}

    private static final Comparator<Cell> ROW_BY_ROW =
            Comparator.comparingLong(Cell::z).thenComparingLong(Cell::x).thenComparingLong(Cell::y);

    private record Near(Chunk chunk, double distance) {}

    private final Map<Cell, List<Chunk>> cells = new HashMap<>();
    private final Set<Chunk> all = new LinkedHashSet<>();
    private final Set<Chunk> stale = new LinkedHashSet<>();
    /** How many chunks have each. */
    private final Map<Shading, Integer> shadings = new HashMap<>();

    private final Bin.Shelf bins = new Bin.Shelf();
    private final FaceStore store;
    private final Counters counters;
    private Aabb bounds = Aabb.EMPTY;
    private long meshTriangles;

    Chunks(Counters counters) {
        this.counters = counters;
        store = new FaceStore(counters);
    }

    void add(Piece piece, Kind kind) {
        Vec3 at = piece.bounds.centre().times(1 / CELL_SIDE);
        Chunk chunk = withRoom(new Cell(kind, Math.round(at.x()), Math.round(at.y()), Math.round(at.z())));
        chunk.add(piece);
        stale.add(chunk);
        meshTriangles += piece instanceof MeshPiece instance ? instance.mesh.triangles(0) : 0;
    }

    private Chunk withRoom(Cell cell) {
        List<Chunk> inCell = cells.computeIfAbsent(cell, absent -> new ArrayList<>());
        for (Chunk chunk : inCell) {
            if (chunk.pieces.size() < MAX_PIECES) {
                return chunk;
            }
        }
        Chunk chunk = cell.kind() == Kind.FLAT
                ? new FlatChunk(cell, store, bins, counters)
                : new MeshChunk(cell, bins, counters);
        inCell.add(chunk);
        all.add(chunk);
        return chunk;
    }

    void remove(Piece piece) {
        Chunk chunk = Objects.requireNonNull(piece.chunk);
        chunk.remove(piece);
        stale.add(chunk);
        meshTriangles -= piece instanceof MeshPiece instance ? instance.mesh.triangles(0) : 0;
    }

    void materialsChanged(Piece piece, MaterialRow before) {
        Chunk chunk = Objects.requireNonNull(piece.chunk);
        chunk.repaint(piece, before);
        stale.add(chunk);
    }

    void regroup(Set<MaterialRow> rows) {
        if (!rows.isEmpty()) {
            for (Chunk chunk : all) {
                if (chunk.usesAny(rows)) {
                    chunk.regroup();
                    stale.add(chunk);
                }
            }
        }
    }

    /** Gives whether any chunk was out of date. */
    boolean refresh() {
        if (stale.isEmpty()) {
            return false;
        }
        List<Chunk> changed = new ArrayList<>();
        int pieces = 0;
        boolean reshaped = false;
        for (Chunk chunk : stale) {
            reshaped |= chunk.isReshaped();
            chunk.whole
                    .shadings()
                    .forEach(shading ->
                            shadings.computeIfPresent(shading, (same, count) -> count == 1 ? null : count - 1));
            if (chunk.pieces.isEmpty()) {
                discard(chunk);
            } else {
                chunk.reserve();
                changed.add(chunk);
                pieces += chunk.pieces.size();
            }
        }
        stale.clear();
        // Neighbours are seen together, so their triangles should lie together too.
        changed.sort(Comparator.comparing(chunk -> chunk.cell, ROW_BY_ROW));
        List<Chunk.Draft> drafts = (pieces < PARALLEL_PIECES ? changed.stream() : changed.parallelStream())
                .map(Chunk::survey)
                .toList();
        store.vertices.fit();
        store.addTriangles(
                drafts.stream().flatMap(draft -> draft.newFaces().stream()).toList());
        for (int i = 0; i < changed.size(); i++) {
            changed.get(i).whole = drafts.get(i).upload();
            changed.get(i).whole.shadings().forEach(shading -> shadings.merge(shading, 1, Integer::sum));
        }
        if (reshaped) {
            Extent extent = new Extent();
            all.forEach(chunk -> extent.add(chunk.bounds));
            bounds = extent.box();
        }
        return true;
    }

    Set<Shading> shadings() {
        return Collections.unmodifiableSet(shadings.keySet());
    }

    private void discard(Chunk chunk) {
        all.remove(chunk);
        cells.computeIfPresent(chunk.cell, (cell, inCell) -> inCell.remove(chunk) && inCell.isEmpty() ? null : inCell);
        chunk.close();
    }

    Aabb bounds() {
        return bounds;
    }

    List<Batch> gather(Sight sight, Gathering.Purpose purpose) {
        if (purpose == Gathering.Purpose.BLENDED
                && shadings.keySet().stream().noneMatch(shading -> shading.has(Feature.BLEND))) {
            return List.of();
        }
        return new Gathering(sight, purpose, meshTriangles > FEW_TRIANGLES, store, counters)
                .of(lists(sight.sees(), sight.position()));
    }

    List<Batch> whole(List<DrawList> lists, Predicate<Aabb> wanted) {
        Sight sight = Sight.ofLight(wanted, Vec3.ZERO, true, 0);
        return new Gathering(sight, Gathering.Purpose.WHOLE, false, store, counters).of(lists);
    }

    /** Those of nearer chunks come first. */
    List<DrawList> lists(Predicate<Aabb> wanted, Vec3 from) {
        return nearestFirst(wanted, from).stream()
                .map(near -> near.chunk().whole)
                .toList();
    }

    private List<Near> nearestFirst(Predicate<Aabb> wanted, Vec3 from) {
        List<Near> found = new ArrayList<>();
        for (Chunk chunk : all) {
            if (wanted.test(chunk.bounds)) {
                found.add(new Near(chunk, chunk.bounds.distanceTo(from)));
            }
        }
        found.sort(Comparator.comparingDouble(Near::distance));
        return found;
    }

    void drawEdges(Sight sight) {
        List<Chunk> seen = all.stream()
                .filter(chunk -> chunk.cell.kind() == Kind.FLAT && sight.sees().test(chunk.bounds))
                .toList();
        double edges = EDGES_PER_PIECE
                * seen.stream().mapToInt(chunk -> chunk.pieces.size()).sum();
        double share = sight.draftFaces() > 0 ? Math.min(1, EDGES_PER_DRAFT_FACE * sight.draftFaces() / edges) : 1;
        seen.forEach(chunk -> chunk.drawEdges(share));
    }

    /** See {@link Stage#clearance}. */
    double clearance(Vec3 point) {
        double least = Double.POSITIVE_INFINITY;
        for (Near near : nearestFirst(box -> true, point)) {
            if (near.distance() >= least) {
                break;
            }
            if (near.distance() > CELL_SIDE / 8) {
                // Room enough: a look at each piece would add little.
                return near.distance();
            }
            for (Piece piece : near.chunk().pieces) {
                double distance = piece.bounds.distanceTo(point);
                if (distance < least) {
                    least = Math.min(least, Math.max(distance, Math.min(0.05, piece.bounds.radius() / 200)));
                }
            }
        }
        return least;
    }

    @Override
    public void close() {
        all.forEach(Chunk::close);
        store.close();
    }
}
