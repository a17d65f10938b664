package patina.render;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Queue;
import patina.model.image.Png;

/** A finished picture in sRGB. */
public final class Frame {
    private final int width;
    private final int height;
    private final int[] argb;

    private final Queue<int[]> spares;

    Frame(int width, int height, int[] argb, Queue<int[]> spares) {
        this.spares = spares;
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /**
     * Lets a later frame have this one's pixels, which saves making 8 MB of garbage for each at 1080p. At most once, on
     * any thread, and the frame is of no use afterwards.
     */
    public void recycle() {
        spares.offer(argb);
    }

    /** Premultiplied, top row first. Not a copy, and the renderer leaves it alone until {@link #recycle}. */
    public int[] argb() {
        return argb;
    }

    /** Premultiplied ARGB, counted from the top left. */
    public int pixel(int x, int y) {
        return argb[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    public byte[] toPng() {
        ByteBuffer rgba = ByteBuffer.allocate(4 * argb.length);
        for (int pixel : argb) {
            int alpha = pixel >>> 24;
            for (int shift = 16; shift >= 0; shift -= 8) {
                rgba.put(straight((pixel >> shift) & 0xff, alpha));
            }
            rgba.put((byte) alpha);
        }
        return Png.encode(width, height, 4, rgba.array());
    }

    private static byte straight(int premultiplied, int alpha) {
        return (byte) (alpha == 0 ? 0 : Math.min(255, (premultiplied * 255 + alpha / 2) / alpha));
    }
}
