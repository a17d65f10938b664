package patina.model.image;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.OptionalInt;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
import patina.material.ImageSource;

/** A whole PNG, JPEG, TGA or HDR file of a size that may be decoded. Holds native memory until it is closed. */
public final class EncodedImage implements AutoCloseable {
    private final byte[] bytes;
    private final Place place;
    private final ImageFormat format;
    private final ByteBuffer encoded;
    private final int[] width = new int[1];
    private final int[] height = new int[1];

    private EncodedImage(byte[] bytes, Place place) throws FindingException {
        this.bytes = bytes;
        this.place = place;
        this.format = ImageFormat.of(bytes, place);
        this.encoded = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
    }

    /** Refuses a file for its format, its size or a missing end, without decoding it. May wait on the disk. */
    public static EncodedImage open(ImageSource source) throws FindingException {
        EncodedImage image = new EncodedImage(source.read(), Place.inFile(source.file()));
        try {
            image.readHeader();
            return image;
        } catch (FindingException | RuntimeException refused) {
            image.close();
            throw refused;
        }
    }

    private void readHeader() throws FindingException {
        if (!STBImage.stbi_info_from_memory(encoded, width, height, new int[1]) || Math.min(width(), height()) < 1) {
            throw ImageFormat.undecodable(place, "its " + format + " header is damaged or of an unusual kind");
        }
        if (Math.max(width(), height()) > Bitmap.MAX_SIDE || texels() > Bitmap.MAX_TEXELS / (isHdr() ? 4 : 1)) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    place,
                    "The image is " + width() + " x " + height() + ". The limit is " + Bitmap.MAX_SIDE
                            + " along a side and the area of " + (isHdr() ? "4096 x 4096 for HDR" : "8192 x 8192")
                            + ". Scale it down.");
        }
        if (Truncation.isCutShort(format, bytes, width(), height())) {
            throw ImageFormat.undecodable(place, "the file is cut short");
        }
        if (format == ImageFormat.PNG && PngData.overflows(bytes, texels())) {
            throw ImageFormat.undecodable(place, "it holds far more data than its size calls for");
        }
    }

    public int width() {
        return width[0];
    }

    public int height() {
        return height[0];
    }

    private long texels() {
        return (long) width() * height();
    }

    private boolean isHdr() {
        return format == ImageFormat.HDR;
    }

    Bitmap bitmap() throws FindingException {
        Memory.require(texels() * (isHdr() ? 4 + 4 * Float.BYTES : 4), place);
        return Memory.guarded(
                place, () -> isHdr() ? new Bitmap(width(), height(), linear()) : new Bitmap(width(), height(), rgba()));
    }

    /** The brightness of each texel as 16 unsigned bits, top row first. A PNG keeps all the bits that it has. */
    public short[] greys() throws FindingException {
        Memory.require(texels() * Short.BYTES, place);
        ShortBuffer texels = STBImage.stbi_load_16_from_memory(encoded, new int[1], new int[1], new int[1], 1);
        if (texels == null) {
            throw failure();
        }
        try {
            short[] greys = Memory.guarded(place, () -> new short[texels.remaining()]);
            texels.get(0, greys);
            return greys;
        } finally {
            STBImage.stbi_image_free(texels);
        }
    }

    private byte[] rgba() throws FindingException {
        ByteBuffer texels = STBImage.stbi_load_from_memory(encoded, new int[1], new int[1], new int[1], 4);
        if (texels == null) {
            throw failure();
        }
        try {
            byte[] rgba = new byte[texels.remaining()];
            texels.get(0, rgba);
            return rgba;
        } finally {
            STBImage.stbi_image_free(texels);
        }
    }

    private float[] linear() throws FindingException {
        OptionalInt plain = Truncation.plainHdrStart(bytes, width());
        return plain.isPresent() ? plainHdr(plain.getAsInt()) : packedHdr();
    }

    /** For such a file, LWJGL's stb leaves every other row unset. A texel is three mantissas and their exponent. */
    private float[] plainHdr(int start) {
        float[] linear = new float[4 * width() * height()];
        for (int i = 0; i < linear.length; i++) {
            int exponent = Byte.toUnsignedInt(bytes[start + (i | 3)]);
            float mantissa = exponent == 0 ? 0 : Byte.toUnsignedInt(bytes[start + i]) / 256f;
            linear[i] = i % 4 == 3 ? 1 : Math.scalb(mantissa, exponent - 128);
        }
        return linear;
    }

    private float[] packedHdr() throws FindingException {
        FloatBuffer texels = STBImage.stbi_loadf_from_memory(encoded, new int[1], new int[1], new int[1], 4);
        if (texels == null) {
            throw failure();
        }
        try {
            float[] linear = new float[texels.remaining()];
            texels.get(0, linear);
            return linear;
        } finally {
            STBImage.stbi_image_free(texels);
        }
    }

    private FindingException failure() {
        return ImageFormat.undecodable(place, STBImage.stbi_failure_reason());
    }

    @Override
    public void close() {
        MemoryUtil.memFree(encoded);
    }
}
