package patina.render.stage;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.render.gl.Counters;
import patina.render.gl.StreamBuffer;

/** Joins the runs that one pass draws into few batches. Runs come nearest first, and batches keep that order. */
final class Gathering {
    enum Purpose {
        /** Both sides of everything, each with its own material. */
        WHOLE,
        /** What an eye may see, short of what blends. */
        SEEN,
        /** What blends, the farthest face or instance first. */
        BLENDED,
        /** Those parts of what is seen that are solid and hide much. */
        OCCLUDERS,
        /** Both sides of what does not blend, where only holes tell one material from another. */
        CASTERS
    }

    /** A batch ends near this many triangles, so that a slow frame can be given up between two of them. */
    private static final int BATCH_TRIANGLES = 40_000;

    /** Laying the depth of a triangle first pays when it covers this many pixels. */
    private static final float OCCLUDER_PIXELS = 200;

    /** Only the nearest hide enough to be worth the search. */
    private static final int OCCLUDING_CHUNKS = 16;

    private static final int FEW_RUNS = 8;

    private static final class Portion {
        int firstInstance;
        int instances;
        final Bin bin;
        final int detail;
        final List<Run> runs = new ArrayList<>();
        final Extent extent = new Extent();
        long triangles;

        /** Beside the runs, and in no order that matters. Each is a {@link FaceStore#range}. */
        long[] ranges = {};

        int rangeCount;

        /** The open portion of the same bin at another level of detail. */
        @Nullable
        Portion other;

        Portion(Bin bin, int detail) {
            this.bin = bin;
            this.detail = detail;
        }

        void addRange(long range) {
            if (rangeCount == ranges.length) {
                ranges = Arrays.copyOf(ranges, 2 * ranges.length + 32);
            }
            ranges[rangeCount++] = range;
        }
    }

    private final Sight sight;
    private final Purpose purpose;
    private final boolean simplifies;
    private final FaceStore store;
    private final Counters counters;
    private final List<Portion> portions = new ArrayList<>();
    private final Map<Bin, Portion> open = new HashMap<>();
    /** By whether they are double-sided, the bins that stand for all solid faces. */
    private final Map<Boolean, Bin> pools = new HashMap<>();

    /** Marks the instance buffer as holding this gathering's, without keeping all of that alive. */
    private final Object mark = new Object();

    private @Nullable Sieve sieve;
    private int instanceCount;

    Gathering(Sight sight, Purpose purpose, boolean simplifies, FaceStore store, Counters counters) {
        this.sight = sight;
        this.purpose = purpose;
        this.simplifies = simplifies;
        this.store = store;
        this.counters = counters;
    }

    List<Batch> of(List<DrawList> lists) {
        sieve = sieveFor(lists);
        if (purpose == Purpose.BLENDED) {
            lists.stream()
                    .flatMap(list -> list.blended().stream())
                    .sorted(Comparator.comparingDouble(run -> -run.middle().dot(sight.forward())))
                    .forEachOrdered(this::addIfSeen);
        } else {
            lists.subList(0, purpose == Purpose.OCCLUDERS ? Math.min(OCCLUDING_CHUNKS, lists.size()) : lists.size())
                    .forEach(this::add);
        }
        List<Batch> batches = new ArrayList<>(portions.size());
        for (Portion portion : portions) {
            Bin.Key key = portion.bin.key;
            batches.add(new Batch(
                    key.state(),
                    portion.bin.shading,
                    key.mirrored(),
                    portion.extent.box(),
                    portion.triangles,
                    () -> counters.triangles.add(draw(portion))));
        }
        return batches;
    }

    /** Null where whole ranges of faces are drawn. */
    private @Nullable Sieve sieveFor(List<DrawList> lists) {
        if (!isForEye()) {
            return null;
        }
        float least = purpose == Purpose.OCCLUDERS ? 2 * OCCLUDER_PIXELS : 0;
        if (sight.draftFaces() > 0) {
            least = Math.max(least, Sieve.leastPixelsFor(sight.draftFaces(), lists, sight));
        }
        return least > 0 || sight.software() ? new Sieve(sight, least) : null;
    }

    private boolean isForEye() {
        return purpose == Purpose.SEEN || purpose == Purpose.OCCLUDERS;
    }

    /** The runs of a busy chunk that is far away are all taken to be where the chunk is, which spares a look at each. */
    private void add(DrawList list) {
        Aabb bounds = list.bounds();
        if (isForEye() && list.opaque().size() > FEW_RUNS && bounds.distanceTo(sight.position()) > bounds.radius()) {
            double pixel = sight.pixelAt(bounds);
            ShortRuns packed = list.packed();
            for (int i = 0; sieve == null && i < packed.bins.length; i++) {
                join(packed.bins[i], 0, bounds, (int) packed.ranges[i] / 3).addRange(packed.ranges[i]);
            }
            for (Run run : sieve == null ? packed.others : list.opaque()) {
                add(run, bounds, pixel);
            }
        } else {
            list.opaque().forEach(this::addIfSeen);
        }
        if (purpose == Purpose.WHOLE) {
            list.blended().forEach(this::addIfSeen);
        }
    }

