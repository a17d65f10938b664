package patina.render.trace;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Lists the triangles and the patches of sky that rays are aimed at, each with a chance that follows its light. What the
 * list lacks is still found by bounced rays, so it decides how noisy a picture is and never how bright.
 */
final class Emitters {
    static final int SKY_COLUMNS = 128;
    static final int SKY_ROWS = 64;
    /** Triangles of each material that a survey looks at. */
    static final int SURVEYED = 64;

    private static final int MAX_TRIANGLES = 1 << 18;

    private final RayGeometry.Layout layout;
    /** The material's handle for each surface. */
    private final int[] handles;

    /**
     * What {@code trace/sources.glsl} reads.
     *
     * @param densities by handle, the chance for each square metre
     */
    @SuppressWarnings("ArrayRecordComponent") // It is handed over once and never compared.
    record Chances(Texels entries, boolean hasSky, float[] densities) {}

    Emitters(RayGeometry.Layout layout, int[] handles) {
        this.layout = layout;
        this.handles = handles;
    }

    /** A row of entries for each of those materials, with triangles taken evenly from all that it has. */
    Texels toSurvey(List<Integer> surveyed, int handleCount) {
        int[] rows = new int[handleCount];
        boolean[] wanted = new boolean[handleCount];
        for (int row = 0; row < surveyed.size(); row++) {
            rows[surveyed.get(row)] = row;
            wanted[surveyed.get(row)] = true;
        }
        long[] counts = triangleCounts(handleCount);
        int[] words = new int[2 * SURVEYED * surveyed.size()];
        int[] taken = new int[handleCount];
        long[] seen = new long[handleCount];
        forEachRun((instance, first, count, handle) -> {
            while (wanted[handle] && taken[handle] < SURVEYED) {
                long next = (2L * taken[handle] + 1) * counts[handle] / (2 * SURVEYED) - seen[handle];
                if (next >= count) {
                    break;
                }
                int at = 2 * (SURVEYED * rows[handle] + taken[handle]++);
                words[at] = instance.texel();
                words[at + 1] = instance.texelOf(first + (int) next);
            }
            seen[handle] += count;
        });
        Texels entries = new Texels();
        for (int at = 0; at < words.length; at += 2) {
            entries.addInts(0, words[at], words[at + 1], 0);
        }
        return entries;
    }

    /** By handle. */
    long[] triangleCounts(int handleCount) {
        long[] counts = new long[handleCount];
        forEachRun((instance, first, count, handle) -> counts[handle] += count);
        return counts;
    }

    /**
     * Shares the chances out, half to the sky if it has any.
     *
     * @param glow by handle, a material's mean emitted luminance
     * @param twoSided by handle
     * @param sky the luminance of each patch; empty for a sky that is even enough to be found by bounces
     */
    Chances chances(float[] glow, BitSet twoSided, float[] sky) {
        float[] listed = brightest(glow);
        Texels triangles = new Texels();
        DoubleStream.Builder powers = DoubleStream.builder();
        forEachRun((instance, first, count, handle) -> {
            for (int triangle = first; listed[handle] > 0 && triangle < first + count; triangle++) {
                triangles.addInts(0, instance.texel(), instance.texelOf(triangle), twoSided.get(handle) ? -1 : 1);
                powers.add(listed[handle] * instance.facets().area(triangle, instance.cofactors()));
            }
        });
        double[] power = powers.build().toArray();
        double total = DoubleStream.of(power).sum();
        double skyTotal =
                IntStream.range(0, sky.length).mapToDouble(i -> sky[i]).sum();
        double skyShare = skyTotal > 0 ? (total > 0 ? 0.5 : 1) : 0;
        Texels entries = new Texels();
        double sum = 0;
        for (int patch = 0; skyShare > 0 && patch < sky.length; patch++) {
            double chance = skyShare * sky[patch] / skyTotal;
            sum += chance;
            entries.addInts(fixed(sum), -1, -1, Texels.bits(chance * sky.length / (4 * Math.PI)));
        }
        for (int i = 0; i < power.length; i++) {
            sum += (1 - skyShare) * power[i] / total;
            entries.addInts(
                    fixed(sum),
                    triangles.word(i, 1),
                    triangles.word(i, 2),
                    Texels.bits(triangles.word(i, 3) * total / (1 - skyShare)));
        }
        for (int handle = 0; handle < listed.length; handle++) {
            listed[handle] = total > 0 ? (float) ((1 - skyShare) * listed[handle] / total) : 0;
        }
        return new Chances(entries, skyShare > 0, listed);
    }

    private static int fixed(double share) {
        return (int) (share * 0x1p31);
    }

    /** The glow of as many materials as the list has room for, and 0 for the rest. */
    private float[] brightest(float[] glow) {
        float[] listed = new float[glow.length];
        long[] counts = triangleCounts(glow.length);
        long room = MAX_TRIANGLES;
        for (int handle : IntStream.range(0, glow.length)
                .filter(each -> glow[each] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(each -> -glow[each]))
                .toList()) {
            if (counts[handle] <= room) {
                room -= counts[handle];
                listed[handle] = glow[handle];
            }
        }
        return listed;
    }

    private interface Run {
        void of(RayGeometry.Instance instance, int firstTriangle, int count, int handle);
    }

    /** Visits every triangle, in runs that have one material. */
    private void forEachRun(Run run) {
        for (RayGeometry.Instance instance : layout.instances()) {
            RayBlock.Facets facets = instance.facets();
            int length = facets.hasOneSurface() ? facets.count() : 1;
            for (int first = 0; first < facets.count(); first += length) {
                run.of(instance, first, length, handles[instance.firstSurface() + facets.surface(first)]);
            }
        }
    }
}
