/** A scene as the GPU holds it: geometry in chunks, and surfaces as handles into a material table. */
@NullMarked
package patina.render.stage;

import org.jspecify.annotations.NullMarked;
