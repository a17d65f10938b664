package patina.render.context;

import org.lwjgl.glfw.GLFW;
import patina.finding.FindingException;

/** Windows: the context of a window that is never shown. */
final class GlfwContext implements GlContext {
    /** Terminating GLFW destroys every window of the process. Guarded by the class. */
    private static int openWindows;

    private final long window;

    private GlfwContext(long window) {
        this.window = window;
    }

    static synchronized GlContext open() throws FindingException {
        if (!GLFW.glfwInit()) {
            throw Unavailable.because("GLFW did not start");
        }
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        // NVIDIA gives no more than is asked for, and the path tracer is faster with the compute shaders of 4.3.
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 4);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        long window = GLFW.glfwCreateWindow(1, 1, "Patina renderer", 0, 0);
        if (window == 0) {
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
            window = GLFW.glfwCreateWindow(1, 1, "Patina renderer", 0, 0);
        }
        if (window == 0) {
            terminateIfUnused();
            throw Unavailable.because("the graphics driver offers no 3.3 core context");
        }
        openWindows++;
        GLFW.glfwMakeContextCurrent(window);
        return new GlfwContext(window);
    }

    @Override
    public void close() {
        destroy(window);
    }

    private static synchronized void destroy(long window) {
        GLFW.glfwMakeContextCurrent(0);
        GLFW.glfwDestroyWindow(window);
        openWindows--;
        terminateIfUnused();
    }

    private static void terminateIfUnused() {
        if (openWindows == 0) {
            GLFW.glfwTerminate();
        }
    }
}
