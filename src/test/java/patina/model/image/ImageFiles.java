package patina.model.image;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;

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

    /** Each row starts with its filter. A palette is (1, 2, 3) at an alpha of 128, and then (160, 176, 192). */
    public static byte[] png(int width, int height, int bits, int colorType, byte[] rows) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(bytes(0x89, 'P', 'N', 'G', 13, 10, 26, 10));
        file.writeBytes(chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(bytes(bits, colorType))
                        .array()));
        if (colorType == 3) {
            file.writeBytes(chunk("PLTE", bytes(1, 2, 3, 160, 176, 192)));
            file.writeBytes(chunk("tRNS", bytes(128)));
        }
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(rows))) {
            file.writeBytes(chunk("IDAT", packed.readAllBytes()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        file.writeBytes(chunk("IEND", bytes()));
        return file.toByteArray();
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) checksum.getValue()).array();
    }

    private static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }
}
