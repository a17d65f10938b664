/** Name resolution, type checking and the rules of the Surface ABI. Start at {@link patina.surface.check.ModuleChecker}. */
@NullMarked
package patina.surface.check;

import org.jspecify.annotations.NullMarked;
