/** WGSL text to a syntax tree with spans, by {@link patina.surface.parse.WgslReader}. ANTLR's types go no further. */
@NullMarked
package patina.surface.parse;

import org.jspecify.annotations.NullMarked;
