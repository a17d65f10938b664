package patina.render.texture;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import patina.finding.Finding;
import patina.material.ResolvedTexture;
import patina.render.gl.Counters;
import patina.render.gl.Driver;

/** The images that any view uses, counted by user. Render thread. */
public final class TextureCache implements AutoCloseable {
    /** Images that nothing uses stay up to this size, so that a material dragged back and forth is not read again. */
    private static final long IDLE_BYTES = 128L << 20;

    private final Map<Image.Key, Image> images = new HashMap<>();
    private final Set<Image> idleOldestFirst = new LinkedHashSet<>();
    private final Decoder decoder;
    private final Counters counters;
    private final Consumer<Finding> findings;
    private long idleBytes;

    /** {@code onDecoded} runs on a background thread whenever there is something for {@link #uploadDecoded}. */
    public TextureCache(Driver driver, Counters counters, Consumer<Finding> findings, Runnable onDecoded) {
        this.decoder = new Decoder(driver.maxTextureSide(), onDecoded);
        this.counters = counters;
        this.findings = findings;
    }

    /** Returns at once; the image may still be loading. Each call is paired with a {@link #release}. */
    public Image acquire(ResolvedTexture texture) {
        Image image = images.computeIfAbsent(new Image.Key(texture.image(), texture.srgb()), key -> {
            Image created = new Image(key);
            decoder.request(created);
            return created;
        });
        image.users++;
        if (idleOldestFirst.remove(image)) {
            idleBytes -= image.bytes;
        }
        return image;
    }

    public void release(Image image) {
        if (--image.users > 0) {
            return;
        }
        if (image.texture == null) {
            image.abandoned = true;
            images.remove(image.key);
        } else {
            idleOldestFirst.add(image);
            idleBytes += image.bytes;
        }
    }

    /** Frees the images that have gone unused the longest, until the rest fit their budget. */
    public void trim() {
        for (Iterator<Image> oldest = idleOldestFirst.iterator(); idleBytes > IDLE_BYTES; ) {
            Image image = oldest.next();
            oldest.remove();
            idleBytes -= image.bytes;
            images.remove(image.key);
            Objects.requireNonNull(image.texture).close();
        }
    }

    public void uploadDecoded() {
        for (Decoder.Result result = decoder.poll(); result != null; result = decoder.poll()) {
            try (MipChain texels = result.texels()) {
                Image image = result.image();
                if (image.abandoned) {
                    continue;
                }
                if (texels == null) {
                    image.broken = true;
                    findings.accept(Objects.requireNonNull(result.failure()));
                } else {
                    image.texture = texels.upload(counters);
                    image.bytes = texels.bytes();
                    counters.textureUploads.increment();
                }
            }
        }
    }

    /** The textures themselves go with the context. */
    @Override
    public void close() {
        decoder.close();
    }
}
