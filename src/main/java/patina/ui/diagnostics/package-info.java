/** The Rendering panel: the driver, the traced view's progress, and what the rays leave out. */
@NullMarked
package patina.ui.diagnostics;

import org.jspecify.annotations.NullMarked;
