package patina.edit.tool;

import java.util.Optional;
import java.util.function.Function;

/** The handles that stand at the selection, as one view shows them: equally large at any distance. */
interface Gizmo {
    /** Pixels from a line within which the pointer takes hold of it. */
    double REACH = 7;

    Optional<Grip> gripAt(Pointer pointer);

    void draw(Drawing drawing, Function<Grip, Ink> inks);
}
