/**
 * Which programs there are and what they are called. A {@link patina.render.variant.Variant} is a surface's shading in a
 * pass, and {@link patina.render.variant.Programs} holds the compiled ones and chooses a stand-in for one that is not ready.
 */
@NullMarked
package patina.render.variant;

import org.jspecify.annotations.NullMarked;
