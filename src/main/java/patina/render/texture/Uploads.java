package patina.render.texture;

import org.lwjgl.opengl.GL33C;
import patina.model.image.Bitmap;

/** Tells what an upload would be, by preparing one. Needs no GPU. */
public final class Uploads {
    private Uploads() {}

    public static String formatOf(Bitmap image, boolean srgb) {
        try (MipChain texels = MipChain.of(image, srgb, Bitmap.MAX_SIDE)) {
            return switch (texels.glFormat()) {
                case GL33C.GL_SRGB8_ALPHA8 -> "SRGB8_ALPHA8";
                case GL33C.GL_RGBA8 -> "RGBA8";
                case GL33C.GL_RGBA16F -> "RGBA16F";
                default -> throw new IllegalStateException("The format has no name: " + texels.glFormat());
            };
        }
    }
}
