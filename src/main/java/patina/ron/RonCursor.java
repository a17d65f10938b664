package patina.ron;

import com.fasterxml.jackson.core.io.NumberInput;

/**
 * Steps through the commonest spellings of RON, for readers that cannot afford the grammar's cost for each token. It
 * accepts less than the grammar and explains nothing: at anything else it gives up for good, and its caller leaves the
 * text to {@link Ron}. Confined to one thread.
 */
public final class RonCursor {
    /** Characters. A longer token is left to the lexer, which has the limit. */
    private static final int LONGEST = 1 << 20;

    /** A double holds every integer of this many digits, and each of these powers, exactly. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    /** Past the end of any text, so that nothing more is found there. */
    private static final int LOST = Integer.MAX_VALUE - 2 * LONGEST;

    private final String text;
    private final int end;
    private int at;
    private boolean integer;

    /** Reads no further than the offset {@code end}. */
    public RonCursor(String text, int end) {
        this.text = text;
        this.end = end;
    }

    public int offset() {
        return at;
    }

    /** Also makes a new start after giving up. */
    public void moveTo(int offset) {
        at = offset;
    }

    /** What has been read since the last {@link #moveTo} then means nothing. */
    public boolean hasGivenUp() {
        return at == LOST;
    }

    public void giveUp() {
        at = LOST;
    }

    /** The next character; 0 at the end. */
    public char peek() {
        return charAt(at);
    }

    private char charAt(int offset) {
        return offset < end ? text.charAt(offset) : 0;
    }

    /** Passes that character if it is next. */
    public boolean take(char wanted) {
        if (charAt(at) != wanted) {
            return false;
        }
        at++;
        return true;
    }

    /** Passes that text if it is next. It must end where a token is sure to, as after a colon or a bracket. */
    public boolean take(String wanted) {
        if (at + wanted.length() > end || !text.startsWith(wanted, at)) {
            return false;
        }
        at += wanted.length();
        return true;
    }

    public void expect(char wanted) {
        if (!take(wanted)) {
            giveUp();
        }
    }

    public void expect(String wanted) {
        if (!take(wanted)) {
            giveUp();
        }
    }

    /** Passes spaces, tabs and line ends, but no comment. */
    public void skipSpace() {
        int next = at;
        char c = charAt(next);
        while (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
            c = charAt(++next);
        }
        at = next - at > LONGEST ? LOST : next;
    }

    /** A string with no escape and no carriage return. */
    public String string() {
        int close = at + 1;
        char c = charAt(close);
        while (c != '"' && c != '\\' && c != '\r' && c != 0) {
            c = charAt(++close);
        }
        if (peek() != '"' || c != '"' || close - at > LONGEST) {
            giveUp();
            return "";
        }
        String value = text.substring(at + 1, close);
        at = close + 1;
        return value;
    }

    /** A decimal number that is followed by a comma, a closing bracket or a space. */
    public double number() {
        boolean negative = peek() == '-';
        int first = negative ? at + 1 : at;
        int next = first;
        int point = -1;
        long digits = 0;
        char c = charAt(next);
        while ((c >= '0' && c <= '9') || (c == '.' && point < 0)) {
            if (c == '.') {
                point = next;
            } else {
                digits = digits * 10 + (c - '0');
            }
            c = charAt(++next);
        }
        integer = point < 0;
        if (next == first || point == first || point == next - 1) {
            giveUp();
            return 0;
        }
        if (next - first > EXACT_DIGITS || !endsNumber(c)) {
            return longNumber(next);
        }
        at = next;
        // One division of two exact doubles rounds correctly.
        double size = integer ? (double) digits : (double) digits / POWERS_OF_TEN[next - point - 1];
        return negative ? -size : size;
    }

    /** A float with more digits than a double holds, or with an exponent, which starts at {@code from}. */
    private double longNumber(int from) {
        int next = from;
        if (charAt(next) == 'e') {
            int first = charAt(next + 1) == '-' ? next + 2 : next + 1;
            for (int digit = first; charAt(digit) >= '0' && charAt(digit) <= '9'; digit++) {
                next = digit + 1;
            }
        }
        if (integer || next - at > 2 * EXACT_DIGITS || !endsNumber(charAt(next))) {
            giveUp();
            return 0;
        }
        double value = NumberInput.parseDouble(text.substring(at, next), true);
        at = next;
        return value;
    }

    private static boolean endsNumber(char c) {
        return c == ',' || c == ')' || c == ']' || c == '}' || c == ' ' || c == '\n' || c == '\r';
    }

    /** Whether the last number had no point. */
    boolean wasInteger() {
        return integer;
    }
}
