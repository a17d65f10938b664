/**
 * The path tracer: a stage as rays see it, and the picture that their samples add up to. Start at
 * {@link patina.render.trace.Tracer}, which works in short steps. Render thread, but for the building of {@code RayGeometry}.
 */
@NullMarked
package patina.render.trace;

import org.jspecify.annotations.NullMarked;
