package patina.scene.file;

import org.jspecify.annotations.Nullable;
import patina.finding.Span;
import patina.scene.ActorId;

/**
 * Where one element of a level's actor list stands in the text.
 *
 * @param actor null for an element that could not be read as an actor
 * @param idStored whether the text holds that id
 * @param plain whether it has a stored id and reading it gave no finding or mention, so that it need not be read twice
 * @param parentName the name by which the text gives the parent; null where it gives an id or none
 */
record Placement(
        Span span,
        @Nullable ActorId actor,
        boolean idStored,
        boolean plain,
        @Nullable String parentName) {}
