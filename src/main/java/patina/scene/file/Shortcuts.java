package patina.scene.file;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.finding.Span;
import patina.scene.Actor;

/** What is known of the elements of a level's list of actors without decoding them. */
interface Shortcuts {
    /** What starts at that offset of the text, if it is known. Offsets never fall from one call to the next. */
    @Nullable
    Known at(int start);

    /** Valid text that gives no finding and no mention. */
    sealed interface Known {
        Span span();
    }

    /** One actor, which stores its id and has no parent yet. */
    record PlainActor(Span span, Actor actor, @Nullable WrittenParent parent) implements Known {}

    /** Elements in a row that a save has only shifted. */
    record Unchanged(Span span, List<Placement> placements) implements Known {}
}
