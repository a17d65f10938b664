/**
 * The actors of the level as a tree. Start at {@link patina.ui.outliner.Outliner}, a flat list of the rows that {@link
 * patina.edit.Outline} works out. {@code RowInput} and {@code RowDrag} select and reparent.
 */
@NullMarked
package patina.ui.outliner;

import org.jspecify.annotations.NullMarked;
