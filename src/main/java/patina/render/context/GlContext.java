package patina.render.context;

import org.lwjgl.system.Platform;
import patina.finding.FindingException;

/** An OpenGL 3.3 core context that is current on the thread that opened it. */
public interface GlContext extends AutoCloseable {
    /** Opens the kind of context that this operating system offers without a window. */
    static GlContext open() throws FindingException {
        try {
            return switch (Platform.get()) {
                case WINDOWS -> GlfwContext.open();
                case MACOSX -> CglContext.open();
                default -> EglContext.open();
            };
        } catch (LinkageError | IllegalStateException missingLibrary) {
            throw Unavailable.because(missingLibrary);
        }
    }

    /** Whether a second thread may open a context of its own. That has been tried only with EGL. */
    static boolean allowsCompany() {
        return Platform.get() != Platform.WINDOWS && Platform.get() != Platform.MACOSX;
    }

    /** Must run on the thread that opened the context. */
    @Override
    void close();
}
