package patina.render;

/**
 * The lines that one builds by.
 *
 * @param gridSize metres between the finest lines of the grid, or 0 for no grid
 * @param edges whether the scene is faded, and the edges of all brushes show through it
 */
public record Drafting(double gridSize, boolean edges) {
    public static final Drafting NONE = new Drafting(0, false);

    boolean hasGrid() {
        return gridSize > 0;
    }
}
