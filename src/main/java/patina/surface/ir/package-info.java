/** A checked evaluator: every name resolved, every expression typed and every constant worked out. */
@NullMarked
package patina.surface.ir;

import org.jspecify.annotations.NullMarked;
