/** Keeps the ids of a model's slots and images when its file is exported again: a part is recognised beyond doubt or
 * gets a new id. Start at {@link patina.model.identity.SlotMatcher}; the records are what a model's sidecar stores. */
@NullMarked
package patina.model.identity;

import org.jspecify.annotations.NullMarked;
