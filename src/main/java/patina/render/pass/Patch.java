package patina.render.pass;

import java.util.List;
import java.util.stream.Stream;
import patina.geometry.Aabb;

/** A rectangle of texels on a cascade's grid, counted from the corner of a cascade that has taken no step. */
record Patch(long left, long bottom, long right, long top) {
    /** All that a cascade covers with a map so many texels wide. */
    static Patch of(Cascade cascade, int side) {
        long left = cascade.stepsX() * side / Cascade.STEPS;
        long bottom = cascade.stepsY() * side / Cascade.STEPS;
        return new Patch(left, bottom, left + side, bottom + side);
    }

    /** What a box in the sun's space may darken. */
    static Patch under(Aabb box, Cascade.Grid grid, int side) {
        double texel = 2 * grid.reach() / side;
        return new Patch(
                Math.round((box.min().x() - grid.x()) / texel + side / 2.0 - 2),
                Math.round((box.min().y() - grid.y()) / texel + side / 2.0 - 2),
                Math.round((box.max().x() - grid.x()) / texel + side / 2.0 + 2),
                Math.round((box.max().y() - grid.y()) / texel + side / 2.0 + 2));
    }

    boolean isEmpty() {
        return left >= right || bottom >= top;
    }

    Patch within(Patch other) {
        return new Patch(
                Math.max(left, other.left),
                Math.max(bottom, other.bottom),
                Math.min(right, other.right),
                Math.min(top, other.top));
    }

    /** Some of the parts may be empty. */
    List<Patch> without(Patch other) {
        Patch shared = within(other);
        return shared.isEmpty()
                ? List.of(this)
                : List.of(
                        new Patch(left, bottom, shared.left, top),
                        new Patch(shared.right, bottom, right, top),
                        new Patch(shared.left, bottom, shared.right, shared.bottom),
                        new Patch(shared.left, shared.top, shared.right, top));
    }

    /** In parts that do not cross the edge of a map that wraps round. It must be no larger than that map. */
    List<Patch> splitAtEvery(int side) {
        long x = Math.min(right, (Math.floorDiv(left, side) + 1) * side);
        long y = Math.min(top, (Math.floorDiv(bottom, side) + 1) * side);
        return Stream.of(
                        new Patch(left, bottom, x, y),
                        new Patch(x, bottom, right, y),
                        new Patch(left, y, x, top),
                        new Patch(x, y, right, top))
                .filter(part -> !isEmpty() && !part.isEmpty())
                .toList();
    }
}
