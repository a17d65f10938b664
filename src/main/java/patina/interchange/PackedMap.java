package patina.interchange;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
import patina.material.ImageSource;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Standard;
import patina.model.image.Bitmap;
import patina.model.image.Png;

/**
 * Makes the image that the packed stock shader reads: normal XY in red and green, roughness in blue and metallic in
 * alpha. It is as large as the largest of its sources.
 */
public final class PackedMap {
    private static final int FLAT = 128;
    private static final List<String> SLOTS =
            List.of(Standard.NORMAL, Standard.METALLIC_ROUGHNESS, Standard.ROUGHNESS_MAP, Standard.METALLIC);

    private PackedMap() {}

    /** The maps of a standard material that go into it. */
    public static List<ResolvedTexture> sourcesOf(ResolvedMaterial standard) {
        return mapsOf(standard, SLOTS).toList();
    }

    private static Stream<ResolvedTexture> mapsOf(ResolvedMaterial standard, List<String> slots) {
        return slots.stream()
                .flatMap(slot -> Stream.ofNullable(standard.textures().get(slot)));
    }

    /** A PNG of a standard material that has some source. Its factors are left to the new material. Waits on the disk. */
    public static byte[] of(ResolvedMaterial standard) throws FindingException {
        ResolvedTexture normal = standard.textures().get(Standard.NORMAL);
        List<List<ImageRecipe.Reading>> channels = new ArrayList<>();
        for (int axis = 0; normal != null && axis < 3; axis++) {
            ImageRecipe.Reading reading = ImageRecipe.Reading.of(normal, axis, 1);
            channels.add(List.of(axis == 1 && normal.flipGreen() ? reading.inverted() : reading));
        }
        channels.add(readings(standard, Standard.ROUGHNESS_MAP, Standard.ROUGHNESS_CHANNEL));
        channels.add(readings(standard, Standard.METALLIC, Standard.METALLIC_CHANNEL));
        ImageRecipe recipe = new ImageRecipe(channels, false);
        Map<ImageSource, Bitmap> decoded = new HashMap<>();
        for (ImageSource source : recipe.sources()) {
            decoded.put(source, Bitmap.decode(source));
        }
        return Memory.guarded(
                Place.inFile(recipe.sources().get(0).file()), () -> encode(recipe.texels(decoded), channels.size()));
    }

    private static List<ImageRecipe.Reading> readings(ResolvedMaterial standard, String ownSlot, String channel) {
        return mapsOf(standard, List.of(Standard.METALLIC_ROUGHNESS, ownSlot))
                .map(map -> ImageRecipe.Reading.of(
                        map, (int) standard.param(channel).get(0), 1))
                .toList();
    }

    /** Of texels that end in roughness and metallic, and start with a normal if they have five channels. */
    private static byte[] encode(ImageRecipe.Texels mixed, int channels) {
        byte[] from = mixed.bytes();
        byte[] rgba = new byte[4 * mixed.width() * mixed.height()];
        for (int in = 0, out = 0; out < rgba.length; in += channels, out += 4) {
            rgba[out] = (byte) FLAT;
            rgba[out + 1] = (byte) FLAT;
            if (channels > 2) {
                // The shader works Z out from a length of 1, which not every normal map keeps to.
                double x = signed(from[in]);
                double y = signed(from[in + 1]);
                double z = signed(from[in + 2]);
                double length = Math.sqrt(x * x + y * y + z * z);
                rgba[out] = Png.quantized((float) (0.5 + 0.5 * x / length), false);
                rgba[out + 1] = Png.quantized((float) (0.5 + 0.5 * y / length), false);
            }
            rgba[out + 2] = from[in + channels - 2];
            rgba[out + 3] = from[in + channels - 1];
        }
        return Png.encode(mixed.width(), mixed.height(), 4, rgba);
    }

    private static double signed(byte stored) {
        return Byte.toUnsignedInt(stored) / 127.5 - 1;
    }
}
