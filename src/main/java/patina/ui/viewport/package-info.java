/**
 * The picture of the level, in one pane or four. Start at {@link patina.ui.viewport.Viewport}, which asks for frames.
 * {@code CameraInput} moves its camera, {@code ToolInput} hands its events to the tools of {@code patina.edit.tool},
 * and {@code MarkCanvas} paints their handles.
 */
@NullMarked
package patina.ui.viewport;

import org.jspecify.annotations.NullMarked;
