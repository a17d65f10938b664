/** The shader editor: a code pane for a schema and its evaluator, with a live preview. */
@NullMarked
package patina.ui.shader;

import org.jspecify.annotations.NullMarked;
