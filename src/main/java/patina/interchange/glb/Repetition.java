package patina.interchange.glb;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import patina.finding.FindingException;
import patina.material.ResolvedMaterial;

/** Finds out by trying whether an evaluator repeats. Its textures do, but a hash of the UVs, say, does not. */
final class Repetition {
    /** Tiles. A mirrored texture repeats after two. */
    private static final List<Integer> PERIODS = List.of(1, 2, 3, 4);
    /** Texels a side. A prime, so that their centres keep off the edges of patterns. */
    private static final int PROBE_SIDE = 61;

    private static final int SPREAD_PROBES = 24;
    private static final double TOLERANCE = 0.02;
    /** Of the texels of a probe. Far from the origin, rounding moves a few across a hard edge. */
    private static final double STRAY_SHARE = 0.004;
    /** The fractions of Roberts's R2 sequence, which spreads points evenly. */
    private static final double STEP_U = 0.754877666;

    private static final double STEP_V = 0.569840291;

    private Repetition() {}

    /** The smallest square that, repeated, gives the evaluator all over {@code used}, and that is smaller than it. */
    static Optional<UvBox> tileOf(ResolvedMaterial material, UvBox used, SurfaceBaker baker) throws FindingException {
        for (int period : PERIODS) {
            if (period * period < used.area() && repeats(material, used, period, baker)) {
                return Optional.of(tileAt(used, period, 0.5, 0.5));
            }
        }
        return Optional.empty();
    }

    private static boolean repeats(ResolvedMaterial material, UvBox used, int period, SurfaceBaker baker)
            throws FindingException {
        UvBox middle = tileAt(used, period, 0.5, 0.5);
        Set<UvBox> others = new LinkedHashSet<>();
        for (int corner = 0; corner < 4; corner++) {
            others.add(tileAt(used, period, corner & 1, corner >> 1));
        }
        for (int i = 1; i <= SPREAD_PROBES; i++) {
            others.add(tileAt(used, period, i * STEP_U % 1, i * STEP_V % 1));
        }
        others.remove(middle);
        float[] wanted = probe(material, middle, baker);
        for (UvBox other : others) {
            if (!isAlike(wanted, probe(material, other, baker))) {
                return false;
            }
        }
        return true;
    }

    /** The square of the grid of that period which holds a point, given by its shares of the box's sides. */
    private static UvBox tileAt(UvBox used, int period, double across, double down) {
        double within = 1 - 1e-9;
        return UvBox.square(
                period * Math.floor((used.minU() + within * across * used.width()) / period),
                period * Math.floor((used.minV() + within * down * used.height()) / period),
                period);
    }

    private static float[] probe(ResolvedMaterial material, UvBox tile, SurfaceBaker baker) throws FindingException {
        return baker.bake(material, new SurfaceBaker.Patch(tile, PROBE_SIDE, PROBE_SIDE, SurfaceBaker.Stand.ANYWHERE));
    }

    private static boolean isAlike(float[] first, float[] second) {
        long strays = IntStream.range(0, first.length)
                .filter(i -> Math.abs(first[i] - second[i]) > TOLERANCE * Math.max(0.25, Math.abs(first[i])))
                .map(i -> i / SurfaceBaker.FLOATS_PER_TEXEL)
                .distinct()
                .count();
        return strays <= STRAY_SHARE * PROBE_SIDE * PROBE_SIDE;
    }
}
