package patina.render.stage;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import patina.geometry.Vec3;

/** Tests faces one by one: whether they show their front, and how many pixels they cover. */
final class Sieve {
    /** Sizes are counted in steps of a quarter of a doubling, which the top bits of a float give. */
    private static final int STEP_SHIFT = 21;

    /** Of many faces, one in so many is measured. A prime, so that it does not meet the same side of every box. */
    private static final int SAMPLE = 13;

    private final float x;
    private final float y;
    private final float z;
    private final boolean parallel;
    private final float pixelsPerArea;
    /** A face must cover more pixels than this. */
    final float leastPixels;

    Sieve(Sight sight, float leastPixels) {

        this.leastPixels = leastPixels;
        parallel = sight.parallel();
        Vec3 eye = parallel ? sight.forward().times(-1) : sight.position();
        x = (float) eye.x();
        y = (float) eye.y();
        z = (float) eye.z();

        pixelsPerArea = (float) (1 / (sight.pixel() * sight.pixel()));
    }

    /** The size that about so many faces of the lists exceed, or 0 if they are fewer. */
    static float leastPixelsFor(int faces, List<DrawList> lists, Sight sight) {
        List<FaceGroup> groups = new ArrayList<>();
        int total = 0;
        for (DrawList list : lists) {
            for (Run run : list.opaque()) {
                if (run instanceof Run.OfFaces flat) {
                    groups.add(flat.faces());
                    total += flat.faces().faceCount();
                }
            }
        }
        if (total <= faces) {
            return 0;
        }
        int stride = total > 4 * faces ? SAMPLE : 1;
        int face = 0;
        Sieve all = new Sieve(sight, 0);
        int[] counts = new int[1 << (31 - STEP_SHIFT)];
        for (FaceGroup group : groups) {
            for (; face < group.faceCount(); face += stride) {
                counts[Math.max(0, Float.floatToRawIntBits(all.pixelsOf(group, face))) >> STEP_SHIFT] += stride;
            }
            face -= group.faceCount();
        }
        int passed = 0;
        for (int step = counts.length - 1; step > 0; step--) {
            passed += counts[step];
            if (passed > faces) {
                return Float.intBitsToFloat(step << STEP_SHIFT);
            }
        }
        return 0;
    }

    /** Puts the triangles of the faces that pass. */
    void sift(FaceGroup group, IntBuffer out) {
        for (int face = 0; face < group.faceCount(); face++) {
            if (pixelsOf(group, face) > leastPixels) {
                int first = group.fans[2 * face];
                int last = first + group.fans[2 * face + 1] - 1;
                for (int corner = first + 1; corner < last; corner++) {
                    out.put(first).put(corner).put(corner + 1);
                }
            }
        }
    }

    /** Negative for a back that is not drawn. */
    private float pixelsOf(FaceGroup group, int face) {
        float[] facts = group.facts;
        int at = FaceGroup.FACTS * face;
        float toX = parallel ? x : x - facts[at + 3];
        float toY = parallel ? y : y - facts[at + 4];
        float toZ = parallel ? z : z - facts[at + 5];
        float squared = toX * toX + toY * toY + toZ * toZ + 1e-12f;
        float pixels = pixelsPerArea
                * (facts[at] * toX + facts[at + 1] * toY + facts[at + 2] * toZ)
                / (squared * (float) Math.sqrt(squared));
        return group.state.doubleSided() ? Math.abs(pixels) : pixels;
    }
}
