package patina.render.texture;

import org.jspecify.annotations.Nullable;
import patina.material.ImageSource;
import patina.render.gl.GlTexture;

/** One image in one colour space, as the cache holds it. Equal only to itself. Render thread. */
public final class Image {
    record Key(ImageSource source, boolean srgb) {}

    final Key key;
    int users;
    long bytes;
    boolean broken;

    @Nullable
    GlTexture texture;

    /** Read by the decoder, which skips an image that nobody waits for any more. */
    volatile boolean abandoned;

    Image(Key key) {
        this.key = key;
    }

    public boolean isLoading() {
        return texture == null && !broken && !abandoned;
    }
}
