/** WGSL text to a syntax tree with spans. ANTLR's types go no further. */
@NullMarked
package patina.surface.parse;

import org.jspecify.annotations.NullMarked;
