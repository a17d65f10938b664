/**
 * What the user can ask for. The {@code ActionTable} of a window feeds its menus, buttons, shortcuts and palette, and
 * {@code Keymap} has the rules by which the user's own keys replace the usual ones.
 */
@NullMarked
package patina.ui.action;

import org.jspecify.annotations.NullMarked;
