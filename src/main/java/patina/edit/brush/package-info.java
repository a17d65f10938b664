/** Making and reshaping brushes: the operations, the edits that they give, and the tools. Runs with no window. */
@NullMarked
package patina.edit.brush;

import org.jspecify.annotations.NullMarked;
