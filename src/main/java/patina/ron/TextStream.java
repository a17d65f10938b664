package patina.ron;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;
import patina.finding.Code;
import patina.finding.Span;

/** Feeds the lexer from part of a string. Unlike ANTLR's streams it copies nothing and counts as spans do. */
final class TextStream implements CharStream {
    /** Characters in one string, name, comment or run of spaces. */
    private static final int LONGEST_TOKEN = 1 << 22;

    private final String text;
    private final int end;
    private int offset;
    private int tokenStart;

    TextStream(String text, Span part) {
        this.text = text;
        this.end = part.end();
        this.offset = part.start();
        this.tokenStart = offset;
    }

    @Override
    public void consume() {
        if (offset - tokenStart > LONGEST_TOKEN) {
            // Finding a place indexes every line, and these spaces may be millions of line ends.
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    Character.isWhitespace(text.charAt(tokenStart)) ? Span.NONE : new Span(tokenStart, tokenStart + 1),
                    "A string, comment or run of spaces has more than 4,194,304 characters. Close it, or shorten it.");
        }
        offset += Character.charCount(text.codePointAt(offset));
    }

    @Override
    public int LA(int ahead) {
        if (ahead != 1) {
            throw new IllegalArgumentException("The lexer looks only at the next character");
        }
        return offset < end ? text.codePointAt(offset) : EOF;
    }

    /** The lexer calls this at the start of each token. */
    @Override
    public int mark() {
        tokenStart = offset;
        return -1;
    }

    @Override
    public void release(int marker) {}

    @Override
    public int index() {
        return offset;
    }

    @Override
    public void seek(int index) {
        offset = index;
    }

    @Override
    public int size() {
        return end;
    }

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }

    @Override
    public String getText(Interval interval) {
        return text.substring(interval.a, Math.min(interval.b + 1, end));
    }
}
