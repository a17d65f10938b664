/** WGSL surface evaluators: parsed, checked and written as GLSL. {@code SurfaceCompiler} is the way in. */
@NullMarked
package patina.surface;

import org.jspecify.annotations.NullMarked;
