package patina.render.context;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import patina.finding.FindingException;
import patina.render.gl.Driver;

/** Linux: a context with no surface, which needs no display server. */
final class EglContext implements GlContext {
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int MAX_DEVICES = 16;

    /** A process has one handle per display, and terminating it ends every context on it. Guarded by the class. */
    private static final Map<Long, Integer> CONTEXTS_PER_DISPLAY = new HashMap<>();

    private final long display;
    private long context;

    private EglContext(long display) {
        this.display = display;
        CONTEXTS_PER_DISPLAY.merge(display, 1, Integer::sum);
    }

    /** Takes the first display with a hardware driver, or else the first that works at all. */
    static synchronized GlContext open() throws FindingException {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        long fallback = 0;
        for (long display : displays()) {
            EglContext opened = openOn(display);
            if (opened != null) {
                GL.createCapabilities();
                if (!Driver.current().software()) {
                    return opened;
                }
                opened.close();
                fallback = fallback == 0 ? display : fallback;
            }
        }
        EglContext software = fallback == 0 ? null : openOn(fallback);
        if (software == null) {
            throw Unavailable.because("EGL found no driver that offers a 3.3 core context");
        }
        return software;
    }

    private static List<Long> displays() {
        List<Long> displays = new ArrayList<>();
        // LWJGL's wrappers refuse the null native display that the surfaceless platform takes.
        long getDisplay = EGL10.eglGetProcAddress("eglGetPlatformDisplayEXT");
        long queryDevices = EGL10.eglGetProcAddress("eglQueryDevicesEXT");
        if (getDisplay != 0) {
            displays.add(JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay));
        }
        if (getDisplay != 0 && queryDevices != 0) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                PointerBuffer devices = stack.callocPointer(MAX_DEVICES);
                IntBuffer count = stack.callocInt(1);
                JNI.callPPI(MAX_DEVICES, devices.address(), MemoryUtil.memAddress(count), queryDevices);
                for (int i = 0; i < count.get(0); i++) {
                    displays.add(JNI.callPPP(PLATFORM_DEVICE, devices.get(i), 0L, getDisplay));
                }
            }
        }
        displays.add(EGL10.eglGetDisplay(EGL14.EGL_DEFAULT_DISPLAY));
        return displays.stream().filter(display -> display != 0).distinct().toList();
    }

    private static @Nullable EglContext openOn(long display) {
        if (!EGL10.eglInitialize(display, new int[1], new int[1])) {
            return null;
        }
        EglContext opened = new EglContext(display);
        if (opened.makeCurrent()) {
            return opened;
        }
        opened.close();
        return null;
    }

    private boolean makeCurrent() {
        int[] wanted = {
            EGL10.EGL_SURFACE_TYPE,
            EGL10.EGL_PBUFFER_BIT,
            EGL12.EGL_RENDERABLE_TYPE,
            EGL14.EGL_OPENGL_BIT,
            EGL10.EGL_NONE
        };
        // NVIDIA gives no more than is asked for, and the path tracer is faster with the compute shaders of 4.3.
        int[] version = {
            EGL15.EGL_CONTEXT_MAJOR_VERSION,
            4,
            EGL15.EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL10.EGL_NONE
        };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] count = new int[1];
            if (!EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)
                    || !EGL10.eglChooseConfig(display, wanted, config, count)
                    || count[0] == 0) {
                return false;
            }
            context = EGL10.eglCreateContext(display, config.get(0), EGL10.EGL_NO_CONTEXT, version);
            if (context == 0) {
                version[1] = 3;
                context = EGL10.eglCreateContext(display, config.get(0), EGL10.EGL_NO_CONTEXT, version);
            }
            return context != 0 && EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context);
        }
    }

    /** NVIDIA's driver crashes the process at exit unless these calls are made, in this order. */
    @Override
    public void close() {
        synchronized (EglContext.class) {
            EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
            if (context != 0) {
                EGL10.eglDestroyContext(display, context);
            }
            if (CONTEXTS_PER_DISPLAY.merge(display, -1, Integer::sum) == 0) {
                EGL10.eglTerminate(display);
            }
            EGL12.eglReleaseThread();
        }
    }
}
