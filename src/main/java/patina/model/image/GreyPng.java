package patina.model.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.DoubleBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes square grey PNGs of 16 bits, which stb cannot, and which ImageIO would bring all of AWT along for. */
public final class GreyPng {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;

    private GreyPng() {}

    /** {@code value} gives 0 to 1 for a place, which runs from 0 to below 1 across and down the image. */
    public static byte[] of(int side, DoubleBinaryOperator value) {
        ByteBuffer rows = ByteBuffer.allocate(side * (1 + 2 * side));
        for (int y = 0; y < side; y++) {
            // Each row starts with its filter, which is none.
            rows.put((byte) 0);
            for (int x = 0; x < side; x++) {
                double grey = value.applyAsDouble((double) x / side, (double) y / side);
                rows.putShort((short) Math.round(0xFFFF * Math.max(0, Math.min(1, grey))));
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(ByteBuffer.allocate(8).putLong(SIGNATURE).array());
        file.writeBytes(chunk(
                "IHDR",
                ByteBuffer.allocate(13).putInt(side).putInt(side).put((byte) 16).array()));
        file.writeBytes(chunk("IDAT", deflated(rows.array())));
        file.writeBytes(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    private static byte[] deflated(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream stream = new DeflaterOutputStream(packed)) {
            stream.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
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
}
