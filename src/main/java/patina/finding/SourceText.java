package patina.finding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of one file, without its byte order mark. Immutable, and safe to share between threads. */
public final class SourceText {
    private static final int EXCERPT_REACH = 100;

    private final String file;
    private final String text;
    private final TextEncoding encoding;
    /** Built on first use: most files never have a finding. */
    private volatile int @Nullable [] lineStarts;

    private SourceText(String file, String text, TextEncoding encoding) {
        this.file = file;
        this.text = text;
        this.encoding = encoding;
    }

    public static SourceText of(String file, String text) {
        return new SourceText(file, text, TextEncoding.UTF_8);
    }

    /** Reads UTF-8, or UTF-16 with a byte order mark. */
    public static SourceText decode(String file, byte[] bytes) throws FindingException {
        TextEncoding encoding = TextEncoding.detect(bytes);
        ByteBuffer input = ByteBuffer.wrap(bytes).position(encoding.markLength());
        CharBuffer output = CharBuffer.allocate(bytes.length);
        boolean malformed =
                encoding.charset().newDecoder().decode(input, output, true).isError();
        SourceText source = new SourceText(file, output.flip().toString(), encoding);
        if (malformed) {
            int end = source.text.length();
            throw new FindingException(
                    Code.ENCODING,
                    source.placeOf(new Span(end, end)),
                    String.format(
                            Locale.ROOT,
                            "The byte 0x%02X here is not valid %s. Save the file as UTF-8.",
                            bytes[input.position()],
                            encoding.charset().name()));
        }
        return source;
    }

    public String file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** The same file, in the same encoding, after an edit. */
    public SourceText withText(String edited) {
        return new SourceText(file, edited, encoding);
    }

    public SourceText renamedTo(String otherFile) {
        return new SourceText(otherFile, text, encoding);
    }

    public byte[] encode() {
        return encoding.encode(text);
    }

    /** The line ending that new lines should take: that of the first line. */
    public String newline() {
        int end = text.indexOf('\n');
        return end > 0 && text.charAt(end - 1) == '\r' ? "\r\n" : "\n";
    }

    public Place placeOf(Span span) {
        if (span.isNone()) {
            return Place.inFile(file);
        }
        int[] starts = lineStarts();
        int found = Arrays.binarySearch(starts, span.start());
        int line = found >= 0 ? found : -found - 2;
        int lineEnd = line + 1 < starts.length ? starts[line + 1] : text.length();
        int from = Math.max(starts[line], span.start() - EXCERPT_REACH);
        String excerpt = text.substring(from, Math.min(lineEnd, span.start() + EXCERPT_REACH))
                .stripTrailing();
        int markLength = Math.max(1, Math.min(span.end(), from + excerpt.length()) - span.start());
        int column = text.codePointCount(starts[line], span.start()) + 1;
        return new Place(file, new Position(line + 1, column, excerpt, span.start() - from, markLength));
    }

    /** The inverse of {@link #placeOf}. Empty where the text has no such place, as after an edit. */
    public OptionalInt offsetOf(Position position) {
        int[] starts = lineStarts();
        if (position.line() > starts.length) {
            return OptionalInt.empty();
        }
        int offset = starts[position.line() - 1];
        for (int column = 1; column < position.column() && offset < text.length(); column++) {
            offset += Character.charCount(text.codePointAt(offset));
        }
        return text.startsWith(position.excerpt(), offset - position.markStart())
                ? OptionalInt.of(offset)
                : OptionalInt.empty();
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            IntStream.Builder found = IntStream.builder().add(0);
            for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
                found.add(end + 1);
            }
            starts = found.build().toArray();
            lineStarts = starts;
        }
        return starts;
    }
}
