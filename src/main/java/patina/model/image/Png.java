package patina.model.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;
import patina.material.LinearColor;

/** Encodes images. Any thread. */
public final class Png {
    /** Steps fine enough that the darkest codes of sRGB, which are the closest together, each get several. */
    private static final int LINEAR_STEPS = 1 << 16;

    private static final byte[] SRGB_OF_STEP = new byte[LINEAR_STEPS + 1];

    static {
        for (int step = 0; step <= LINEAR_STEPS; step++) {
            SRGB_OF_STEP[step] = (byte) Math.round(255 * LinearColor.encode((double) step / LINEAR_STEPS));
        }
    }

    private Png() {}

    /** The byte that stands for a linear value, which is kept within 0 and 1. */
    public static byte quantized(float linear, boolean srgb) {
        float kept = linear > 0 ? Math.min(linear, 1) : 0;
        return srgb ? SRGB_OF_STEP[Math.round(kept * LINEAR_STEPS)] : (byte) Math.round(kept * 255);
    }

    /** {@code texels} has RGB or RGBA with straight alpha, top row first. */
    public static byte[] encode(int width, int height, int channels, byte[] texels) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer copy = MemoryUtil.memAlloc(texels.length).put(0, texels);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            png.writeBytes(part);
        })) {
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, channels, copy, 0)) {
                throw new IllegalStateException("No memory to encode a PNG of " + width + " x " + height);
            }
            return png.toByteArray();
        } finally {
            MemoryUtil.memFree(copy);
        }
    }
}
