/** The menu bar above the panels and the status bar below them. */
@NullMarked
package patina.ui.bar;

import org.jspecify.annotations.NullMarked;
