package patina.finding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of one file, without its byte order mark. Immutable, and safe to share between threads. */
public final class SourceText {
    private static final int EXCERPT_REACH = 100;

    private final String file;
    private final String text;
    private final Storage storage;
    private final boolean decoded;
    /** Built on first use: most files never have a finding. */
    private volatile int @Nullable [] lineStarts;

    /**
     * How the text goes back to disk.
     *
     * @param carriageReturns whether the file ends every line with a lone CR, which the text has as LF
     */
    private record Storage(TextEncoding encoding, boolean carriageReturns) {}

    private SourceText(String file, String text, Storage storage, boolean decoded) {
        this.file = file;
        this.text = text;
        this.storage = storage;
        this.decoded = decoded;
    }

    public static SourceText of(String file, String text) {
        return new SourceText(file, text, new Storage(TextEncoding.UTF_8, false), false);
    }

    /** Reads UTF-8 or UTF-16. */
    public static SourceText decode(String file, byte[] bytes) throws FindingException {
        Place place = Place.inFile(file);
        if (HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4)).matches("fffe0000|0000feff")) {
            throw new FindingException(Code.ENCODING, place, "The file is UTF-32. Save it as UTF-8.");
        }
        Memory.require(bytes.length, place);
        return Memory.guarded(place, () -> decode(file, bytes, TextEncoding.detect(bytes)));
    }

    private static SourceText decode(String file, byte[] bytes, TextEncoding encoding) throws FindingException {
        int mark = encoding.markLength();
        String lenient = new String(bytes, mark, bytes.length - mark, encoding.charset());
        // Whatever is malformed has become the replacement character.
        int end = lenient.indexOf('\uFFFD') < 0 ? bytes.length : firstMalformed(bytes, encoding);
        String text = end == bytes.length ? lenient : new String(bytes, mark, end - mark, encoding.charset());
        boolean carriageReturns = text.indexOf('\n') < 0 && text.indexOf('\r') >= 0;
        SourceText source = new SourceText(
                file, carriageReturns ? text.replace('\r', '\n') : text, new Storage(encoding, carriageReturns), true);
        if (end < bytes.length) {
            throw new FindingException(
                    Code.ENCODING,
                    source.placeOf(new Span(text.length(), text.length())),
                    String.format(
                            Locale.ROOT,
                            "The byte 0x%02X here is not valid %s. Save the file as UTF-8.",
                            bytes[end],
                            encoding.charset().name()));
        }
        return source;
    }

    /** The length of the file when there is none. Goes piece by piece, as a buffer for all would be twice its size. */
    private static int firstMalformed(byte[] bytes, TextEncoding encoding) {
        ByteBuffer input = ByteBuffer.wrap(bytes).position(encoding.markLength());
        CharBuffer piece = CharBuffer.allocate(4096);
        CharsetDecoder decoder = encoding.charset().newDecoder();
        while (decoder.decode(input, piece, true).isOverflow()) {
            piece.clear();
        }
        return input.position();
    }

    /** Whether the text is as a file held it. Limits guard against such texts, and must never stop a save. */
    public boolean isDecoded() {
        return decoded;
    }

    public String file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** The same file, in the same encoding, after an edit. */
    public SourceText withText(String edited) {
        return new SourceText(file, edited, storage, false);
    }

    public SourceText renamedTo(String otherFile) {
        return new SourceText(otherFile, text, storage, decoded);
    }

    public byte[] encode() {
        return storage.encoding().encode(storage.carriageReturns() ? text.replace('\n', '\r') : text);
    }

    /** The bytes of {@link #encode} with no copy of them all, since a level may be huge. Each piece overwrites the last. */
    public Iterable<ByteBuffer> pieces() {
        return () -> new EncodedPieces(text, storage.encoding(), storage.carriageReturns());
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
            int feed = text.indexOf('\n');
            int carriage = text.indexOf('\r');
            while (feed >= 0 || carriage >= 0) {
                if (feed < 0 || (carriage >= 0 && carriage < feed)) {
                    if (carriage + 1 != feed) {
                        found.add(carriage + 1);
                    }
                    carriage = text.indexOf('\r', carriage + 1);
                } else {
                    found.add(feed + 1);
                    feed = text.indexOf('\n', feed + 1);
                }
            }
            starts = found.build().toArray();
            lineStarts = starts;
        }
        return starts;
    }
}
