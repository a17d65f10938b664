package patina.probe;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.material.ImageSource;
import patina.material.LinearColor;
import patina.material.ResolvedTexture;
import patina.model.image.Bitmap;
import patina.render.DrawPlan;

/** Reads the images of one probe, each once and only so many. Waits on the disk. */
final class Images {
    static final int MAX_IMAGES = 64;

    /**
     * What an image is on the GPU.
     *
     * @param brightness the mean of each texel's brightest channel, in linear light
     */
    record Facts(String format, int width, int height, double leastAlpha, double mostAlpha, double brightness) {
        boolean srgb() {
            return format.startsWith("SRGB");
        }
    }

    /** Both are null for an image past the limit. */
    record Reading(@Nullable Facts facts, @Nullable String failure) {}

    private record Key(ImageSource image, boolean srgb) {}

    private final Map<Key, Reading> read = new HashMap<>();

    Reading of(ResolvedTexture texture) {
        Key key = new Key(texture.image(), texture.srgb());
        return read.size() < MAX_IMAGES
                ? read.computeIfAbsent(key, unseen -> read(texture))
                : read.getOrDefault(key, new Reading(null, null));
    }

    private static Reading read(ResolvedTexture texture) {
        try {
            Bitmap bitmap = Bitmap.decode(texture.image());
            byte[] rgba = bitmap.rgba();
            int least = 255;
            int most = 0;
            long[] counts = new long[256];
            for (int at = 0; at < rgba.length; at += 4) {
                least = Math.min(least, rgba[at + 3] & 0xff);
                most = Math.max(most, rgba[at + 3] & 0xff);
                counts[Math.max(rgba[at] & 0xff, Math.max(rgba[at + 1] & 0xff, rgba[at + 2] & 0xff))]++;
            }
            boolean encoded = texture.srgb() || bitmap.linear() != null;
            double sum = IntStream.range(0, 256)
                    .mapToDouble(level -> counts[level] * (encoded ? LinearColor.decode(level / 255.0) : level / 255.0))
                    .sum();
            String format = DrawPlan.formatOf(bitmap, texture);
            return new Reading(
                    new Facts(
                            format,
                            bitmap.width(),
                            bitmap.height(),
                            least / 255.0,
                            most / 255.0,
                            4 * sum / rgba.length),
                    null);
        } catch (FindingException unreadable) {
            return new Reading(null, unreadable.finding().message());
        }
    }
}
