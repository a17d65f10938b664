package patina.model.terrain;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import patina.finding.FindingException;
import patina.geometry.Mesh;
import patina.material.ImageSource;
import patina.model.image.EncodedImage;

/** An image read as heights, from 0 for black to 1 for white. Equal only to itself, and safe to share between threads. */
public final class Heightmap {
    public static final Heightmap FLAT = new Heightmap(1, 1, new short[1]);

    private static final double WHITE = 0xFFFF;

    private final int columns;
    private final int rows;
    private final short[] heights;
    private final double lowest;
    private final double highest;
    /** Weak, so that a mesh lives as long as something draws it. */
    private final Map<Heightfield, WeakReference<Mesh>> meshes = new HashMap<>();

    private Heightmap(int columns, int rows, short[] heights) {
        this.columns = columns;
        this.rows = rows;
        this.heights = heights;
        IntSummaryStatistics range = IntStream.range(0, heights.length)
                .map(i -> Short.toUnsignedInt(heights[i]))
                .summaryStatistics();
        this.lowest = range.getMin() / WHITE;
        this.highest = range.getMax() / WHITE;
    }

    /** May wait on the disk. */
    public static Heightmap decode(ImageSource source) throws FindingException {
        try (EncodedImage image = EncodedImage.open(source)) {
            return new Heightmap(image.width(), image.height(), image.greys());
        }
    }

    double lowest() {
        return lowest;
    }

    double highest() {
        return highest;
    }

    /** Between the texels, where (0, 0) is the top left one and (1, 1) the bottom right one. */
    double at(double across, double down) {
        double x = across * (columns - 1);
        double y = down * (rows - 1);
        int left = (int) x;
        int top = (int) y;
        double upper = texel(left, top) + (texel(left + 1, top) - texel(left, top)) * (x - left);
        double lower = texel(left, top + 1) + (texel(left + 1, top + 1) - texel(left, top + 1)) * (x - left);
        return upper + (lower - upper) * (y - top);
    }

    private double texel(int column, int row) {
        return Short.toUnsignedInt(heights[Math.min(row, rows - 1) * columns + Math.min(column, columns - 1)]) / WHITE;
    }

    synchronized Mesh meshOf(Heightfield field) {
        WeakReference<Mesh> known = meshes.get(field);
        Mesh mesh = known == null ? null : known.get();
        if (mesh == null) {
            meshes.values().removeIf(reference -> reference.refersTo(null));
            mesh = HeightfieldMesh.of(field);
            meshes.put(field, new WeakReference<>(mesh));
        }
        return mesh;
    }
}
