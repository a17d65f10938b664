package patina.ui.widget;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import patina.asset.CacheFolder;

/** The thumbnails that a project keeps on disk. Confined to the thread that makes them. */
final class ThumbnailCache {
    /** Bytes: about 10,000 pictures. */
    private static final long BUDGET = 256L << 20;

    private static final int WRITES_BETWEEN_TRIMS = 1000;

    private final CacheFolder folder;
    private int writes;

    ThumbnailCache(Path project) {
        folder = new CacheFolder(project, "thumbnails");
    }

    Optional<Pixels> read(String key) {
        return folder.read(key).map(ThumbnailCache::decode);
    }

    void write(String key, Pixels picture) {
        if (writes++ % WRITES_BETWEEN_TRIMS == 0) {
            folder.trim(BUDGET);
        }
        folder.write(key, encode(picture));
    }

    /** Not PNG, which would round premultiplied colours on the way there and back. */
    private static byte[] encode(Pixels picture) {
        ByteBuffer pixels = ByteBuffer.allocate(Integer.BYTES * picture.argb().length);
        pixels.asIntBuffer().put(picture.argb());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes))) {
            out.writeInt(picture.width());
            out.writeInt(picture.height());
            out.write(pixels.array());
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return bytes.toByteArray();
    }

    private static Pixels decode(byte[] checked) {
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(checked)))) {
            int width = in.readInt();
            int height = in.readInt();
            int[] argb = new int[width * height];
            ByteBuffer.wrap(in.readAllBytes()).asIntBuffer().get(argb);
            return new Pixels(width, height, argb);
        } catch (IOException impossibleAfterTheChecksum) {
            throw new UncheckedIOException(impossibleAfterTheChecksum);
        }
    }
}
