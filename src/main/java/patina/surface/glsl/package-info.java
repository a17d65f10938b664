/** Writes a checked module as GLSL 330 that computes what WGSL specifies. Start at {@link patina.surface.glsl.GlslWriter}. */
@NullMarked
package patina.surface.glsl;

import org.jspecify.annotations.NullMarked;
