/** The material editor. {@link MaterialDesk} holds the open draft and makes every change to it; start there.
 * {@link MaterialEditor} shows it, with one row for each entry of the shader's schema, and {@link MaterialCommands} makes
 * new material files. */
@NullMarked
package patina.ui.material;

import org.jspecify.annotations.NullMarked;