    private void addIfSeen(Run run) {
        if (sight.sees().test(run.bounds())) {
            add(run, run.bounds(), sight.pixelAt(run.bounds()));
        }
    }

    /** {@code pixel} is the least that one measures within the bounds, in metres. */
    private void add(Run run, Aabb bounds, double pixel) {
        Bin bin = run.bin();
        if (purpose == Purpose.OCCLUDERS && !bin.solid) {
            return;
        }
        double leastArea = sieve == null ? 0 : sieve.leastPixels * pixel * pixel;
        if (run instanceof Run.OfInstances instances) {
            add(instances, bounds, pixel, leastArea);
        } else if (run instanceof Run.OfFaces faces && (leastArea == 0 || faces.faces().largestArea >= leastArea)) {
            if (bin.solid && (purpose == Purpose.OCCLUDERS || purpose == Purpose.CASTERS)) {
                bin = Objects.requireNonNullElse(
                        pools.putIfAbsent(bin.key.state().doubleSided(), bin), bin);
            }
            Portion portion = join(bin, 0, bounds, faces.indexCount() / 3);
            if (purpose == Purpose.CASTERS) {
                portion.addRange(FaceStore.range(faces.firstIndex(), faces.indexCount()));
            } else {
                portion.runs.add(run);
            }
        }
    }

    private void add(Run.OfInstances run, Aabb bounds, double pixel, double leastArea) {
        GpuMesh mesh = run.mesh();
        boolean moves = run.scale() == 0;
        int detail = simplifies && !moves ? mesh.detailFor(pixel / run.scale(), sight.draftFaces() > 0) : 0;
        double radius = run.scale() * mesh.radius;
        double least = purpose == Purpose.OCCLUDERS
                ? Math.max(leastArea, OCCLUDER_PIXELS / 4 * mesh.triangles(detail) * pixel * pixel)
                : leastArea;
        if (moves ? purpose != Purpose.OCCLUDERS : radius * radius >= least) {
            join(run.bin(), detail, bounds, (long) run.count() * mesh.triangles(detail))
                    .runs
                    .add(run);
            instanceCount += run.count();
        }
    }

    /** The portion that takes so many more triangles, which it has already counted. */
    private Portion join(Bin bin, int detail, Aabb bounds, long triangles) {
        Portion newest = open.get(bin);
        Portion portion = newest;
        while (portion != null && portion.detail != detail) {
            portion = portion.other;
        }
        if (portion == null || isFull(portion) || breaksOrder(portion)) {
            portion = new Portion(bin, detail);
            portion.other = newest;
            open.put(bin, portion);
            portions.add(portion);
        }
        portion.extent.add(bounds);
        portion.triangles += triangles;
        return portion;
    }

    /** A shadow map is never given up, and the ranges of one batch join best. */
    private boolean isFull(Portion portion) {
        return portion.triangles >= BATCH_TRIANGLES && purpose != Purpose.CASTERS;
    }

    /** What blends joins only the batch before it, and a mesh that shows its inside as well joins none. */
    private boolean breaksOrder(Portion portion) {
        Bin.Key key = portion.bin.key;
        return purpose == Purpose.BLENDED
                && (!portion.equals(portions.get(portions.size() - 1))
                        || (key.mesh() != null && key.state().doubleSided()));
    }

    /** Those of every portion at once, since each filling of a buffer costs a driver as much as many draw calls. */
    private void sendInstances(StreamBuffer buffer) {
        IntBuffer out = buffer.begin(GpuMesh.INTS_PER_INSTANCE * instanceCount);
        for (Portion portion : portions) {
            if (portion.bin.key.mesh() != null) {
                portion.firstInstance = out.position() / GpuMesh.INTS_PER_INSTANCE;
                for (Run run : portion.runs) {
                    out.put(((Run.OfInstances) run).values());
                }
                portion.instances = out.position() / GpuMesh.INTS_PER_INSTANCE - portion.firstInstance;
            }
        }
        buffer.send(mark);
    }

    private long draw(Portion portion) {
        Bin.Key key = portion.bin.key;
        if (key.mesh() != null) {
            if (key.joints() != null) {
                key.joints().bind();
            }
            if (!key.mesh().instances.holds(mark)) {
                sendInstances(key.mesh().instances);
            }
            key.mesh().draw(portion.firstInstance, portion.instances, portion.detail);
            return portion.triangles;
        }
        if (sieve != null) {
            return store.drawSifted(portion.runs, portion.triangles, sieve);
        }
        return store.drawRanges(
                portion.runs,
                purpose == Purpose.SEEN && !key.state().doubleSided() ? sight : null,
                portion.ranges,
                portion.rangeCount);
    }
}
