/** The History panel. */
@NullMarked
package patina.ui.history;

import org.jspecify.annotations.NullMarked;
