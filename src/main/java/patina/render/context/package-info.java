/** Opens an OpenGL 3.3 core context that needs no window, on each operating system. */
@NullMarked
package patina.render.context;

import org.jspecify.annotations.NullMarked;
