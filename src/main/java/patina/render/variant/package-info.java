/** Which programs there are, what they are called, and how each is got ready before it is needed. */
@NullMarked
package patina.render.variant;

import org.jspecify.annotations.NullMarked;
