/** The shader editor. {@link ShaderDesk} holds the texts of a schema and its evaluator, checks them as they are typed
 * and saves them; start there. {@link ShaderEditor} shows them in a code pane, with a live preview. */
@NullMarked
package patina.ui.shader;

import org.jspecify.annotations.NullMarked;
