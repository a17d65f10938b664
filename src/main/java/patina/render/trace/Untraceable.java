package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;

/** Why a scene cannot be traced here and is left to the raster. The message is for the user, with a remedy. */
final class Untraceable extends Exception {
    private static final long serialVersionUID = 1L;

    Untraceable(String reason) {
        super(reason);
    }

    static Untraceable forLackOfMemory() {
        return new Untraceable(
                "There is too little memory to trace this. Choose a smaller picture, or hide a part of the level.");
    }

    static void unlessFramebufferIsComplete() throws Untraceable {
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw forLackOfMemory();
        }
    }
}
