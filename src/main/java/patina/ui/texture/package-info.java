/** The face inspector, the current material, and the Texture menu. */
@NullMarked
package patina.ui.texture;

import org.jspecify.annotations.NullMarked;
