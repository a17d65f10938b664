package patina.scene;

import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import patina.asset.Digest;

/** The identity of an actor within its level. Files show it as 16 hexadecimal digits. */
public record ActorId(long bits) {
    private static final SecureRandom RANDOM = new SecureRandom();

    public static ActorId random() {
        return new ActorId(RANDOM.nextLong());
    }

    /** Any text names an actor: what is not 16 hexadecimal digits is hashed. */
    public static ActorId of(String text) {
        boolean hexadecimal = text.length() == 16;
        for (int i = 0; hexadecimal && i < 16; i++) {
            hexadecimal = HexFormat.isHexDigit(text.charAt(i));
        }
        return new ActorId(HexFormat.fromHexDigitsToLong(hexadecimal ? text : Digest.of(text), 0, 16));
    }

    // Written out, since a record's own are slow until they are optimised, and opening a level calls them by the
    // million.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ActorId that && bits == that.bits;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bits);
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(bits);
    }
}
