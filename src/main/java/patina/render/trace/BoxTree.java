package patina.render.trace;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * A bounding volume hierarchy, laid out as {@code trace/geometry.glsl} walks it. Splits follow Wald, "On fast
 * Construction of SAH-based Bounding Volume Hierarchies" (2007). Any thread.
 *
 * <p>A node is four texels: the low and the high corner of each child, with the children's links in the first two w. A
 * link is the texel of a node, or the complement of eight times a leaf's texel plus its number of triangles.
 */
final class BoxTree {
    /** The link to nothing. */
    static final int END = Integer.MIN_VALUE;
    /** A ray's stack holds two trees of this depth. */
    static final int MAX_DEPTH = 27;

    private static final int NODE_TEXELS = 4;
    private static final int BINS = 12;
    /** What a visit to a node costs, in tests of a triangle. */
    private static final float NODE_COST = 1.5f;

    /** The items in the order of the leaves. */
    final int[] order;

    final int root;
    /** Low xyz and high xyz. */
    final float[] bounds = new float[6];

    private final float[] boxes;
    private final int leafSize;
    private final int firstTexel;
    private final IntBinaryOperator leafLink;
    private final float[] binBoxes = new float[6 * BINS];
    private final int[] binCounts = new int[BINS];
    private int[] nodes = new int[256];
    private int nodeCount;

    /**
     * Builds the tree.
     *
     * @param boxes low xyz and high xyz for each item, all finite; they are put in the order of the leaves
     * @param firstTexel where the nodes will lie
     * @param leafLink from the first place of a leaf in {@link #order}, and its size
     */
    BoxTree(float[] boxes, int leafSize, int firstTexel, IntBinaryOperator leafLink) {
        this.boxes = boxes;
        this.leafSize = leafSize;
        this.firstTexel = firstTexel;
        this.leafLink = leafLink;
        order = IntStream.range(0, boxes.length / 6).toArray();
        root = order.length == 0 ? END : build(0, order.length, 0, bounds);
    }

    static int leaf(int texel, int triangles) {
        return ~(8 * texel + triangles);
    }

    int[] nodes() {
        return Arrays.copyOf(nodes, 4 * NODE_TEXELS * nodeCount);
    }

    private int build(int from, int to, int depth, float[] box) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The scene has changed again");
        }
        clear(box, 0);
        for (int item = from; item < to; item++) {
            grow(box, 0, boxes, item);
        }
        int count = to - from;
        int halvings = Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
        int middle = count > 1 && depth + halvings < MAX_DEPTH ? split(from, to, area(box, 0)) : from;
        if (middle == from && count <= leafSize) {
            return leafLink.applyAsInt(from, count);
        }
        middle = middle == from ? (from + to) >>> 1 : middle;
        int node = nodeCount++;
        int at = 4 * NODE_TEXELS * node;
        if (at == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        }
        float[] child = new float[6];
        for (int side = 0; side < 2; side++) {
            int link = build(side == 0 ? from : middle, side == 0 ? middle : to, depth + 1, child);
            nodes[at + 4 * side + 3] = link;
            for (int axis = 0; axis < 3; axis++) {
                nodes[at + 8 * side + axis] = Float.floatToRawIntBits(child[axis]);
                nodes[at + 8 * side + 4 + axis] = Float.floatToRawIntBits(child[3 + axis]);
            }
        }
        return firstTexel + NODE_TEXELS * node;
    }

    /** Sorts the items to either side of the cheapest plane. Gives {@code from} where none is better than a leaf. */
    private int split(int from, int to, float area) {
        float leastCost = to - from <= leafSize ? area * (to - from - NODE_COST) : Float.POSITIVE_INFINITY;
        Plane best = null;
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int item = from; item < to; item++) {
                float centre = centre(item, axis);
                low = centre < low ? centre : low;
                high = centre > high ? centre : high;
            }
            if (high > low) {
                Plane plane = cheapest(from, to, axis, low, BINS / (high - low));
                if (plane.cost() < leastCost) {
                    leastCost = plane.cost();
                    best = plane;
                }
            }
        }
        int middle = from;
        for (int item = from; best != null && item < to; item++) {
            if (bin(item, best.axis(), best.low(), best.scale()) < best.bin()) {
                swap(item, middle++);
            }
        }
        return middle;
    }

    private record Plane(int axis, float low, float scale, int bin, float cost) {}

    private Plane cheapest(int from, int to, int axis, float low, float scale) {
        Arrays.fill(binCounts, 0);
        for (int bin = 0; bin < BINS; bin++) {
            clear(binBoxes, bin);
        }
        for (int item = from; item < to; item++) {
            int bin = bin(item, axis, low, scale);
            binCounts[bin]++;
            grow(binBoxes, bin, boxes, item);
        }
        float[] swept = new float[6];
        float[] costAbove = new float[BINS];
        clear(swept, 0);
        int count = 0;
        for (int bin = BINS - 1; bin > 0; bin--) {
            grow(swept, 0, binBoxes, bin);
            count += binCounts[bin];
            costAbove[bin] = count * area(swept, 0);
        }
        clear(swept, 0);
        count = 0;
        int bestBin = 0;
        float leastCost = Float.POSITIVE_INFINITY;
        for (int bin = 1; bin < BINS; bin++) {
            grow(swept, 0, binBoxes, bin - 1);
            count += binCounts[bin - 1];
            float cost = count * area(swept, 0) + costAbove[bin];
            if (count > 0 && count < to - from && cost < leastCost) {
                leastCost = cost;
                bestBin = bin;
            }
        }
        return new Plane(axis, low, scale, bestBin, leastCost);
    }

    private float centre(int item, int axis) {
        return 0.5f * boxes[6 * item + axis] + 0.5f * boxes[6 * item + 3 + axis];
    }

    private int bin(int item, int axis, float low, float scale) {
        return Math.min(BINS - 1, (int) ((centre(item, axis) - low) * scale));
    }

    private void swap(int a, int b) {
        int item = order[a];
        order[a] = order[b];
        order[b] = item;
        for (int i = 0; i < 6; i++) {
            float value = boxes[6 * a + i];
            boxes[6 * a + i] = boxes[6 * b + i];
            boxes[6 * b + i] = value;
        }
    }

    private static void clear(float[] list, int box) {
        for (int i = 6 * box; i < 6 * box + 3; i++) {
            list[i] = Float.POSITIVE_INFINITY;
            list[i + 3] = Float.NEGATIVE_INFINITY;
        }
    }

    private static void grow(float[] list, int box, float[] others, int other) {
        for (int axis = 0; axis < 3; axis++) {
            float low = others[6 * other + axis];
            float high = others[6 * other + 3 + axis];
            if (low < list[6 * box + axis]) {
                list[6 * box + axis] = low;
            }
            if (high > list[6 * box + 3 + axis]) {
                list[6 * box + 3 + axis] = high;
            }
        }
    }

    private static float area(float[] list, int box) {
        float x = list[6 * box + 3] - list[6 * box];
        float y = list[6 * box + 4] - list[6 * box + 1];
        float z = list[6 * box + 5] - list[6 * box + 2];
        return x * y + y * z + z * x;
    }
}
