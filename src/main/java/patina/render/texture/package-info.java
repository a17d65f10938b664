/** Images on the GPU: decoded in the background, shared by every view, freed when unused. */
@NullMarked
package patina.render.texture;

import org.jspecify.annotations.NullMarked;
