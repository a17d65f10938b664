package patina.edit.tool;

import java.util.Optional;

/** One way of working in the viewport. What it does not take goes on to the next tool, and at last to selecting. */
public interface Tool {
    /** One line for the status bar, on what to do next. It may change with the tool's state. */
    String hint();

    /** The pointer has moved with no button down, or a modifier has changed under it. */
    default void hover(Pointer pointer) {}

    /** The pointer has left the viewport, or a drag has begun. */
    default void leave() {}

    /** The primary button went down and up on one spot. Gives whether the click was taken. */
    default boolean click(Pointer pointer) {
        return false;
    }

    /** A drag has begun. {@code press} is where the button went down. Gives nothing to pass the drag on. */
    default Optional<Gesture> drag(Pointer press) {
        return Optional.empty();
    }

    /** A key was pressed while the viewport had the focus. Gives whether it was taken, which keeps it from shortcuts. */
    default boolean key(Key key) {
        return false;
    }

    /**
     * Forgets unfinished work, such as placed points, and gives whether there was any. Called on Escape, on leaving the
     * tool and on changing to another level.
     */
    default boolean reset() {
        return false;
    }

    /** Also called during a gesture, before the gesture draws. */
    default void draw(Drawing drawing, Lens lens) {}
}
