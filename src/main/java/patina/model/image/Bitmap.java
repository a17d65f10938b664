package patina.model.image;

import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.material.ImageSource;
import patina.material.LinearColor;

/** A decoded image: RGBA with straight alpha, top row first. */
public final class Bitmap {
    /** Texels along either side. */
    public static final int MAX_SIDE = 16_384;

    /** 8192 by 8192, which decodes to 256 MiB. An HDR texel is four times as large, so it may have a quarter. */
    public static final long MAX_TEXELS = 1L << 26;

    private final int width;
    private final int height;
    private final byte[] rgba;
    private final float @Nullable [] linear;

    Bitmap(int width, int height, byte[] rgba) {
        this(width, height, rgba, null);
    }

    Bitmap(int width, int height, float[] linear) {
        this(width, height, srgbOf(linear), linear);
    }

    private Bitmap(int width, int height, byte[] rgba, float @Nullable [] linear) {
        this.width = width;
        this.height = height;
        this.rgba = rgba;
        this.linear = linear;
    }

    /** Reads PNG, JPEG, TGA and HDR, whatever the file is called. May wait on the disk. */
    public static Bitmap decode(ImageSource source) throws FindingException {
        try (EncodedImage image = EncodedImage.open(source)) {
            return image.bitmap();
        }
    }

    /** Refuses what {@link #decode} would refuse for its format, its size or a missing end, without decoding. */
    public static void checkHeader(ImageSource source) throws FindingException {
        EncodedImage.open(source).close();
    }

    private static byte[] srgbOf(float[] linear) {
        byte[] rgba = new byte[linear.length];
        for (int i = 0; i < rgba.length; i++) {
            // Alpha is always 1, which encodes to itself.
            rgba[i] = (byte) (linear[i] >= 1 ? 255 : Math.round(255 * LinearColor.encode(linear[i])));
        }
        return rgba;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Eight bits a channel; for an HDR image, its values up to 1 as sRGB. Not a copy; nobody writes to it. */
    public byte[] rgba() {
        return rgba;
    }

    /** The values of an HDR image, which may exceed 1, and null for any other. Not a copy; nobody writes to it. */
    public float @Nullable [] linear() {
        return linear;
    }
}
