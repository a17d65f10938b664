package patina.asset;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** The identity of an asset, which outlives renames and moves. */
public record AssetId(UUID uuid) {
    private static final Pattern FORM = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    public static AssetId random() {
        return new AssetId(UUID.randomUUID());
    }

    /** The id of a file that stores none. {@code salt} counts up from 0 while the result is taken. */
    public static AssetId derived(String path, int salt) {
        // macOS hands out decomposed names; one form gives every machine the same id.
        String name = "patina:" + Normalizer.normalize(path, Normalizer.Form.NFC) + (salt == 0 ? "" : "#" + salt);
        return new AssetId(UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)));
    }

    public static Optional<AssetId> parse(String text) {
        return Optional.of(text.strip())
                .filter(FORM.asMatchPredicate())
                .map(UUID::fromString)
                .map(AssetId::new);
    }

    @Override
    public String toString() {
        return uuid.toString();
    }
}
