package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.render.gl.Counters;
import patina.render.gl.GlBuffer;

/** Primitives and draws, as instances of shared meshes. */
final class MeshChunk extends Chunk {
    /** Three rows of a matrix and a material handle, which a float holds exactly. */
    private static final int FLOATS_PER_INSTANCE = 13;

    private record Group(GpuMesh mesh, @Nullable Joints joints, boolean mirrored, MaterialState state) {}

    private final Counters counters;

    MeshChunk(Chunks.Cell cell, Counters counters) {
        super(cell);
        this.counters = counters;
    }

    @Override
    void upload(boolean geometryChanged) {
        // The meshes are in the mesh cache, and each list holds its own instances.
    }

    @Override
    DrawList list(Collection<Piece> members, int surface) {
        Map<Group, List<MeshPiece>> groups = new LinkedHashMap<>();
        for (Piece member : members) {
            MeshPiece piece = (MeshPiece) member;
            Group group = new Group(piece.mesh, piece.joints, piece.mirrored, piece.rows.get(0).state);
            groups.computeIfAbsent(group, absent -> new ArrayList<>()).add(piece);
        }
        GlBuffer instances = new GlBuffer(counters);
        FloatBuffer values = FloatBuffer.allocate(FLOATS_PER_INSTANCE * members.size());
        List<Batch> batches = new ArrayList<>();
        groups.forEach((group, alike) -> {
            long offset = 4L * values.position();
            Aabb within = Aabb.EMPTY;
            for (MeshPiece piece : alike) {
                Joints.putRows(piece.toWorld, values);
                values.put(piece.rows.get(0).handle);
                within = within.union(piece.bounds);
            }
            int count = alike.size();
            long triangles = (long) count * group.mesh().key.mesh().triangleCount();
            batches.add(new Batch(
                    group.state(),
                    group.mesh().preparedFor(group.state()),
                    group.mirrored(),
                    within,
                    triangles,
                    group.state().blends()
                            ? layersOf(group, alike, instances, offset)
                            : () -> draw(group, instances, offset, count)));
        });
        instances.set(values.array());
        counters.batchBytes.add(4L * values.capacity());
        return new DrawList(batches, instances);
    }

    private static Layers layersOf(Group group, List<MeshPiece> alike, GlBuffer instances, long offset) {
        List<Layers.Layer> layers = IntStream.range(0, alike.size())
                .mapToObj(i -> new Layers.Layer(alike.get(i).bounds.centre(), offset + 4L * FLOATS_PER_INSTANCE * i, 1))
                .toList();
        return new Layers(layers, some -> some.forEach(layer -> draw(group, instances, layer.offset(), layer.count())));
    }

    private static void draw(Group group, GlBuffer instances, long offset, int count) {
        if (group.joints() != null) {
            group.joints().bind();
        }
        group.mesh().bind();
        // OpenGL 3.3 cannot start at a given instance, so the inputs are pointed there instead.
        instances.bind(GL_ARRAY_BUFFER);
        int stride = 4 * FLOATS_PER_INSTANCE;
        for (int row = 0; row < 3; row++) {
            Attributes.floats(Attributes.TO_WORLD + row, 4, stride, offset + 16L * row);
        }
        Attributes.floats(Attributes.MATERIAL, 1, stride, offset + 48);
        glDrawElementsInstanced(GL_TRIANGLES, group.mesh().key.mesh().indices().length, GL_UNSIGNED_INT, 0, count);
    }
}
