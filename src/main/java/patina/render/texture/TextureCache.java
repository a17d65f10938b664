package patina.render.texture;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.material.ImageSource;
import patina.material.ResolvedTexture;
import patina.render.gl.Counters;
import patina.render.gl.Driver;

/** The images that any view uses, counted by user. Render thread. */
public final class TextureCache implements AutoCloseable {
    /** Images that nothing uses stay up to this size, so that a material dragged back and forth is not read again. */
    private static final long IDLE_BYTES = 128L << 20;

    private static final int ANY_SIDE = 1 << 16;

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
    /** Bytes for all images together. */
    private long budget = Long.getLong("patina.imageBudgetMiB", 1024) << 20;
    /** The longest side, a power of two, at which the images in use fit the budget. */
    private int maxSide = ANY_SIDE;

    private boolean useChanged;
    private long regrowths;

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
        useChanged |= image.users == 0;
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
        useChanged = true;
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
            counters.imageBytes.add(-image.bytes);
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

    /** Counts the times that an image which had been loaded has begun to load again. */
    public long regrowths() {
        return regrowths;
    }

    /** Gives the budget that there was. */
    public long limitTo(long bytes) {
        long before = budget;
        budget = bytes;
        useChanged = true;
        trim();
        return before;
    }

    /** Fits the images in use to the budget, and frees those unused the longest until the rest fit as well. */
    public void trim() {
        if (useChanged) {
            useChanged = false;
            chooseMaxSide();
            images.values().stream().filter(image -> image.users > 0).forEach(this::resize);
        }
        while (!idleOldestFirst.isEmpty() && (idleBytes > IDLE_BYTES || counters.imageBytes.sum() > budget)) {
            free(idleOldestFirst.iterator().next());
        }
    }

    private void chooseMaxSide() {
        int before = maxSide;
        maxSide = ANY_SIDE;
        while (maxSide > 1 && bytesInUse() > budget) {
            maxSide /= 2;
        }
        if (maxSide < before) {
            findings.accept(Finding.warning(
                    Code.LIMIT_EXCEEDED,
                    Place.NOWHERE,
                    "The images in use need more than " + (budget >> 20) + " MiB, so the largest are shown at a lower"
                            + " resolution. Use fewer or smaller ones."));
        }
    }

    private long bytesInUse() {
        long bytes = 0;
        for (Image image : images.values()) {
            bytes += image.users > 0 ? image.fullSize.within(maxSide).bytes() : 0;
        }
        return bytes;
    }

    /** Levels are dropped at once, and come back by way of the decoder. */
    private void resize(Image image) {
        ImageSize wanted = image.fullSize.within(maxSide);
        if (image.texture != null && wanted.bytes() < image.bytes) {
            try (MipChain texels = MipChain.readBack(image.texture, image.size, wanted, image.key.srgb())) {
                upload(image, texels, wanted);
            }
        } else if (image.texture != null && wanted.bytes() > image.bytes && !image.regrowing) {
            image.regrowing = true;
            regrowths++;
            decoder.request(image);
        }
    }

    private void upload(Image image, MipChain texels, ImageSize size) {
        if (image.texture != null) {
            image.texture.close();
        }
        image.texture = texels.upload(size, counters);
        idleBytes += idleOldestFirst.contains(image) ? size.bytes() - image.bytes : 0;
        counters.imageBytes.add(size.bytes() - image.bytes);
        counters.textureUploads.increment();
        image.size = size;
        image.bytes = size.bytes();
    }

    public void uploadDecoded() {
        for (Decoder.Result result = decoder.poll(); result != null; result = decoder.poll()) {
            try (MipChain texels = result.texels()) {
                Image image = result.image();
                if (image.abandoned) {
                    continue;
                }
                if (texels != null) {
                    admit(image, texels);
                } else if (image.regrowing) {
                    // The file has gone bad since, and this is the best of it that there is.
                    image.fullSize = image.size;
                } else {
                    image.failure = result.failure();
                }
                image.regrowing = false;
                announce(image);
            }
        }
        trim();
    }

    private void admit(Image image, MipChain texels) {
        image.fullSize = texels.size();
        releaseLastGood(image);
        if (maxSide < ANY_SIDE || counters.imageBytes.sum() + image.fullSize.bytes() > budget) {
            useChanged = true;
            trim();
        }
        if (!image.abandoned) {
            upload(image, texels, image.fullSize.within(maxSide));
        }
    }

    /** The textures themselves go with the context. */
    @Override
    public void close() {
        decoder.close();
    }
}
