/** Controls that several panels use. */
@NullMarked
package patina.ui.widget;

import org.jspecify.annotations.NullMarked;
