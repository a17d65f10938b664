package patina.edit.tool;

import java.util.stream.IntStream;

/** A handle of a gizmo, known by the axes that it acts on. */
enum Grip {
    X,
    Y,
    Z,
    YZ,
    XZ,
    XY,
    CENTRE;

    static Grip along(int axis) {
        return values()[axis];
    }

    /** The plane that the axis is normal to. */
    static Grip across(int axis) {
        return values()[3 + axis];
    }

    boolean has(int axis) {
        return this == CENTRE || name().contains(Readout.axis(axis));
    }

    IntStream axes() {
        return IntStream.range(0, 3).filter(this::has);
    }

    boolean isAxis() {
        return axes().count() == 1;
    }

    /** The axis of an axis grip, or the normal of a plane grip. */
    int axis() {
        return IntStream.range(0, 3)
                .filter(axis -> has(axis) == isAxis())
                .findFirst()
                .orElseThrow();
    }
}
