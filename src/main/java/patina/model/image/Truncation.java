package patina.model.image;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalInt;

/** Walks an image file to its end, because the decoder makes up whatever a half-written file lacks. */
final class Truncation {
    private static final int PNG_END = 0x49454e44;
    private static final int JPEG_END = 0xd9;

    private final ByteBuffer bytes;

    private Truncation(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes);
    }

    /** The size is the one in the file's header. */
    static boolean isCutShort(ImageFormat format, byte[] bytes, int width, int height) {
        Truncation file = new Truncation(bytes);
        try {
            switch (format) {
                case PNG -> file.walkPng();
                case JPEG -> file.walkJpeg();
                case TGA -> file.walkTga((long) width * height);
                case HDR -> file.walkHdr(width, height);
            }
            return false;
        } catch (BufferUnderflowException endedEarly) {
            return true;
        }
    }

    private void walkPng() {
        skip(8);
        int type;
        do {
            long length = Integer.toUnsignedLong(bytes.getInt());
            type = bytes.getInt();
            skip(length + 4);
        } while (type != PNG_END);
    }

    /** Segments are skipped whole, since one may hold a thumbnail with an end of its own. */
    private void walkJpeg() {
        int marker = 0;
        while (marker != JPEG_END) {
            if (next() == 0xff) {
                do {
                    marker = next();
                } while (marker == 0xff);
                if (marker >= 0xc0 && (marker < 0xd0 || marker > JPEG_END)) {
                    skip(Math.max(0, Short.toUnsignedInt(bytes.getShort()) - 2));
                }
            }
        }
    }

    private void walkTga(long texels) {
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        int idLength = next();
        boolean hasPalette = next() != 0;
        boolean packed = next() > 8;
        skip(2);
        long paletteLength = (long) Short.toUnsignedInt(bytes.getShort()) * ((next() + 7) / 8);
        skip(8);
        long texelSize = (next() + 7L) / 8;
        skip(1 + idLength + (hasPalette ? paletteLength : 0));
        if (!packed) {
            skip(texels * texelSize);
            return;
        }
        for (long left = texels; left > 0; ) {
            int packet = next();
            int count = (packet & 0x7f) + 1;
            skip(packet > 0x7f ? texelSize : Math.min(left, count) * texelSize);
            left -= count;
        }
    }

    /** Where the texels of a whole HDR file start, if they are not packed in runs. */
    static OptionalInt plainHdrStart(byte[] bytes, int width) {
        Truncation file = new Truncation(bytes);
        return file.skipHdrHeader(width) ? OptionalInt.empty() : OptionalInt.of(file.bytes.position());
    }

    /** Tells whether the texels are packed in runs. */
    private boolean skipHdrHeader(int width) {
        // The header ends with an empty line, and one more gives the size.
        boolean empty = false;
        while (!empty) {
            empty = skipLine() == 0;
        }
        skipLine();
        bytes.mark();
        boolean packed = width >= 8 && next() == 2 && next() == 2 && next() < 0x80;
        bytes.reset();
        return packed;
    }

    private void walkHdr(int width, int height) {
        if (!skipHdrHeader(width)) {
            skip(4L * width * height);
            return;
        }
        for (int row = 0; row < height; row++) {
            skip(4);
            for (int left = 4 * width; left > 0; ) {
                int count = next();
                skip(count > 0x80 ? 1 : count);
                left -= count > 0x80 ? count - 0x80 : count;
            }
        }
    }

    private int skipLine() {
        int length = 0;
        while (next() != '\n') {
            length++;
        }
        return length;
    }

    private int next() {
        return Byte.toUnsignedInt(bytes.get());
    }

    private void skip(long count) {
        if (count > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        bytes.position(bytes.position() + (int) count);
    }
}
