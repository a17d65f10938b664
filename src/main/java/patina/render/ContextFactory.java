package patina.render;

import patina.finding.FindingException;
import patina.render.context.GlContext;

/** The source of a render service's OpenGL context. */
@FunctionalInterface
public interface ContextFactory {
    /** Makes a context current on the calling thread, which is the render thread. */
    GlContext open() throws FindingException;
}
