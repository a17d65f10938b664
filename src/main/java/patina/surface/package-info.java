/** WGSL surface evaluators. {@link patina.surface.SurfaceCompiler} takes a text through {@code parse} and {@code check},
 * which works out constants with {@code fold}, to the typed {@code ir} from which {@code glsl} writes. */
@NullMarked
package patina.surface;

import org.jspecify.annotations.NullMarked;
