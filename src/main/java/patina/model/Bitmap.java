package patina.model;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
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

    private record Header(ImageFormat format, int width, int height) {
        long texels() {
            return (long) width * height;
        }
    }

    private Bitmap(Header header, byte[] rgba, float @Nullable [] linear) {
        this.width = header.width();
        this.height = header.height();
        this.rgba = rgba;
        this.linear = linear;
    }

    /** Reads PNG, JPEG, TGA and HDR, whatever the file is called. May wait on the disk. */
    public static Bitmap decode(ImageSource source) throws FindingException {
        byte[] bytes = source.read();
        Place place = Place.inFile(source.file());
        ByteBuffer encoded = copy(bytes);
        try {
            Header header = header(bytes, encoded, place);
            boolean hdr = header.format() == ImageFormat.HDR;
            Memory.require(header.texels() * (hdr ? 4 + 4 * Float.BYTES : 4), place);
            return Memory.guarded(
                    place, () -> hdr ? decodeHdr(header, bytes, encoded, place) : decodeBytes(header, encoded, place));
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    /** Refuses what {@link #decode} would refuse for its format, its size or a missing end, without decoding. */
    public static void checkHeader(ImageSource source) throws FindingException {
        byte[] bytes = source.read();
        ByteBuffer encoded = copy(bytes);
        try {
            header(bytes, encoded, Place.inFile(source.file()));
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    /** The brightness of each texel at 16 bits, top row first. A PNG keeps all the bits that it has. */
    static Heightmap decodeHeights(ImageSource source) throws FindingException {
        byte[] bytes = source.read();
        Place place = Place.inFile(source.file());
        ByteBuffer encoded = copy(bytes);
        try {
            Header header = header(bytes, encoded, place);
            Memory.require(header.texels() * Short.BYTES, place);
            ShortBuffer texels = STBImage.stbi_load_16_from_memory(encoded, new int[1], new int[1], new int[1], 1);
            if (texels == null) {
                throw ImageFormat.undecodable(place, STBImage.stbi_failure_reason());
            }
            try {
                short[] heights = Memory.guarded(place, () -> new short[texels.remaining()]);
                texels.get(0, heights);
                return new Heightmap(header.width(), header.height(), heights);
            } finally {
                STBImage.stbi_image_free(texels);
            }
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    private static ByteBuffer copy(byte[] bytes) {
        return MemoryUtil.memAlloc(Math.max(1, bytes.length)).put(bytes).flip();
    }

    private static Header header(byte[] bytes, ByteBuffer encoded, Place place) throws FindingException {
        ImageFormat format = ImageFormat.of(bytes, place);
        int[] width = new int[1];
        int[] height = new int[1];
        if (!STBImage.stbi_info_from_memory(encoded, width, height, new int[1]) || Math.min(width[0], height[0]) < 1) {
            throw ImageFormat.undecodable(place, "its " + format + " header is damaged or of an unusual kind");
        }
        boolean hdr = format == ImageFormat.HDR;
        if (Math.max(width[0], height[0]) > MAX_SIDE || (long) width[0] * height[0] > MAX_TEXELS / (hdr ? 4 : 1)) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    place,
                    "The image is " + width[0] + " x " + height[0] + ". The limit is " + MAX_SIDE
                            + " along a side and the area of " + (hdr ? "4096 x 4096 for HDR" : "8192 x 8192")
                            + ". Scale it down.");
        }
        if (Truncation.isCutShort(format, bytes, width[0], height[0])) {
            throw ImageFormat.undecodable(place, "the file is cut short");
        }
        if (format == ImageFormat.PNG && PngData.overflows(bytes, (long) width[0] * height[0])) {
            throw ImageFormat.undecodable(place, "it holds far more data than its size calls for");
        }
        return new Header(format, width[0], height[0]);
    }

    private static Bitmap decodeBytes(Header header, ByteBuffer encoded, Place place) throws FindingException {
        ByteBuffer texels = STBImage.stbi_load_from_memory(encoded, new int[1], new int[1], new int[1], 4);
        if (texels == null) {
            throw ImageFormat.undecodable(place, STBImage.stbi_failure_reason());
        }
        try {
            byte[] rgba = new byte[texels.remaining()];
            texels.get(0, rgba);
            return new Bitmap(header, rgba, null);
        } finally {
            STBImage.stbi_image_free(texels);
        }
    }

    private static Bitmap decodeHdr(Header header, byte[] bytes, ByteBuffer encoded, Place place)
            throws FindingException {
        OptionalInt plain = Truncation.plainHdrStart(bytes, header.width());
        float[] linear = plain.isPresent() ? plainHdr(header, bytes, plain.getAsInt()) : packedHdr(encoded, place);
        byte[] rgba = new byte[linear.length];
        for (int i = 0; i < rgba.length; i++) {
            // Alpha is always 1, which encodes to itself.
            rgba[i] = (byte) (linear[i] >= 1 ? 255 : Math.round(255 * LinearColor.encode(linear[i])));
        }
        return new Bitmap(header, rgba, linear);
    }

    /** For such a file, LWJGL's stb leaves every other row unset. A texel is three mantissas and their exponent. */
    private static float[] plainHdr(Header header, byte[] bytes, int start) {
        float[] linear = new float[4 * header.width() * header.height()];
        for (int i = 0; i < linear.length; i++) {
            int exponent = Byte.toUnsignedInt(bytes[start + (i | 3)]);
            float mantissa = exponent == 0 ? 0 : Byte.toUnsignedInt(bytes[start + i]) / 256f;
            linear[i] = i % 4 == 3 ? 1 : Math.scalb(mantissa, exponent - 128);
        }
        return linear;
    }

    private static float[] packedHdr(ByteBuffer encoded, Place place) throws FindingException {
        FloatBuffer texels = STBImage.stbi_loadf_from_memory(encoded, new int[1], new int[1], new int[1], 4);
        if (texels == null) {
            throw ImageFormat.undecodable(place, STBImage.stbi_failure_reason());
        }
        try {
            float[] linear = new float[texels.remaining()];
            texels.get(0, linear);
            return linear;
        } finally {
            STBImage.stbi_image_free(texels);
        }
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
