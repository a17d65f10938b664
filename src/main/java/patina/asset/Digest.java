package patina.asset;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import patina.finding.SourceText;

/** Names content by its bytes. */
public final class Digest {
    /** Characters from which a text is encoded piece by piece. */
    private static final int LONG_TEXT = 1 << 20;

    private Digest() {}

    /** The first 128 bits of SHA-256 over all the parts, as hexadecimal. */
    public static String of(byte[]... parts) {
        return of(Arrays.stream(parts).map(ByteBuffer::wrap).toList());
    }

    private static String of(Iterable<ByteBuffer> parts) {
        try {
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            parts.forEach(sha::update);
            return HexFormat.of().formatHex(sha.digest(), 0, 16);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java runtime has SHA-256", impossible);
        }
    }

    public static String of(String text) {
        return text.length() < LONG_TEXT
                ? of(text.getBytes(StandardCharsets.UTF_8))
                : of(SourceText.of("", text).pieces());
    }
}
