/** Thin owners of OpenGL objects. Everything here belongs to the render thread. */
@NullMarked
package patina.render.gl;

import org.jspecify.annotations.NullMarked;
