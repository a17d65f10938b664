/**
 * Making and reshaping brushes, with no window, in three layers. Operations such as {@link patina.edit.brush.Carving}
 * turn one brush into {@link patina.edit.brush.Shaped} pieces. {@code Rework} puts those back into a level as one edit.
 * The tools and {@link patina.edit.brush.BrushEdits}, which is the place to start, join the two.
 */
@NullMarked
package patina.edit.brush;

import org.jspecify.annotations.NullMarked;
