package patina.render.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import patina.render.gl.Counters;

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
        CASTERS;

        boolean takes(Bin bin) {
            return switch (this) {
                case WHOLE -> true;
                case SEEN, CASTERS -> !bin.blends;
                case BLENDED -> bin.blends;
                case OCCLUDERS -> bin.solid;
            };
        }
    }

    /** A batch ends near this many triangles, so that a slow frame can be given up between two of them. */
    private static final int BATCH_TRIANGLES = 40_000;

    /** Laying the depth of a triangle first pays when it covers this many pixels. */
    private static final float OCCLUDER_PIXELS = 200;

    private static final class Portion {
        final Bin bin;
        final int detail;
        final List<Run> runs = new ArrayList<>();
        final Extent extent = new Extent();
        long triangles;
        /** The open portion of the same bin at another level of detail. */
        @Nullable
        Portion other;

        Portion(Bin bin, int detail) {
            this.bin = bin;
            this.detail = detail;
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

    private @Nullable Sieve sieve;

    Gathering(Sight sight, Purpose purpose, boolean simplifies, FaceStore store, Counters counters) {
        this.sight = sight;
        this.purpose = purpose;
        this.simplifies = simplifies;
        this.store = store;
        this.counters = counters;
    }

    List<Batch> of(List<DrawList> lists) {
        List<Run> runs = new ArrayList<>();
        for (DrawList list : lists) {
            for (Run run : list.runs()) {
                if (purpose.takes(run.bin())) {
                    runs.add(run);
                }
            }
        }
        if (purpose == Purpose.BLENDED) {
            runs.sort(Comparator.comparingDouble(run -> -run.middle().dot(sight.forward())));
        }
        sieve = sieveFor(runs);
        for (Run run : runs) {
            if (run instanceof Run.OfFaces faces) {
                add(faces);
            } else if (run instanceof Run.OfInstances instances && sight.sees().test(run.bounds())) {
                add(instances);
            }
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
    private @Nullable Sieve sieveFor(List<Run> runs) {
        if (purpose != Purpose.SEEN && purpose != Purpose.OCCLUDERS) {
            return null;
        }
        float least = purpose == Purpose.OCCLUDERS ? 2 * OCCLUDER_PIXELS : 0;
        if (sight.draftFaces() > 0) {
            List<FaceGroup> groups = new ArrayList<>();
            for (Run run : runs) {
                if (run instanceof Run.OfFaces faces && sight.sees().test(run.bounds())) {
                    groups.add(faces.faces());
                }
            }
            least = Math.max(least, Sieve.passing(sight.draftFaces(), groups, sight).leastPixels);
        }
        return least > 0 || sight.software() || Boolean.getBoolean("patina.sift") ? new Sieve(sight, least) : null;
    }

    private void add(Run.OfFaces run) {
        if ((sieve == null || sieve.mayPass(run.faces())) && sight.sees().test(run.bounds())) {
            Bin bin = run.bin();
            if (bin.solid && (purpose == Purpose.OCCLUDERS || purpose == Purpose.CASTERS)) {
                bin = Objects.requireNonNullElse(
                        pools.putIfAbsent(bin.key.state().doubleSided(), bin), bin);
            }
            join(bin, 0, run, run.faces().indexCount() / 3);
        }
    }

    private void add(Run.OfInstances run) {
        double pixel = sight.pixelAt(run.bounds());
        int detail =
                simplifies && run.scale() > 0 ? run.mesh().detailFor(pixel / run.scale(), sight.draftFaces() > 0) : 0;
        double radius = run.scale() * run.mesh().radius / pixel;
        double least = sieve == null ? 0 : sieve.leastPixels;
        if (purpose == Purpose.OCCLUDERS) {
            least = Math.max(least, OCCLUDER_PIXELS / 4 * run.mesh().triangles(detail));
        }
        boolean moves = run.scale() == 0;
        if (moves ? purpose != Purpose.OCCLUDERS : least == 0 || radius * radius > least) {
            join(run.bin(), detail, run, run.triangles(detail));
        }
    }

    private void join(Bin bin, int detail, Run run, long triangles) {
        Portion newest = open.get(bin);
        Portion portion = newest;
        while (portion != null && portion.detail != detail) {
            portion = portion.other;
        }
        if (portion == null || portion.triangles >= BATCH_TRIANGLES || breaksOrder(portion)) {
            portion = new Portion(bin, detail);
            portion.other = newest;
            open.put(bin, portion);
            portions.add(portion);
        }
        portion.runs.add(run);
        portion.extent.add(run.bounds());
        portion.triangles += triangles;
    }

    /** What blends joins only the batch before it, and a mesh that shows its inside as well joins none. */
    private boolean breaksOrder(Portion portion) {
        Bin.Key key = portion.bin.key;
        return purpose == Purpose.BLENDED
                && (!portion.equals(portions.get(portions.size() - 1))
                        || (key.mesh() != null && key.state().doubleSided()));
    }

    private long draw(Portion portion) {
        Bin.Key key = portion.bin.key;
        if (key.mesh() != null) {
            if (key.joints() != null) {
                key.joints().bind();
            }
            key.mesh().draw(portion.runs, portion.detail);
            return portion.triangles;
        }
        if (sieve != null) {
            return store.drawSifted(portion.runs, portion.triangles, sieve);
        }
        return store.drawRanges(
                portion.runs, purpose == Purpose.SEEN && !key.state().doubleSided() ? sight : null);
    }
}
