package patina.model;

import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.material.ImageSource;

/** A decoded image: 8-bit RGBA, straight alpha, top row first. */
public final class Bitmap {
    /** Texels along either side. */
    public static final int MAX_SIDE = 16_384;
    /** 8192 by 8192, which decodes to 256 MiB. */
    public static final long MAX_TEXELS = 1L << 26;

    private final int width;
    private final int height;
    private final byte[] rgba;

    private Bitmap(int width, int height, byte[] rgba) {
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    /** Reads PNG, JPEG, TGA and HDR. May wait on the disk. */
    public static Bitmap decode(ImageSource source) throws FindingException {
        byte[] bytes = source.read();
        ByteBuffer encoded = MemoryUtil.memAlloc(Math.max(1, bytes.length));
        try {
            return decode(encoded.put(bytes).flip(), Place.inFile(source.file()));
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    /** Refuses what {@link #decode} would refuse for its format or size, without the cost of decoding. */
    public static void checkHeader(ImageSource source) throws FindingException {
        byte[] bytes = source.read();
        ByteBuffer encoded = MemoryUtil.memAlloc(Math.max(1, bytes.length));
        try {
            checkHeader(encoded.put(bytes).flip(), Place.inFile(source.file()));
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    private static void checkHeader(ByteBuffer encoded, Place place) throws FindingException {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        if (!STBImage.stbi_info_from_memory(encoded, width, height, channels)) {
            throw undecodable(place);
        }
        if (Math.max(width[0], height[0]) > MAX_SIDE || (long) width[0] * height[0] > MAX_TEXELS) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    place,
                    "The image is " + width[0] + " x " + height[0] + ". The limit is " + MAX_SIDE
                            + " along a side and the area of 8192 x 8192. Scale it down.");
        }
    }

    private static Bitmap decode(ByteBuffer encoded, Place place) throws FindingException {
        checkHeader(encoded, place);
        int[] width = new int[1];
        int[] height = new int[1];
        ByteBuffer texels = STBImage.stbi_load_from_memory(encoded, width, height, new int[1], 4);
        if (texels == null) {
            throw undecodable(place);
        }
        try {
            byte[] rgba = new byte[texels.remaining()];
            texels.get(0, rgba);
            return new Bitmap(width[0], height[0], rgba);
        } finally {
            STBImage.stbi_image_free(texels);
        }
    }

    private static FindingException undecodable(Place place) {
        return new FindingException(
                Code.INVALID_IMAGE,
                place,
                "The image cannot be decoded (" + STBImage.stbi_failure_reason()
                        + "). Export it again as PNG, JPEG, TGA or HDR.");
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Not a copy; nobody writes to it. */
    public byte[] rgba() {
        return rgba;
    }
}
