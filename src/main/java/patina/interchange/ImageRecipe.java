package patina.interchange;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import patina.material.ImageSource;
import patina.material.LinearColor;
import patina.material.ResolvedTexture;
import patina.model.image.Bitmap;
import patina.model.image.Png;

/**
 * How an image that glTF can use comes from a material's textures.
 *
 * @param channels red, green, blue and perhaps alpha: each the product of its readings, and 1 without any
 * @param srgb whether glTF decodes the colour channels of this kind of image
 */
public record ImageRecipe(List<List<Reading>> channels, boolean srgb) {
    private static final int ALPHA = 3;

    /** {@code bias + gain * value}, for the linear value of one channel of an image. */
    public record Reading(ImageSource image, boolean srgb, int channel, double gain, double bias) {
        public static Reading of(ResolvedTexture texture, int channel, double gain) {
            return new Reading(texture.image(), texture.srgb() && channel != ALPHA, channel, gain, 0);
        }

        public Reading inverted() {
            return new Reading(image, srgb, channel, -gain, 1 - bias);
        }
    }

    public List<ImageSource> sources() {
        return channels.stream()
                .flatMap(List::stream)
                .map(Reading::image)
                .distinct()
                .toList();
    }

    /** Whether the one source has every channel that is read as it should be. */
    public boolean changesNothing() {
        return sources().size() == 1
                && IntStream.range(0, channels.size())
                        .allMatch(at -> channels.get(at).isEmpty()
                                || channels.get(at)
                                        .equals(List.of(new Reading(sources().get(0), srgb && at != ALPHA, at, 1, 0))));
    }

    /** One byte for each channel of the recipe, top row first. */
    @SuppressWarnings("ArrayRecordComponent") // Handed on once, and never compared.
    record Texels(int width, int height, byte[] bytes) {}

    public byte[] toPng(Map<ImageSource, Bitmap> decoded) {
        Texels texels = texels(decoded);
        return Png.encode(texels.width(), texels.height(), channels.size(), texels.bytes());
    }

    /** As many each way as the largest source has. */
    Texels texels(Map<ImageSource, Bitmap> decoded) {
        int width = decoded.values().stream().mapToInt(Bitmap::width).max().orElseThrow();
        int height = decoded.values().stream().mapToInt(Bitmap::height).max().orElseThrow();
        // Two long and thin sources, one each way, must not make a huge image.
        height = (int) Math.min(height, Bitmap.MAX_TEXELS / width);
        int count = channels.size();
        byte[] texels = new byte[width * height * count];
        float[] row = new float[width];
        for (int channel = 0; channel < count; channel++) {
            List<Plane> planes = channels.get(channel).stream()
                    .map(reading -> Plane.of(reading, Objects.requireNonNull(decoded.get(reading.image()))))
                    .toList();
            for (int y = 0; y < height; y++) {
                Arrays.fill(row, 1);
                for (Plane plane : planes) {
                    plane.multiply(row, (y + 0.5) / height);
                }
                for (int x = 0; x < width; x++) {
                    texels[(y * width + x) * count + channel] = Png.quantized(row[x], srgb && channel != ALPHA);
                }
            }
        }
        return new Texels(width, height, texels);
    }

    /** A reading of a decoded image. */
    private static final class Plane {
        private final Bitmap bitmap;
        private final Reading reading;
        private final float[] valueOfByte = new float[256];

        private Plane(Bitmap bitmap, Reading reading) {
            this.bitmap = bitmap;
            this.reading = reading;
        }

        static Plane of(Reading reading, Bitmap bitmap) {
            Plane plane = new Plane(bitmap, reading);
            for (int stored = 0; stored < plane.valueOfByte.length; stored++) {
                plane.valueOfByte[stored] =
                        (float) (reading.srgb() ? LinearColor.decode(stored / 255.0) : stored / 255.0);
            }
            return plane;
        }

        /** Filters as the GPU does, which for an image of the row's size gives its own texels. */
        void multiply(float[] row, double v) {
            double y = v * bitmap.height() - 0.5;
            int top = (int) Math.floor(y);
            for (int i = 0; i < row.length; i++) {
                double x = (i + 0.5) * bitmap.width() / row.length - 0.5;
                int left = (int) Math.floor(x);
                double upper = at(left, top) + (at(left + 1, top) - at(left, top)) * (x - left);
                double lower = at(left, top + 1) + (at(left + 1, top + 1) - at(left, top + 1)) * (x - left);
                row[i] *= (float) (reading.bias() + reading.gain() * (upper + (lower - upper) * (y - top)));
            }
        }

        private float at(int x, int y) {
            int index = 4 * (Math.floorMod(y, bitmap.height()) * bitmap.width() + Math.floorMod(x, bitmap.width()))
                    + reading.channel();
            float[] linear = bitmap.linear();
            return linear == null ? valueOfByte[bitmap.rgba()[index] & 0xff] : linear[index];
        }
    }
}
