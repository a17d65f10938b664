package patina.finding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The bytes of a text, piece by piece through one small buffer, so each piece lasts only until the next is taken. */
final class EncodedPieces implements Iterator<ByteBuffer> {
    /** Characters. Few enough to stay in the processor's cache from one copy to the next. */
    private static final int PIECE = 1 << 16;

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
        this.characters = new char[Math.min(PIECE, text.length()) + 1];
        this.bytes = ByteBuffer.allocate(3 * characters.length);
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
        int count = 1;
        if (markDue) {
            markDue = false;
            characters[0] = '\uFEFF';
        } else {
            count = takeCharacters();
        }
        encoder.reset().encode(CharBuffer.wrap(characters, 0, count), bytes.clear(), true);
        return bytes.flip();
    }

    private int takeCharacters() {
        int end = Math.min(text.length(), done + PIECE);
        // Never between the halves of a character.
        end -= end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
        text.getChars(done, end, characters, 0);
        int count = end - done;
        for (int i = 0; carriageReturns && i < count; i++) {
            characters[i] = characters[i] == '\n' ? '\r' : characters[i];
        }
        done = end;
        return count;
    }
}
