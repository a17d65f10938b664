package patina.geometry;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Polygons in two arrays, where an object for each corner would take most of a large level's memory. Immutable. */
final class PackedPolygons extends AbstractList<List<Vec3>> implements RandomAccess {
    private final double[] xyz;

    /** Where each polygon starts in {@code xyz}, and then where the last one ends. */
    private final int[] starts;

    PackedPolygons(double[] xyz, int[] starts) {
        this.xyz = xyz;
        this.starts = starts;
    }

    @Override
    public List<Vec3> get(int index) {
        return new Corners(xyz, starts[index], (starts[index + 1] - starts[index]) / 3);
    }

    @Override
    public int size() {
        return starts.length - 1;
    }

    private static final class Corners extends AbstractList<Vec3> implements RandomAccess {
        private final double[] xyz;
        private final int start;
        private final int count;

        Corners(double[] xyz, int start, int count) {
            this.xyz = xyz;
            this.start = start;
            this.count = count;
        }

        @Override
        public Vec3 get(int index) {
            int at = start + 3 * Objects.checkIndex(index, count);
            return new Vec3(xyz[at], xyz[at + 1], xyz[at + 2]);
        }

        @Override
        public int size() {
            return count;
        }
    }
}
