package patina.finding;

/** A stretch of a {@link SourceText}, as UTF-16 offsets; {@code end} is exclusive. */
public record Span(int start, int end) {
    /** The span of a value that was built in memory and stands in no text. */
    public static final Span NONE = new Span(-1, -1);

    public boolean isNone() {
        return start < 0;
    }
}
