package patina.interchange.glb;

/** A rectangle of UVs. One tile is 1 by 1. */
public record UvBox(double minU, double minV, double maxU, double maxV) {
    /** Parts of a tile. Edges at these fall between the texels of any image whose sides are powers of two. */
    private static final double STEPS = 16;
    /** Tiles. Rounding may put a corner this far past a round value. */
    private static final double SLACK = 1e-4;

    static UvBox square(double u, double v, double side) {
        return new UvBox(u, v, u + side, v + side);
    }

    double width() {
        return maxU - minU;
    }

    double height() {
        return maxV - minV;
    }

    double area() {
        return width() * height();
    }

    UvBox union(UvBox other) {
        return new UvBox(
                Math.min(minU, other.minU),
                Math.min(minV, other.minV),
                Math.max(maxU, other.maxU),
                Math.max(maxV, other.maxV));
    }

    /** Grown to round edges, and never empty. */
    UvBox rounded() {
        double left = Math.floor((minU + SLACK) * STEPS);
        double top = Math.floor((minV + SLACK) * STEPS);
        return new UvBox(
                left / STEPS,
                top / STEPS,
                Math.max(left + 1, Math.ceil((maxU - SLACK) * STEPS)) / STEPS,
                Math.max(top + 1, Math.ceil((maxV - SLACK) * STEPS)) / STEPS);
    }
}
