package patina.interchange.gltf;

import java.nio.file.Path;
import java.util.Locale;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;

/** The limits of one model, and the memory that reading it has claimed so far. */
final class GltfLimits {
    static final int JSON_DEPTH = 200;
    static final int JSON_TOKENS = 2_000_000;
    static final int SIDE_FILES = 4_096;
    static final int NODES = 100_000;
    static final int NODE_DEPTH = 1_000;
    static final int DRAWS = 50_000;
    static final int PRIMITIVE_VERTICES = 10_000_000;
    static final int SCENE_TRIANGLES = 50_000_000;
    static final int MORPH_OFFSETS = 200_000_000;
    static final int CLIPS = 10_000;
    private static final long MEMORY = 2L << 30;

    private final Place place;
    private final long allowedBytes = Math.min(MEMORY, Runtime.getRuntime().maxMemory() / 2);
    private long claimedBytes;

    GltfLimits(Place place) {
        this.place = place;
    }

    /** {@code things} is a plural such as "nodes". */
    void check(long count, int limit, String things) throws FindingException {
        if (count > limit) {
            throw exceeded(limit, things);
        }
    }

    FindingException exceeded(int limit, String things) {
        return new FindingException(
                Code.LIMIT_EXCEEDED,
                place,
                String.format(
                        Locale.ROOT,
                        "The model is past the limit of %,d %s. Simplify it, or split it into several files.",
                        limit,
                        things));
    }

    /** Called before each allocation whose size the file decides. Since nothing is given back, it bounds time too. */
    void claim(long bytes) throws FindingException {
        claimedBytes += bytes;
        if (claimedBytes > allowedBytes) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    place,
                    "The model needs more than " + (allowedBytes >> 20) + " MiB of memory, the limit for one model. "
                            + "Simplify it, or split it into several files"
                            + (allowedBytes < MEMORY ? ", or give Java a larger heap (-Xmx)." : "."));
        }
        // Other models are in memory too.
        Memory.require(bytes, place);
    }

    byte[] read(Path file, String name) throws FindingException {
        long size = file.toFile().length();
        // A larger file is refused unread, in words that name its size.
        if (size <= Disk.MAX_FILE_SIZE) {
            claim(size);
        }
        return Disk.read(file, name);
    }
}
