/** Editing a level with no window: history, selection, picking by ray, drop rules and camera moves. */
@NullMarked
package patina.edit;

import org.jspecify.annotations.NullMarked;
