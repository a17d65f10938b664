package patina.model.identity;

import java.util.Arrays;
import patina.geometry.Mesh;
import patina.geometry.Vec3;

/**
 * A few characters from which the overlap of two large sets can be estimated: Li, Owen and Zhang, "One Permutation
 * Hashing" (2012). Members are hashed into bins, and each bin keeps two characters of its least hash.
 */
public record Sketch(String text) {
    public static final Sketch EMPTY = new Sketch("");

    private static final int BINS = 32;
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    private static final char VACANT = '.';

    /** Per unit. Coarser than an exporter's rounding. */
    private static final double STEPS = 1e4;

    /**
     * Where the mesh has corners, and roughly which way a face looks at each. The order, splitting and triangulation of
     * vertices do not matter, while the inside of a box, its walls and its lids all differ.
     */
    public static Sketch ofCorners(Mesh mesh) {
        float[] positions = mesh.positions();
        int[] indices = mesh.indices();
        double steps = mesh.bounds().radius() < 0.01 ? 1000 * STEPS : STEPS;
        Bins bins = new Bins();
        for (int first = 0; first < indices.length; first += 3) {
            int facing = facing(
                    Vec3.at(positions, indices[first]),
                    Vec3.at(positions, indices[first + 1]),
                    Vec3.at(positions, indices[first + 2]));
            for (int corner = first; corner < first + 3; corner++) {
                bins.add(mix(hash(positions, 3, indices[corner], steps) + facing));
            }
        }
        return bins.sketch();
    }

    /** The triangles of the first UV set, which outlast stretching and sculpting. Empty if they are too few to tell. */
    public static Sketch ofUvs(Mesh mesh) {
        float[] uvs = mesh.attribute(Mesh.Attribute.UV0);
        if (uvs == null) {
            return EMPTY;
        }
        int[] indices = mesh.indices();
        Bins bins = new Bins();
        for (int first = 0; first < indices.length; first += 3) {
            long a = hash(uvs, 2, indices[first], STEPS);
            long b = hash(uvs, 2, indices[first + 1], STEPS);
            long c = hash(uvs, 2, indices[first + 2], STEPS);
            // Meshes that take their colours from a palette have the same points for triangles.
            if (a != b && b != c && c != a) {
                bins.add(mix(a + b + c));
            }
        }
        return bins.filled() < BINS / 2 ? EMPTY : bins.sketch();
    }

    /** One of six sides. The weights keep a face at 45 degrees from tipping over with rounding. */
    private static int facing(Vec3 a, Vec3 b, Vec3 c) {
        Vec3 normal = b.minus(a).cross(c.minus(a));
        int axis = new Vec3(normal.x(), 1.013 * normal.y(), 1.029 * normal.z()).dominantAxis();
        return normal.get(axis) < 0 ? 3 + axis : axis;
    }

    private static long hash(float[] values, int size, int vertex, double steps) {
        long hash = 0;
        for (int i = 0; i < size; i++) {
            hash = mix(hash + Math.round(values[size * vertex + i] * steps));
        }
        return hash;
    }

    /** The output function of SplitMix64. Sidecars depend on it. */
    private static long mix(long value) {
        long bits = value + 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    /** The share of all their members that both sets have, from 0 to 1. Text of any other form overlaps nothing. */
    double overlap(Sketch other) {
        if (text.length() != 2 * BINS || other.text.length() != 2 * BINS) {
            return 0;
        }
        int used = 0;
        int shared = 0;
        for (int at = 0; at < 2 * BINS; at += 2) {
            if (text.charAt(at) != VACANT || other.text.charAt(at) != VACANT) {
                used++;
                shared += text.regionMatches(at, other.text, at, 2) ? 1 : 0;
            }
        }
        return (double) shared / Math.max(1, used);
    }

    private static final class Bins {
        private final long[] least = new long[BINS];

        Bins() {
            Arrays.fill(least, Long.MAX_VALUE);
        }

        void add(long hash) {
            int bin = (int) (hash & (BINS - 1));
            least[bin] = Math.min(least[bin], hash >>> 5);
        }

        long filled() {
            return Arrays.stream(least).filter(hash -> hash != Long.MAX_VALUE).count();
        }

        Sketch sketch() {
            StringBuilder text = new StringBuilder();
            for (long hash : least) {
                for (int shift = 0; shift < 12; shift += 6) {
                    text.append(hash == Long.MAX_VALUE ? VACANT : DIGITS.charAt((int) ((hash >> shift) & 63)));
                }
            }
            return new Sketch(text.toString());
        }
    }
}
