package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_RGBA32I;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.render.gl.Table;
import patina.render.gl.Unit;
import patina.render.stage.Body;

/** Keeps a {@link RayGeometry} on the GPU, and builds the next one on a thread of its own. */
final class GeometryBuffer implements AutoCloseable {
    /** A link has no room for more. */
    private static final long MAX_TEXELS = 1L << 27;

    private final TraceKit kit;
    private final Table table;
    private final ExecutorService builder = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "patina-ray-tree");
        thread.setDaemon(true);
        return thread;
    });
    /** Only the builder's thread touches it. */
    private final Map<Mesh, RayBlock> blocks = new HashMap<>();

    private @Nullable FutureTask<RayGeometry> building;
    private RayGeometry.Layout layout = new RayGeometry.Layout(BoxTree.END, List.of());

    GeometryBuffer(TraceKit kit) {
        this.kit = kit;
        table = new Table(GL_RGBA32I, Unit.GEOMETRY, kit.counters());
    }

    void build(List<Body> bodies) {
        cancel();
        long maxTexels = Math.min(MAX_TEXELS, glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE)) - Texels.roomFor(0);
        building = new FutureTask<>(() -> RayGeometry.of(bodies, blocks, maxTexels)) {
            @Override
            protected void done() {
                kit.wake();
            }
        };
        builder.execute(building);
    }

    void cancel() {
        if (building != null) {
            building.cancel(true);
            building = null;
        }
    }

    boolean isBuilding() {
        return building != null && !building.isDone();
    }

    /** Takes on what has been built. */
    void upload() throws Untraceable {
        RayGeometry geometry = result(Objects.requireNonNull(building));
        building = null;
        table.buffer()
                .allocate(4
                        * Texels.roomFor(geometry.parts().stream()
                                .mapToLong(part -> part.length)
                                .sum()));
        long offset = 0;
        for (int[] part : geometry.parts()) {
            table.buffer().write(offset, part);
            offset += 4L * part.length;
        }
        layout = geometry.layout();
        kit.counters().rayTrees.increment();
    }

    private static RayGeometry result(Future<RayGeometry> built) throws Untraceable {
        try {
            return built.get();
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Untraceable reason) {
                throw reason;
            }
            if (failed.getCause() instanceof OutOfMemoryError) {
                throw Untraceable.forLackOfMemory();
            }
            throw new IllegalStateException(failed.getCause());
        }
    }

    RayGeometry.Layout layout() {
        return layout;
    }

    void bind() {
        table.bind();
    }

    @Override
    public void close() {
        builder.shutdownNow();
        table.close();
    }
}
