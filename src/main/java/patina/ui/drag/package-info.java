/**
 * Dragging an asset from the dock onto a surface. Start at {@link patina.ui.drag.DragController}, which runs the drag and
 * the card at the pointer. Whatever takes a drop installs a {@link patina.ui.drag.DropSite}.
 */
@NullMarked
package patina.ui.drag;

import org.jspecify.annotations.NullMarked;
