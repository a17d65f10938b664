package patina.render.texture;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import patina.finding.Finding;
import patina.material.ImageSource;
import patina.material.ResolvedTexture;
import patina.render.gl.Counters;
import patina.render.gl.Driver;

/** The images that any view uses, counted by user. Render thread. */
public final class TextureCache implements AutoCloseable {
    /** Images that nothing uses stay up to this size, so that a material dragged back and forth is not read again. */
    private static final long IDLE_BYTES = 128L << 20;

    private final Map<Image.Key, Image> images = new HashMap<>();

    /** By {@link Image.Key#file}. Any other version of a file is freed as soon as nothing uses it. */
    private final Map<Image.Key, Image> newestGood = new HashMap<>();

    private final Set<Image> idleOldestFirst = new LinkedHashSet<>();
    private final Decoder decoder;
    private final Counters counters;
    private final Consumer<Finding> findings;
    private final Consumer<String> readable;
    private long idleBytes;
    private long requests;

    /**
     * Starts empty.
     *
     * @param readable is told the name of an image file whose current version has been read
     * @param onDecoded runs on a background thread whenever there is something for {@link #uploadDecoded}
     */
    public TextureCache(
            Driver driver,
            Counters counters,
            Consumer<Finding> findings,
            Consumer<String> readable,
            Runnable onDecoded) {
        this.decoder = new Decoder(driver.maxTextureSide(), onDecoded);
        this.counters = counters;
        this.findings = findings;
        this.readable = readable;
    }

    /** Returns at once; the image may still be loading. Each call is paired with a {@link #release}. */
    public Image acquire(ResolvedTexture texture) {
        Image image = images.computeIfAbsent(new Image.Key(texture.image(), texture.srgb()), this::load);
        use(image);
        image.askedAt = ++requests;
        announce(image);
        return image;
    }

    private Image load(Image.Key key) {
        Image image = new Image(key);
        image.lastGood = newestGood.get(key.file());
        if (image.lastGood != null) {
            use(image.lastGood);
        }
        decoder.request(image);
        return image;
    }

    private void use(Image image) {
        image.users++;
        if (idleOldestFirst.remove(image)) {
            idleBytes -= image.bytes;
        }
    }

    /** Makes known how the current version of a file has turned out, if it has. */
    private void announce(Image image) {
        Image before = newestGood.get(image.key.file());
        if (before != null && before.askedAt > image.askedAt) {
            return;
        }
        if (image.failure != null) {
            findings.accept(image.failure);
        } else if (image.texture != null) {
            newestGood.put(image.key.file(), image);
            if (before != null && before.users == 0) {
                free(before);
            }
            if (image.key.source() instanceof ImageSource.OnDisk disk) {
                readable.accept(disk.file());
            }
        }
    }

    public void release(Image image) {
        if (--image.users > 0) {
            return;
        }
        if (image.equals(newestGood.get(image.key.file()))) {
            idleOldestFirst.add(image);
            idleBytes += image.bytes;
        } else {
            free(image);
        }
    }

    private void free(Image image) {
        image.abandoned = true;
        images.remove(image.key);
        newestGood.remove(image.key.file(), image);
        if (idleOldestFirst.remove(image)) {
            idleBytes -= image.bytes;
        }
        if (image.texture != null) {
            image.texture.close();
        }
        releaseLastGood(image);
    }

    private void releaseLastGood(Image image) {
        Image lastGood = image.lastGood;
        image.lastGood = null;
        if (lastGood != null) {
            release(lastGood);
        }
    }

    /** Frees the images that have gone unused the longest, until the rest fit their budget. */
    public void trim() {
        while (idleBytes > IDLE_BYTES) {
            free(idleOldestFirst.iterator().next());
        }
    }

    public void uploadDecoded() {
        for (Decoder.Result result = decoder.poll(); result != null; result = decoder.poll()) {
            try (MipChain texels = result.texels()) {
                Image image = result.image();
                if (image.abandoned) {
                    continue;
                }
                image.failure = result.failure();
                if (texels != null) {
                    image.texture = texels.upload(counters);
                    image.bytes = texels.bytes();
                    counters.textureUploads.increment();
                    releaseLastGood(image);
                }
                announce(image);
            }
        }
    }

    /** The textures themselves go with the context. */
    @Override
    public void close() {
        decoder.close();
    }
}
