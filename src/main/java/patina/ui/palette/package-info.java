/** The command palette: a search over actions, levels and materials, or over any other list of things to choose from. */
@NullMarked
package patina.ui.palette;

import org.jspecify.annotations.NullMarked;
