/** Constant evaluation. Operands are already of the right types; a result that WGSL forbids throws {@link patina.surface.fold.NoValue}. */
@NullMarked
package patina.surface.fold;

import org.jspecify.annotations.NullMarked;
