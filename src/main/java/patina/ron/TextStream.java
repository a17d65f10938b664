package patina.ron;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;
import patina.finding.Span;

/** Feeds the lexer from part of a string. Unlike ANTLR's streams it copies nothing and counts as spans do. */
final class TextStream implements CharStream {
    private final String text;
    private final int end;
    private int offset;

    TextStream(String text, Span part) {
        this.text = text;
        this.end = part.end();
        this.offset = part.start();
    }

    @Override
    public void consume() {
        offset += Character.charCount(text.codePointAt(offset));
    }

    @Override
    public int LA(int ahead) {
        if (ahead != 1) {
            throw new IllegalArgumentException("The lexer looks only at the next character");
        }
        return offset < end ? text.codePointAt(offset) : EOF;
    }

    @Override
    public int mark() {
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
