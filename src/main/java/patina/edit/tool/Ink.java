package patina.edit.tool;

/** What a mark means. The viewport picks the colour. */
public enum Ink {
    X,
    Y,
    Z,
    /** A handle at rest, or a measurement. */
    PLAIN,
    /** A guide that should not draw the eye. */
    FAINT,
    /** Under the pointer, or being dragged. */
    HOT,
    SELECTED,
    /** What is about to be made. */
    ACCENT,
    /** What is refused, or about to be removed. */
    REFUSED;

    public static Ink ofAxis(int axis) {
        return axis == 0 ? X : axis == 1 ? Y : Z;
    }
}
