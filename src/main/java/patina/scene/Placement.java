package patina.scene;

import org.jspecify.annotations.Nullable;
import patina.finding.Span;

/**
 * Where one element of a level's actor list stands in the text.
 *
 * @param actor null for an element that could not be read as an actor
 * @param idStored whether the text holds that id
 */
record Placement(Span span, @Nullable ActorId actor, boolean idStored) {}
