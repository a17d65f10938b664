package patina.model.image;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Measures the packed texels of a PNG, because the decoder unpacks them all, however few the header asks for. */
final class PngData {
    private static final int DATA_CHUNK = 0x49444154;
    private static final int END_CHUNK = 0x49454e44;

    /** Bytes: four channels of 16 bits, and at worst a row's filter for each. */
    private static final int LARGEST_TEXEL = 9;

    /** Bytes. Some encoders leave a little over. */
    private static final int SLACK = 1 << 20;

    private PngData() {}

    /**
     * Whether a file that is not cut short holds far more than an image of that size can. Unpacking costs time, so only
     * a file that is larger than most such images is tried.
     */
    static boolean overflows(byte[] png, long texels) {
        if (png.length < 4 * texels) {
            return false;
        }
        long most = LARGEST_TEXEL * texels + SLACK;
        ByteBuffer file = ByteBuffer.wrap(png);
        Inflater inflater = new Inflater();
        byte[] scratch = new byte[1 << 14];
        try {
            for (int at = 8; file.getInt(at + 4) != END_CHUNK; at += 12 + file.getInt(at)) {
                if (file.getInt(at + 4) == DATA_CHUNK) {
                    inflater.setInput(png, at + 8, file.getInt(at));
                    while (inflater.inflate(scratch) > 0) {
                        if (inflater.getBytesWritten() > most) {
                            return true;
                        }
                    }
                }
            }
            return false;
        } catch (DataFormatException leftToTheDecoder) {
            return false;
        } finally {
            inflater.end();
        }
    }
}
