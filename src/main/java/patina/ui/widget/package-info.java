/** Controls that several panels use. Start with {@link patina.ui.widget.Controls}, which gives each its id and tooltip. {@link patina.ui.widget.Sheets} asks questions, {@link patina.ui.widget.LivePicture} shows what the renderer draws, and {@link patina.ui.widget.Thumbnails} makes the small pictures. */
@NullMarked
package patina.ui.widget;

import org.jspecify.annotations.NullMarked;
