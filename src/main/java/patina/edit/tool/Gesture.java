package patina.edit.tool;

/** One drag. It never changes the level itself, and ends with one call of {@link #released} or {@link #cancelled}. */
public interface Gesture {
    /** What releasing here would do to the level as it was before the drag. */
    Outcome drag(Pointer pointer);

    /** Called after the last outcome has been recorded or refused. */
    default void released(Pointer pointer) {}

    default void cancelled() {}

    default void draw(Drawing drawing, Lens lens) {}
}
