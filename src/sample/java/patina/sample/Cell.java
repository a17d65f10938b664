package patina.sample;

import static patina.sample.Noise.hash;

/**
 * The brick, tile or stone that a point of the unit square lies in.
 *
 * @param edge the distance to its outline, in widths of the square
 */
record Cell(int column, int row, double edge) {
    /** Rows of rectangles, every other row moved along by {@code stagger} of a rectangle. */
    static Cell courses(double u, double v, int columns, int rows, double stagger) {
        int row = (int) Math.floor(v * rows);
        double x = u * columns + Math.floorMod(row, 2) * stagger;
        double toSide = (0.5 - Math.abs(Noise.fraction(x) - 0.5)) / columns;
        double toBed = (0.5 - Math.abs(Noise.fraction(v * rows) - 0.5)) / rows;
        return new Cell(Math.floorMod((int) Math.floor(x), columns), Math.floorMod(row, rows), Math.min(toSide, toBed));
    }

    /** Irregular cells around jittered points, {@code count} of them each way. */
    static Cell scattered(double u, double v, int count) {
        double nearest = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        int bestColumn = 0;
        int bestRow = 0;
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int x = (int) Math.floor(u * count) + neighbour % 3 - 1;
            int y = (int) Math.floor(v * count) + neighbour / 3 - 1;
            int column = Math.floorMod(x, count);
            int row = Math.floorMod(y, count);
            double distance = Math.hypot(
                    x + 0.15 + 0.7 * hash(column, row, 71) - u * count,
                    y + 0.15 + 0.7 * hash(column, row, 72) - v * count);
            second = Math.min(second, Math.max(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                bestColumn = column;
                bestRow = row;
            }
        }
        return new Cell(bestColumn, bestRow, (second - nearest) / 2 / count);
    }

    /** 0 to 1, and the same all over this cell. */
    double random(int seed) {
        return hash(column, row, seed);
    }
}
