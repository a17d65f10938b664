package patina.render.stage;

import java.util.ArrayList;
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

    /** Animated pieces keep apart, so that playing a clip does not redo the chunk of what stands still. */
    enum Kind {
        BRUSHES,
        MESHES,
        ANIMATED
    }

    record Cell(Kind kind, long x, long y, long z) {}

    private final Map<Cell, List<Chunk>> cells = new HashMap<>();
    private final Set<Chunk> all = new LinkedHashSet<>();
    private final Set<Chunk> stale = new LinkedHashSet<>();
    private final Counters counters;
    private Aabb bounds = Aabb.EMPTY;

    Chunks(Counters counters) {
        this.counters = counters;
    }

    void add(Piece piece, Kind kind) {
        Vec3 at = piece.bounds.centre().times(1 / CELL_SIDE);
        Cell cell = new Cell(kind, Math.round(at.x()), Math.round(at.y()), Math.round(at.z()));
        Chunk chunk = withRoom(cell);
        chunk.pieces.add(piece);
        chunk.reshaped = true;
        piece.chunk = chunk;
        stale.add(chunk);
    }

    private Chunk withRoom(Cell cell) {
        List<Chunk> inCell = cells.computeIfAbsent(cell, absent -> new ArrayList<>());
        for (Chunk chunk : inCell) {
            if (chunk.pieces.size() < MAX_PIECES) {
                return chunk;
            }
        }
        Chunk chunk = cell.kind() == Kind.BRUSHES ? new BrushChunk(cell, counters) : new MeshChunk(cell, counters);
        inCell.add(chunk);
        all.add(chunk);
        return chunk;
    }

    void remove(Piece piece) {
        Chunk chunk = Objects.requireNonNull(piece.chunk);
        chunk.pieces.remove(piece);
        chunk.reshaped = true;
        stale.add(chunk);
    }

    void materialsChanged(Piece piece) {
        stale.add(Objects.requireNonNull(piece.chunk));
    }

    void regroup(Set<MaterialRow> rows) {
        all.stream().filter(chunk -> chunk.usesAny(rows)).forEach(stale::add);
    }

    /** Gives whether any chunk was out of date. */
    boolean refresh() {
        if (stale.isEmpty()) {
            return false;
        }
        for (Chunk chunk : stale) {
            if (chunk.pieces.isEmpty()) {
                all.remove(chunk);
                cells.computeIfPresent(
                        chunk.cell, (cell, inCell) -> inCell.remove(chunk) && inCell.isEmpty() ? null : inCell);
                chunk.close();
            } else {
                chunk.refresh();
            }
        }
        stale.clear();
        bounds = all.stream().map(chunk -> chunk.bounds).reduce(Aabb.EMPTY, Aabb::union);
        return true;
    }

    Aabb bounds() {
        return bounds;
    }

    /** Those of nearer chunks come first. */
    List<Batch> batches(Predicate<Aabb> wanted, Vec3 from) {
        return all.stream()
                .filter(chunk -> wanted.test(chunk.bounds))
                .sorted(Comparator.comparingDouble(chunk -> distance(chunk.bounds, from)))
                .flatMap(chunk -> chunk.batches().stream())
                .filter(batch -> wanted.test(batch.bounds()))
                .toList();
    }

    List<Batch> blended(Predicate<Aabb> wanted) {
        List<Batch> found = new ArrayList<>();
        for (Chunk chunk : all) {
            for (Batch batch : chunk.blended) {
                if (wanted.test(batch.bounds())) {
                    found.add(batch);
                }
            }
        }
        return found;
    }

    void drawEdges(Predicate<Aabb> wanted) {
        all.stream().filter(chunk -> wanted.test(chunk.bounds)).forEach(Chunk::drawEdges);
    }

    /** See {@link Stage#clearance}. */
    double clearance(Vec3 point) {
        double least = Double.POSITIVE_INFINITY;
        List<Chunk> nearestFirst = new ArrayList<>(all);
        nearestFirst.sort(Comparator.comparingDouble(chunk -> distance(chunk.bounds, point)));
        for (Chunk chunk : nearestFirst) {
            if (distance(chunk.bounds, point) >= least) {
                break;
            }
            for (Piece piece : chunk.pieces) {
                double distance = distance(piece.bounds, point);
                if (distance < least) {
                    least = Math.min(least, Math.max(distance, Math.min(0.05, piece.bounds.radius() / 200)));
                }
            }
        }
        return least;
    }

    private static double distance(Aabb box, Vec3 point) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double outside = Math.max(
                    box.min().get(axis) - point.get(axis),
                    point.get(axis) - box.max().get(axis));
            squared += outside > 0 ? outside * outside : 0;
        }
        return Math.sqrt(squared);
    }

    @Override
    public void close() {
        all.forEach(Chunk::close);
    }
}
