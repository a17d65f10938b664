/** Writes a checked module as GLSL 330 that computes what WGSL specifies. */
@NullMarked
package patina.surface.glsl;

import org.jspecify.annotations.NullMarked;
