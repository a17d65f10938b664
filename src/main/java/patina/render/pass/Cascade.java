package patina.render.pass;

import java.util.ArrayList;
import java.util.List;
import patina.geometry.Aabb;
import patina.geometry.Vec3;

/**
 * The square of the sun's view that one shadow map covers, in metres along the sun's own x and y. It moves over its grid
 * in whole steps, and its map wraps round, so a step leaves what it still covers where that is in the map.
 */
record Cascade(Grid grid, long stepsX, long stepsY) {
    /** The middle of a cascade that has taken no step, and half its side. */
    record Grid(double x, double y, double reach) {}

    /** To a side. {@code shadow.glsl} has the same number. */
    static final int STEPS = 8;

    static final int MAX_COUNT = 4;

    /** The reach of the finest cascade of a large level: 2 cm a texel. */
    private static final double FINEST_REACH = 20;

    private static final double GROWTH = 4;

    /**
     * The cascades for a level, finest first. The last holds the whole level and ignores the eye, and a small level has
     * no other. The rest follow the eye in long steps, so that most moves leave their maps as they are.
     */
    static List<Cascade> covering(Aabb level, Vec3 eye) {
        Vec3 size = level.max().minus(level.min());
        // The margin keeps the filter inside the map.
        double wholeReach = 0.51 * Math.max(1e-6, Math.max(size.x(), size.y()));
        List<Cascade> cascades = new ArrayList<>();
        for (double reach = FINEST_REACH;
                1.5 * reach < wholeReach && cascades.size() < MAX_COUNT - 1;
                reach *= GROWTH) {
            // A step is a whole number of texels, so edges do not crawl when it is taken.
            double step = 2 * reach / STEPS;
            cascades.add(new Cascade(new Grid(0, 0, reach), Math.round(eye.x() / step), Math.round(eye.y() / step)));
        }
        cascades.add(new Cascade(new Grid(level.centre().x(), level.centre().y(), wholeReach), 0, 0));
        return cascades;
    }

    double reach() {
        return grid.reach();
    }

    double x() {
        return grid.x() + 2 * reach() * stepsX / STEPS;
    }

    double y() {
        return grid.y() + 2 * reach() * stepsY / STEPS;
    }
}
