/** The viewport: the picture of the level, its camera controls, click selection and drops. */
@NullMarked
package patina.ui.viewport;

import org.jspecify.annotations.NullMarked;
