package patina.model;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Writes the image formats that Java cannot. */
public final class ImageFiles {
    private ImageFiles() {}

    /** A Radiance file of one colour, each channel being its mantissa over 256, times 2 to the exponent. */
    public static byte[] hdr(int side, boolean packed, int red, int green, int blue, int exponent) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + side + " +X " + side + "\n")
                .getBytes(StandardCharsets.US_ASCII));
        int run = 128 + side;
        for (int i = 0; i < (packed ? side : side * side); i++) {
            file.writeBytes(
                    packed
                            ? bytes(2, 2, 0, side, run, red, run, green, run, blue, run, 128 + exponent)
                            : bytes(red, green, blue, 128 + exponent));
        }
        return file.toByteArray();
    }

    /** 16 by 16 texels of (10, 20, 30). */
    static byte[] tga(boolean packed) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(bytes(0, 0, packed ? 10 : 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 16, 0, 24, 0));
        for (int i = 0; i < (packed ? 16 : 256); i++) {
            file.writeBytes(packed ? bytes(128 + 13, 30, 20, 10, 1, 30, 20, 10, 30, 20, 10) : bytes(30, 20, 10));
        }
        return file.toByteArray();
    }

    private static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }
}
