/** The one table of actions that feeds menus, buttons and shortcuts. */
@NullMarked
package patina.ui.action;

import org.jspecify.annotations.NullMarked;
