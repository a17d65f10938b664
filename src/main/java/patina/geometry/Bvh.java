package patina.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A bounding volume tree over numbered boxes. Immutable. */
public final class Bvh {
    private static final int LEAF_SIZE = 4;

    /** After this many, an unlucky order is sorted, which bounds its cost. */
    private static final int MOST_ROUNDS = 40;
    /** Per node: min xyz, max xyz. Node {@code n} has children {@code 2n + 1} and {@code 2n + 2}. */
    private final float[] nodeBoxes;
    /** Item numbers, arranged so that each node covers one run and its children the two halves. */
    private final int[] items;

    /** Tests one item, and gives the distance beyond which the search is no longer interested. */
    @FunctionalInterface
    public interface Visitor {
        double visit(int item, double limit);
    }

    /** Builds the tree from min xyz, max xyz per item. */
    public Bvh(float[] boxes) {
        items = IntStream.range(0, boxes.length / 6).toArray();
        int leaves = Integer.highestOneBit(Math.max(1, items.length / LEAF_SIZE)) * 2;
        nodeBoxes = new float[6 * 2 * leaves];
        build(boxes, new long[items.length], 0, 0, items.length);
    }

    /** Visits every item whose leaf the ray enters before the limit, and gives the final limit. */
    public double cast(Ray ray, double limit, Visitor visitor) {
        return items.length == 0 ? limit : cast(ray, limit, visitor, 0, 0, items.length);
    }

    private double cast(Ray ray, double limit, Visitor visitor, int node, int from, int to) {
        if (!enters(ray, node, limit)) {
            return limit;
        }
        double nearest = limit;
        if (to - from <= LEAF_SIZE) {
            for (int i = from; i < to; i++) {
                nearest = visitor.visit(items[i], nearest);
            }
            return nearest;
        }
        int middle = (from + to) >>> 1;
        nearest = cast(ray, nearest, visitor, 2 * node + 1, from, middle);
        return cast(ray, nearest, visitor, 2 * node + 2, middle, to);
    }

    /** Visits every item whose leaf overlaps the box. */
    public void overlapping(Aabb box, IntConsumer visitor) {
        overlapping(box, visitor, 0, 0, items.length);
    }

    private void overlapping(Aabb box, IntConsumer visitor, int node, int from, int to) {
        for (int axis = 0; axis < 3; axis++) {
            if (box.max().get(axis) < Math.nextDown(nodeBoxes[6 * node + axis])
                    || box.min().get(axis) > Math.nextUp(nodeBoxes[6 * node + 3 + axis])) {
                return;
            }
        }
        if (to - from <= LEAF_SIZE) {
            Arrays.stream(items, from, to).forEach(visitor);
        } else {
            int middle = (from + to) >>> 1;
            overlapping(box, visitor, 2 * node + 1, from, middle);
            overlapping(box, visitor, 2 * node + 2, middle, to);
        }
    }

    private boolean enters(Ray ray, int node, double limit) {
        double near = 0;
        double far = limit;
        for (int axis = 0; axis < 3; axis++) {
            double origin = ray.origin().get(axis);
            double step = ray.direction().get(axis);
            // One float step outwards makes up for the rounding of the boxes to floats.
            double a = (Math.nextDown(nodeBoxes[6 * node + axis]) - origin) / step;
            double b = (Math.nextUp(nodeBoxes[6 * node + 3 + axis]) - origin) / step;
            near = Math.max(near, Math.min(a, b));
            far = Math.min(far, Math.max(a, b));
        }
        return near <= far;
    }

    private void build(float[] boxes, long[] sortKeys, int node, int from, int to) {
        int widest = enclose(boxes, node, from, to);
        if (to - from <= LEAF_SIZE) {
            return;
        }
        for (int i = from; i < to; i++) {
            int bits = Float.floatToIntBits(boxes[6 * items[i] + widest] + boxes[6 * items[i] + 3 + widest]);
            // Flipping the magnitude of negative floats makes their bits sort as signed integers.
            sortKeys[i] = ((long) (bits ^ ((bits >> 31) & Integer.MAX_VALUE)) << 32) | items[i];
        }
        int middle = (from + to) >>> 1;
        partition(sortKeys, from, to, middle);
        for (int i = from; i < to; i++) {
            items[i] = (int) sortKeys[i];
        }
        build(boxes, sortKeys, 2 * node + 1, from, middle);
        build(boxes, sortKeys, 2 * node + 2, middle, to);
    }

    /** Gives the node the box around its items, and says along which axis that is widest. */
    private int enclose(float[] boxes, int node, int from, int to) {
        int widest = 0;
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                float itsLow = boxes[6 * items[i] + axis];
                float itsHigh = boxes[6 * items[i] + 3 + axis];
                low = itsLow < low ? itsLow : low;
                high = itsHigh > high ? itsHigh : high;
            }
            nodeBoxes[6 * node + axis] = low;
            nodeBoxes[6 * node + 3 + axis] = high;
            if (high - low > nodeBoxes[6 * node + 3 + widest] - nodeBoxes[6 * node + widest]) {
                widest = axis;
            }
        }
        return widest;
    }

    /** Hoare's selection: leaves no key before {@code middle} that is greater than one from there on. Keys are distinct. */
    private static void partition(long[] keys, int from, int to, int middle) {
        int low = from;
        int high = to - 1;
        for (int rounds = 0; low < high; rounds++) {
            if (rounds == MOST_ROUNDS) {
                Arrays.sort(keys, low, high + 1);
                return;
            }
            long pivot = keys[middle];
            int left = low;
            int right = high;
            while (left <= right) {
                while (keys[left] < pivot) {
                    left++;
                }
                while (keys[right] > pivot) {
                    right--;
                }
                if (left <= right) {
                    long swapped = keys[left];
                    keys[left++] = keys[right];
                    keys[right--] = swapped;
                }
            }
            low = right < middle ? left : low;
            high = middle < left ? right : high;
        }
    }
}
