package patina.model.identity;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import patina.asset.Digest;

/** Mints ids such as {@code wheels-3f2a9c}, the same on every machine. */
final class IdMint {
    private static final int SLUG_LENGTH = 24;
    private static final int HASH_LENGTH = 6;

    private final Set<String> taken;
    private final Map<String, Integer> attempts = new HashMap<>();

    IdMint(Collection<String> taken) {
        this.taken = new HashSet<>(taken);
    }

    String slot(DrawIdentity draw) {
        return mint(slug(draw.name(), "slot"), draw.content());
    }

    String texture(TextureRecord.Identity image) {
        return mint("texture:" + slug(image.name(), "image"), image.bytes());
    }

    private String mint(String stem, String content) {
        String id;
        do {
            int attempt = attempts.merge(stem + content, 1, Integer::sum);
            id = stem + "-" + Digest.of(content + "\n" + attempt).substring(0, HASH_LENGTH);
        } while (!taken.add(id));
        return id;
    }

    /** ASCII only, because what counts as a letter elsewhere depends on the Java version. */
    private static String slug(String name, String fallback) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("[\\u0300-\\u036f]", "")
                .replaceAll("[^A-Za-z0-9]+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
        String kept = words.substring(0, Math.min(words.length(), SLUG_LENGTH)).strip();
        return kept.isEmpty() ? fallback : kept.replace(' ', '-');
    }
}
