package patina.render.trace;

/** Walks over a picture again and again, in tiles of whatever size there is time for. */
final class Tiles {
    /** Pixels. A software driver shares its work among cores in squares of 64. */
    private static final int BAND = 32;

    private static final int LEAST_WIDTH = 16;

    private final int width;
    private final int height;
    private int x;
    /** Rows that are done, from the top. */
    private int rows;

    Tiles(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** The next tile, of about so many pixels. It never reaches into the next round. */
    Film.Tile next(long pixels) {
        boolean wholeRows = x == 0 && pixels >= (long) width * BAND;
        int tileHeight = (int) Math.min(height - rows, wholeRows ? pixels / width / BAND * BAND : BAND);
        int tileWidth = (int) Math.min(width - x, Math.max(LEAST_WIDTH, pixels / BAND / LEAST_WIDTH * LEAST_WIDTH));
        Film.Tile tile = new Film.Tile(x, height - rows - tileHeight, wholeRows ? width : tileWidth, tileHeight);
        x += tile.width();
        if (x == width) {
            x = 0;
            rows += tileHeight;
        }
        if (rows == height) {
            rows = 0;
        }
        return tile;
    }

    boolean isBetweenRounds() {
        return x == 0 && rows == 0;
    }

    /** The share of the round that is done. */
    double progress() {
        return (double) rows / height;
    }
}
