package patina.interchange.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.TextEncoding;
import patina.interchange.GltfSpec;

/** The JSON of a glTF file as UTF-8, and the binary chunk of a GLB. The content tells which it is, not the name. */
final class GltfContainer {
    /** While a long string is parsed it exists as bytes, as UTF-16 pieces, in a builder and as the result. */
    private static final int JSON_COPIES = 5;

    private final byte[] bytes;
    private final byte[] json;
    /** What follows the JSON chunk; null for a text file. */
    private final @Nullable ByteBuffer laterChunks;

    private final @Nullable ByteBuffer binary;

    private GltfContainer(byte[] bytes, byte[] json, @Nullable ByteBuffer laterChunks, @Nullable ByteBuffer binary) {
        this.bytes = bytes;
        this.json = json;
        this.laterChunks = laterChunks;
        this.binary = binary;
    }

    static GltfContainer open(Path path, String name, GltfLimits limits) throws FindingException {
        byte[] bytes = limits.read(path, name);
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < 4 || file.getInt(0) != GltfSpec.GLB_MAGIC) {
            return new GltfContainer(bytes, utf8(file, name, limits), null, null);
        }
        Place place = Place.inFile(name);
        if (bytes.length < GltfSpec.HEADER_SIZE) {
            throw damaged(place, "ends inside its header");
        }
        if (file.getInt(4) != 2) {
            throw otherVersion(place, Integer.toUnsignedString(file.getInt(4)));
        }
        long length = Integer.toUnsignedLong(file.getInt(8));
        if (length > bytes.length || length < GltfSpec.HEADER_SIZE) {
            throw damaged(place, "has " + bytes.length + " bytes, and its header says " + length);
        }
        file.limit((int) length).position(GltfSpec.HEADER_SIZE);
        if (!startsChunk(file, GltfSpec.JSON_CHUNK)) {
            throw damaged(place, "does not start with a JSON chunk");
        }
        byte[] json = utf8(chunk(file, place), name, limits);
        ByteBuffer laterChunks = file.slice();
        return new GltfContainer(
                bytes, json, laterChunks, startsChunk(file, GltfSpec.BINARY_CHUNK) ? chunk(file, place) : null);
    }

    private static boolean startsChunk(ByteBuffer file, int type) {
        return file.remaining() >= GltfSpec.CHUNK_HEADER_SIZE && file.getInt(file.position() + 4) == type;
    }

    private static ByteBuffer chunk(ByteBuffer file, Place place) throws FindingException {
        int length = file.getInt(file.position());
        int start = file.position() + GltfSpec.CHUNK_HEADER_SIZE;
        if (length < 0 || length > file.limit() - start) {
            throw damaged(place, "ends inside a chunk");
        }
        file.position(start + length);
        return file.slice(start, length);
    }

    private static byte[] utf8(ByteBuffer text, String name, GltfLimits limits) throws FindingException {
        limits.claim((long) JSON_COPIES * text.remaining());
        byte[] raw = new byte[text.remaining()];
        text.get(raw);
        return switch (TextEncoding.detect(raw)) {
            case UTF_8 -> raw;
            case UTF_8_WITH_BOM -> Arrays.copyOfRange(raw, 3, raw.length);
            default -> SourceText.decode(name, raw).text().getBytes(StandardCharsets.UTF_8);
        };
    }

    private static FindingException damaged(Place place, String fault) {
        return new FindingException(
                Code.INVALID_MODEL,
                place,
                "The file is cut short or damaged: it " + fault + ". Copy or export the model again.");
    }

    static FindingException otherVersion(Place place, String version) {
        return new FindingException(
                Code.UNSUPPORTED_FORMAT,
                place,
                "The file is glTF version " + version + ", and Patina reads 2.0. Export the model as glTF 2.0.");
    }

    byte[] bytes() {
        return bytes;
    }

    byte[] json() {
        return json;
    }

    @Nullable
    ByteBuffer binary() {
        return binary;
    }

    /** The whole file with other JSON. */
    byte[] withJson(byte[] edited) {
        if (laterChunks == null) {
            return edited;
        }
        int padding = -edited.length & 3;
        int length =
                GltfSpec.HEADER_SIZE + GltfSpec.CHUNK_HEADER_SIZE + edited.length + padding + laterChunks.remaining();
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(GltfSpec.GLB_MAGIC)
                .putInt(2)
                .putInt(length)
                .putInt(edited.length + padding)
                .putInt(GltfSpec.JSON_CHUNK)
                .put(edited)
                .put(" ".repeat(padding).getBytes(StandardCharsets.UTF_8))
                .put(laterChunks.duplicate())
                .array();
    }
}
