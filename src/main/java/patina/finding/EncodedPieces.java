package patina.finding;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The bytes of a text, piece by piece through one small buffer, so each piece lasts only until the next is taken. */
final class EncodedPieces implements Iterator<ByteBuffer> {
    /** Bytes. Few enough to stay in the processor's cache from one copy to the next. */
    private static final int PIECE = 1 << 18;

    /** Characters. The JDK's loops turn into vector code only once their callers have run often, so steps are short. */
    private static final int STEP = 1 << 10;

    private static final int MOST_BYTES_EACH = 3;

    private final String text;
    private final boolean carriageReturns;
    private final Charset charset;
    private final ByteBuffer bytes;
    private boolean markDue;
    private int done;

    EncodedPieces(String text, TextEncoding encoding, boolean carriageReturns) {
        this.text = text;
        this.carriageReturns = carriageReturns;
        this.charset = encoding.charset();
        this.bytes = ByteBuffer.allocate((int) Math.min(PIECE, MOST_BYTES_EACH * (text.length() + 1L)));
        this.markDue = encoding.markLength() > 0;
    }

    @Override
    public boolean hasNext() {
        return markDue || done < text.length();
    }

    @Override
    public ByteBuffer next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        bytes.clear();
        if (markDue) {
            markDue = false;
            bytes.put("\uFEFF".getBytes(charset));
        }
        while (done < text.length() && bytes.remaining() >= MOST_BYTES_EACH * Math.min(STEP, text.length())) {
            encodeStep();
        }
        return bytes.flip();
    }

    private void encodeStep() {
        int end = Math.min(text.length(), done + STEP);
        // Never between the halves of a character.
        end -= end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
        // A string's own encoding is mostly a copy. A CharsetEncoder is slow without the optimising compiler.
        String step = text.substring(done, end);
        bytes.put((carriageReturns ? step.replace('\n', '\r') : step).getBytes(charset));
        done = end;
    }
}
