package patina.render.context;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.MemoryStack;
import patina.finding.FindingException;

/** macOS: CGL, which unlike GLFW does not need the first thread, where JavaFX runs. */
final class CglContext implements GlContext {
    private final long context;

    private CglContext(long context) {
        this.context = context;
    }

    static GlContext open() throws FindingException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // Asking for 3.2 core gives the newest core version that the machine has.
            IntBuffer wanted = stack.ints(
                    CGL.kCGLPFAOpenGLProfile, CGL.kCGLOGLPVersion_3_2_Core, CGL.kCGLPFAAllowOfflineRenderers, 0);
            PointerBuffer format = stack.callocPointer(1);
            check(CGL.CGLChoosePixelFormat(wanted, format, stack.callocInt(1)));
            if (format.get(0) == 0) {
                throw Unavailable.because("no graphics device offers a core profile");
            }
            PointerBuffer context = stack.callocPointer(1);
            int created = CGL.CGLCreateContext(format.get(0), 0, context);
            CGL.CGLDestroyPixelFormat(format.get(0));
            check(created);
            check(CGL.CGLSetCurrentContext(context.get(0)));
            return new CglContext(context.get(0));
        }
    }

    private static void check(int error) throws FindingException {
        if (error != CGL.kCGLNoError) {
            throw Unavailable.because("CGL reports \"" + CGL.CGLErrorString(error) + "\"");
        }
    }

    @Override
    public void close() {
        CGL.CGLSetCurrentContext(0);
        CGL.CGLDestroyContext(context);
    }
}
