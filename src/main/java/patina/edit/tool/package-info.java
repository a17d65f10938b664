/**
 * The viewport's tools, with no window. Everything here is confined to one thread.
 *
 * <p>The window turns its events into calls on the {@link patina.edit.tool.Toolbox}, which tells clicks from drags and
 * offers each to a chain of {@link patina.edit.tool.Tool}s until one takes it: first those that are always on, then the
 * one active tool, then plain selecting. A tool sees the level through a {@link patina.edit.tool.Workbench} and the
 * pointer as a {@link patina.edit.tool.Pointer}.
 *
 * <p>A tool that takes a drag starts a {@link patina.edit.tool.Gesture}, which only answers each move with an {@link
 * patina.edit.tool.Outcome}, worked out from the level as it was before the drag. The toolbox previews that outcome and
 * records the last one on release. So a gesture is one undo step, and a cancelled one leaves no trace, whatever the tool.
 *
 * <p>Tools and gestures describe their handles in world space to a {@link patina.edit.tool.Drawing}, and the viewport
 * paints those over the picture. They are asked again after every event and frame, so they announce no changes.
 */
@NullMarked
package patina.edit.tool;

import org.jspecify.annotations.NullMarked;
