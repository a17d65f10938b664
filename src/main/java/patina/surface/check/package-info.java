/** Name resolution, type checking and the rules of the Surface ABI. */
@NullMarked
package patina.surface.check;

import org.jspecify.annotations.NullMarked;
