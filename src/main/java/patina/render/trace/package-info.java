/** The path tracer: a stage as rays see it, and the picture that their samples add up to. Render thread, but for the building of {@link patina.render.trace.RayGeometry}. */
@NullMarked
package patina.render.trace;

import org.jspecify.annotations.NullMarked;
