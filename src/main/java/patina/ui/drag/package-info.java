/** Dragging an asset from the dock onto a surface, and the card at the pointer. */
@NullMarked
package patina.ui.drag;

import org.jspecify.annotations.NullMarked;
