package patina.render.texture;

import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.material.ImageSource;
import patina.render.gl.GlTexture;

/** One image in one colour space, as the cache holds it. Equal only to itself. Render thread. */
public final class Image {
    record Key(ImageSource source, boolean srgb) {
        /** Equal for every version of one image file. */
        Key file() {
            return source instanceof ImageSource.OnDisk disk
                    ? new Key(new ImageSource.OnDisk(disk.file(), disk.path(), ""), srgb)
                    : this;
        }
    }

    final Key key;
    int users;
    /** Of its texture. */
    long bytes;
    /** As it was decoded, and as its texture has it: the budget may leave out the largest levels. */
    ImageSize fullSize = new ImageSize(1, 1, 0);

    ImageSize size = fullSize;
    /** Whether it is being read again, for the levels that the budget now has room for. */
    boolean regrowing;

    /** Orders the versions of a file: the one that was asked for last is the current one. */
    long askedAt;

    @Nullable
    Finding failure;

    @Nullable
    GlTexture texture;

    /** An earlier version of the file, which this one uses and shows for as long as it has no texture of its own. */
    @Nullable
    Image lastGood;

    /** Read by the decoder, which skips an image that nobody waits for any more. */
    volatile boolean abandoned;

    Image(Key key) {
        this.key = key;
    }

    public boolean isLoading() {
        return (regrowing || (texture == null && failure == null)) && !abandoned;
    }

    public @Nullable GlTexture shown() {
        return lastGood == null ? texture : lastGood.texture;
    }
}
