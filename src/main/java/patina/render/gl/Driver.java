package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_MAX_RENDERBUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetFloat;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.util.regex.Pattern;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.opengl.GL;

/**
 * What the current context's driver is and can do.
 *
 * @param software whether it draws on the processor
 * @param maxTargetSide pixels
 * @param anisotropy the filtering to use; 1 where the driver has none, or where it is dear
 */
public record Driver(
        String description, boolean software, int maxTextureSide, int maxTargetSide, int samples, float anisotropy) {
    private static final Pattern SOFTWARE =
            Pattern.compile("llvmpipe|softpipe|swiftshader|software|basic render", Pattern.CASE_INSENSITIVE);

    /** Takes the error that the current context has noted, if any. One of another kind is a fault of ours, and throws. */
    public static boolean ranOutOfMemory() {
        int error = glGetError();
        if (error != GL_NO_ERROR && error != GL_OUT_OF_MEMORY) {
            throw new IllegalStateException("OpenGL reports error 0x" + Integer.toHexString(error));
        }
        return error == GL_OUT_OF_MEMORY;
    }

    public static Driver current() {
        String renderer = String.valueOf(glGetString(GL_RENDERER));
        boolean software = SOFTWARE.matcher(renderer).find();
        boolean anisotropic = !software && GL.getCapabilities().GL_EXT_texture_filter_anisotropic;
        int maxTextureSide = glGetInteger(GL_MAX_TEXTURE_SIZE);
        return new Driver(
                renderer + ", OpenGL " + glGetString(GL_VERSION),
                software,
                maxTextureSide,
                Math.min(maxTextureSide, glGetInteger(GL_MAX_RENDERBUFFER_SIZE)),
                Math.min(4, glGetInteger(GL_MAX_SAMPLES)),
                anisotropic
                        ? Math.min(8, glGetFloat(EXTTextureFilterAnisotropic.GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT))
                        : 1);
    }
}
