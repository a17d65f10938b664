package patina.interchange.quake;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.stb.STBEasyFont;
import org.lwjgl.system.MemoryUtil;
import patina.asset.AssetRef;
import patina.asset.Digest;
import patina.material.LinearColor;
import patina.material.Material;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;
import patina.model.image.Bitmap;
import patina.model.image.Png;

/** The images that an import makes, and the materials that show them. */
public final class MapImages {
    /** Texels. Twice a placeholder's size in a map, so that its label is sharp. */
    private static final int SIDE = 2 * MapTexture.USUAL_SIDE;

    private static final int MARGIN = 6;
    private static final int LINE_HEIGHT = 11;
    private static final int LONGEST_LABEL = 120;

    /** What Quake and Half-Life paint into the holes of an image that has no alpha. */
    private static final Set<Integer> KEY_COLORS = Set.of(0x9F5B53, 0x0000FF);

    private MapImages() {}

    /** Matte, as the textures have their highlights painted in. Lamps and liquids give off their own picture, and a skip texture is all hole. */
    public static Material material(String name, AssetRef image, boolean glows) {
        boolean liquid = TextureNames.isLiquid(name);
        Map<String, ParamValue> params = new LinkedHashMap<>();
        Map<String, AssetRef> textures = new LinkedHashMap<>();
        textures.put(Standard.BASE_COLOR, image);
        params.put(Standard.ROUGHNESS, ParamValue.of(liquid ? 0.3 : 0.8));
        params.put(Standard.REFLECTANCE, ParamValue.of(liquid ? 0.05 : 0.1));
        if (glows || liquid || TextureNames.isLamp(name) || TextureNames.isSky(name) || name.startsWith("+")) {
            params.put(Standard.EMISSIVE, ParamValue.of(1, 1, 1, 1));
            params.put(Standard.EMISSIVE_STRENGTH, ParamValue.of(glows || TextureNames.isLamp(name) ? 0.6 : 0.25));
            textures.put(Standard.EMISSIVE, image);
        }
        boolean undrawn = TextureNames.isUndrawn(name);
        if (undrawn) {
            params.put(Standard.BASE_COLOR, ParamValue.of(1, 1, 1, 0));
        }
        RenderState.Alpha alpha =
                undrawn || TextureNames.isCutout(name) ? RenderState.Alpha.CUTOUT : RenderState.Alpha.OPAQUE;
        return new Material(null, new RenderState(alpha, RenderState.DEFAULT.cutoff(), false), params, textures);
    }

    /** Of the texels that are no holes. */
    public static LinearColor average(Bitmap image) {
        byte[] rgba = image.rgba();
        double[] sum = new double[4];
        int stride = 4 * ((rgba.length >> 14) | 1);
        for (int at = 0; at < rgba.length; at += stride) {
            for (int channel = 0; channel < 4 && rgba[at + 3] != 0; channel++) {
                sum[channel] += channel == 3 ? 1 : LinearColor.decode((rgba[at + channel] & 0xFF) / 255.0);
            }
        }
        double count = Math.max(1, sum[3]);
        return new LinearColor(sum[0] / count, sum[1] / count, sum[2] / count);
    }

    /** A PNG with holes where an opaque image has a key colour; empty when there is nothing to change. */
    public static Optional<byte[]> keyedOut(Bitmap image) {
        int[] texels = new int[image.width() * image.height()];
        ByteBuffer.wrap(image.rgba()).asIntBuffer().get(texels);
        if (Arrays.stream(texels).anyMatch(texel -> (texel & 0xFF) != 0xFF)
                || Arrays.stream(texels).noneMatch(texel -> KEY_COLORS.contains(texel >>> 8))) {
            return Optional.empty();
        }
        Arrays.setAll(texels, i -> KEY_COLORS.contains(texels[i] >>> 8) ? 0 : texels[i]);
        return Optional.of(png(texels, image.width(), image.height()));
    }

    /** A PNG of a chequered tile with the name on it, in a colour that the name decides. A cutout's has holes. */
    public static byte[] placeholder(String name) {
        // The level's sky takes its colour from the sky's image.
        int step = TextureNames.isSky(name)
                ? 152
                : Integer.parseInt(Digest.of(TextureNames.folded(name)).substring(0, 2), 16);
        double hue = 2 * Math.PI * step / 256;
        int[] texels = new int[SIDE * SIDE];
        for (int i = 0; i < texels.length; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            boolean odd = (x / 32 + y / 32) % 2 == 1;
            boolean hole = odd && y >= SIDE / 2 && TextureNames.isCutout(name);
            texels[i] = x == 0 || y == 0 ? tint(hue, 120) : hole ? 0 : tint(hue, odd ? 74 : 84);
        }
        // The font has ASCII only.
        String label = name.substring(0, Math.min(name.length(), LONGEST_LABEL)).replaceAll("[^ -~]", "?");
        int scale = lines(label, 2).size() <= 2 ? 2 : 1;
        List<String> lines = lines(label, scale);
        for (int line = 0; line < lines.size(); line++) {
            print(texels, lines.get(line), MARGIN + line * LINE_HEIGHT * scale, scale);
        }
        return png(texels, SIDE, SIDE);
    }

    private static int tint(double hue, double level) {
        int texel = 0;
        for (int channel = 0; channel < 3; channel++) {
            texel = texel << 8 | (int) (level * (1 + 0.22 * Math.cos(hue - channel * 2 * Math.PI / 3)));
        }
        return texel << 8 | 0xFF;
    }

    private static List<String> lines(String label, int scale) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= label.length(); end++) {
            if (STBEasyFont.stb_easy_font_width(label.substring(start, end)) * scale > SIDE - 2 * MARGIN) {
                lines.add(label.substring(start, end - 1));
                start = end - 1;
            }
        }
        lines.add(label.substring(start));
        return lines;
    }

    /** The font gives each stroke as four vertices of 16 bytes, of which the first and third are opposite corners. */
    private static void print(int[] texels, String line, int top, int scale) {
        ByteBuffer quads = MemoryUtil.memAlloc(1024 * (line.length() + 1));
        try {
            int count = STBEasyFont.stb_easy_font_print(0, 0, line, null, quads);
            for (int quad = 0; quad < 64 * count; quad += 64) {
                int bottom = Math.min(SIDE, top + scale * (int) quads.getFloat(quad + 36));
                for (int y = top + scale * (int) quads.getFloat(quad + 4); y < bottom; y++) {
                    int row = y * SIDE + MARGIN;
                    Arrays.fill(
                            texels,
                            row + scale * (int) quads.getFloat(quad),
                            row + scale * (int) quads.getFloat(quad + 32),
                            0xD8D8D8FF);
                }
            }
        } finally {
            MemoryUtil.memFree(quads);
        }
    }

    private static byte[] png(int[] texels, int width, int height) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * texels.length);
        rgba.asIntBuffer().put(texels);
        return Png.encode(width, height, 4, rgba.array());
    }
}
