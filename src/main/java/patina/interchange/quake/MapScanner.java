package patina.interchange.quake;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;

/** Reads the words of a map. What a word is depends on where it stands: a texture's name may start with a brace. */
final class MapScanner {
    static final char END = 0;

    private static final int LONGEST_NUMBER = 100;
    private static final int LONGEST_TEXTURE_NAME = 255;
    private static final double LARGEST_NUMBER = 1e12;

    /** A line that belongs to a map's structure, and so cannot be the next line of a value. */
    private static final Pattern STRUCTURE = Pattern.compile("\\n[ \\t]*+[{}(\"]");

    private final SourceText source;
    private final String text;
    /** One object for each, which many faces share. */
    private final Map<String, String> textureNames = new HashMap<>();

    private int at;

    MapScanner(SourceText source) {
        this.source = source;
        // NUL and Ctrl+Z pad the files of old editors. One character for one keeps every offset.
        String padded = source.text();
        this.text = padded.indexOf(END) < 0 && padded.indexOf('\032') < 0
                ? padded
                : padded.replace(END, ' ').replace('\032', ' ');
    }

    int offset() {
        return at;
    }

    /** The next character that is no space and no comment. */
    char peek() {
        while (at < text.length()) {
            char next = text.charAt(at);
            if (isSpace(next)) {
                at++;
            } else if (next == ';' || (next == '/' && text.startsWith("//", at))) {
                skipLine();
            } else {
                return next;
            }
        }
        return END;
    }

    /** What follows the next character. */
    char peekSecond() {
        peek();
        int start = at++;
        char second = peek();
        at = start;
        return second;
    }

    /** The next character. */
    Span here() {
        peek();
        return new Span(at, Math.min(at + 1, text.length()));
    }

    void rewind(Span to) {
        at = to.start();
    }

    boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char wanted) throws FindingException {
        int end = at;
        if (!take(wanted)) {
            throw mistake(end, "`" + wanted + "`");
        }
    }

    void skipLine() {
        at = lineEnd();
    }

    boolean atNumber() {
        char next = peek();
        return (next >= '0' && next <= '9') || next == '-' || next == '+' || next == '.';
    }

    double number() throws FindingException {
        int end = at;
        boolean plausible = atNumber();
        int start = at;
        while (plausible && at < text.length() && !endsNumber(text.charAt(at))) {
            at++;
        }
        double number = at - start > LONGEST_NUMBER ? Double.NaN : Numbers.parse(text, start, at);
        if (Math.abs(number) <= LARGEST_NUMBER) {
            return number;
        }
        at = start;
        throw mistake(end, "a number such as 16 or -0.5");
    }

    String textureName() throws FindingException {
        int end = at;
        boolean quoted = peek() == '"';
        int start = at;
        String name;
        if (quoted) {
            name = quoted(false);
        } else {
            while (at < text.length() && !isSpace(text.charAt(at))) {
                at++;
            }
            name = text.substring(start, at);
        }
        if ((!quoted && (name.equals("[") || name.equals("("))) || name.length() > LONGEST_TEXTURE_NAME) {
            at = start;
            throw mistake(end, "a texture's name of at most " + LONGEST_TEXTURE_NAME + " characters");
        }
        return name.isBlank() ? MapFile.NO_TEXTURE : textureNames.computeIfAbsent(name, Function.identity());
    }

    /** Whether a quoted text is next, on this same line. */
    boolean atQuoteInLine() {
        int end = at;
        return peek() == '"' && !breaksLine(end, at);
    }

    /** A backslash stands for itself, but in front of a quote that cannot be the closing one: paths end in them. */
    String quoted(boolean isKey) throws FindingException {
        Span opening = here();
        int start = at + 1;
        int close = text.indexOf('"', start);
        while (close > start && text.charAt(close - 1) == '\\' && !closes(close, isKey)) {
            close = text.indexOf('"', close + 1);
        }
        if (close < 0
                || (breaksLine(start, close)
                        && (isKey
                                || STRUCTURE
                                        .matcher(text)
                                        .region(start, close + 1)
                                        .find()))) {
            throw new FindingException(Code.SYNTAX, source.placeOf(opening), "This text has no closing quote");
        }
        at = close + 1;
        return text.substring(start, close).replace("\\\"", "\"").replace("\r\n", "\n");
    }

    private boolean closes(int quote, boolean isKey) {
        int next = text.indexOf('"', quote + 1);
        return next < 0 || breaksLine(quote, next) || (isKey && text.startsWith(" \"", quote + 1));
    }

    private boolean breaksLine(int from, int to) {
        for (int i = from; i < to; i++) {
            if (isLineBreak(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private int lineEnd() {
        int end = at;
        while (end < text.length() && !isLineBreak(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** What is missing at the end of a line is reported there, and not on the next. */
    private FindingException mistake(int previousEnd, String expected) {
        int start = breaksLine(previousEnd, at) ? previousEnd : at;
        return new FindingException(
                Code.SYNTAX, source.placeOf(new Span(start, start + 1)), "Expected " + expected + " here");
    }

    private static boolean endsNumber(char character) {
        return switch (character) {
            case '(', ')', '[', ']', '{', '}', '/' -> true;
            default -> isSpace(character);
        };
    }

    private static boolean isLineBreak(char character) {
        return character == '\n' || character == '\r';
    }

    private static boolean isSpace(char character) {
        return character <= ' ' || character == '\u00a0' || character == '\ufeff';
    }
}
