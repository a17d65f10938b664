package patina.finding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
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
    private final CharsetEncoder encoder;
    private final char[] characters;
    private final ByteBuffer bytes;
    private boolean markDue;
    private int done;

    EncodedPieces(String text, TextEncoding encoding, boolean carriageReturns) {
        this.text = text;
        this.carriageReturns = carriageReturns;
        this.encoder = encoding.charset().newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
        this.characters = new char[Math.min(STEP, text.length())];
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
            encoder.reset().encode(CharBuffer.wrap("\uFEFF"), bytes, true);
        }
        while (done < text.length() && bytes.remaining() >= MOST_BYTES_EACH * characters.length) {
            encodeStep();
        }
        return bytes.flip();
    }

    private void encodeStep() {
        int end = Math.min(text.length(), done + STEP);
        // Never between the halves of a character.
        end -= end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
        text.getChars(done, end, characters, 0);
        int count = end - done;
        for (int i = 0; carriageReturns && i < count; i++) {
            characters[i] = characters[i] == '\n' ? '\r' : characters[i];
        }
        done = end;
        encoder.reset().encode(CharBuffer.wrap(characters, 0, count), bytes, true);
    }
}
