package patina.render.stage;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import patina.render.gl.Counters;

/** Spheres, cylinders, terrains and draws, as instances of shared meshes. */
final class MeshChunk extends Chunk {
    private final Bin.Shelf bins;
    private final Counters counters;

    MeshChunk(Chunks.Cell cell, Bin.Shelf bins, Counters counters) {
        super(cell);
        this.bins = bins;
        this.counters = counters;
    }

    /** A bin may upload its mesh again, so the list is left to the render thread. */
    @Override
    Draft prepare() {
        return () -> list(pieces, EVERY_SURFACE);
    }

    @Override
    DrawList list(Collection<Piece> members, int surface) {
        Map<Bin, List<MeshPiece>> groups = new LinkedHashMap<>();
        List<Run> runs = new ArrayList<>();
        for (Piece member : members) {
            MeshPiece piece = (MeshPiece) member;
            Bin bin = bins.of(new Bin.Key(piece.rows.get(0).state, piece.mesh, piece.joints, piece.mirrored));
            if (bin.blends) {
                runs.add(run(bin, List.of(piece)));
            } else {
                groups.computeIfAbsent(bin, absent -> new ArrayList<>()).add(piece);
            }
        }
        groups.forEach((bin, alike) -> runs.add(run(bin, alike)));
        return DrawList.of(runs, bounds, () -> {});
    }

    private Run run(Bin bin, List<MeshPiece> alike) {
        FloatBuffer values = FloatBuffer.allocate(GpuMesh.INTS_PER_INSTANCE * alike.size());
        Extent extent = new Extent();
        double scale = 0;
        for (MeshPiece piece : alike) {
            Vector3d stretch = piece.toWorld.getScale(new Vector3d());
            scale = Math.max(scale, stretch.get(stretch.maxComponent()));
            Joints.putRows(piece.toWorld, values);
            values.put((float) piece.rows.get(0).handle);
            extent.add(piece.bounds);
        }
        int[] bits = new int[values.capacity()];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(values.get(i)));
        counters.batchBytes.add(4L * bits.length);
        boolean moves = cell.kind() == Chunks.Kind.ANIMATED || bin.key.joints() != null;
        return new Run.OfInstances(bin, alike.get(0).mesh, extent.box(), bits, alike.size(), moves ? 0 : scale);
    }
}
