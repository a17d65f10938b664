/** Draws scenes with OpenGL on one thread of its own. Its subpackages serve this package alone. */
@NullMarked
package patina.render;

import org.jspecify.annotations.NullMarked;
