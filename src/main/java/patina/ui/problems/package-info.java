/** The Problems panel. */
@NullMarked
package patina.ui.problems;

import org.jspecify.annotations.NullMarked;
