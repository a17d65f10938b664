package patina.render.trace;

import java.util.Optional;

/** Hands out rectangles of square pages, row by row, each with a border of one texel. */
final class Shelves {
    private final int side;
    private int pages;
    private int page;
    private int x;
    private int y;
    private int rowHeight;

    Shelves(int side, int pages) {
        this.side = side;
        this.pages = pages;
    }

    int side() {
        return side;
    }

    /** Empty when there is no room, after which no more should be asked for. */
    Optional<Atlas.Place> take(int width, int height) {
        if (x + width + 2 > side) {
            x = 0;
            y += rowHeight;
            rowHeight = 0;
        }
        if (y + height + 2 > side) {
            page++;
            x = 0;
            y = 0;
            rowHeight = 0;
        }
        if (page >= pages || Math.max(width, height) + 2 > side) {
            return Optional.empty();
        }
        Atlas.Place place = new Atlas.Place(page, x + 1, y + 1, width, height);
        x += width + 2;
        rowHeight = Math.max(rowHeight, height + 2);
        return Optional.of(place);
    }

    /** Gives up the pages that have not been begun, and gives the number of the others. */
    int keepUsedPages() {
        pages = page + 1;
        return pages;
    }
}
