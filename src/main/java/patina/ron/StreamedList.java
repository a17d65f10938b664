package patina.ron;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.SourceText;
import patina.finding.Span;

/** The list in a root struct whose elements are handed over and not kept, and how far that has come in one reading. */
final class StreamedList {
    private static final int MAX_ELEMENTS = 500_000;

    private final @Nullable String field;
    private final IntUnaryOperator knownEnd;
    private final Consumer<RonValue> consumer;
    private final boolean limited;
    private int count;
    private int firstStart = -1;
    private int lastStart = -1;
    private int lastEnd = -1;

    /** {@code field} is null where nothing is streamed. */
    StreamedList(SourceText source, @Nullable String field, IntUnaryOperator knownEnd, Consumer<RonValue> consumer) {
        this.field = field;
        this.knownEnd = knownEnd;
        this.consumer = consumer;
        this.limited = source.isDecoded();
    }

    static StreamedList none(SourceText source) {
        return new StreamedList(source, null, start -> -1, element -> {});
    }

    boolean isCalled(String name) {
        return name.equals(field);
    }

    int knownEnd(int start) {
        return knownEnd.applyAsInt(start);
    }

    /** Drops an element that has been handed over before, as when the grammar takes over. */
    void handOver(RonValue element) {
        int start = element.span().start();
        if (element.span().end() <= lastEnd) {
            return;
        }
        if (limited && ++count > MAX_ELEMENTS) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    Span.NONE,
                    "The file has more than 500,000 " + field + ", which is the limit. Split it up.");
        }
        firstStart = firstStart < 0 ? start : firstStart;
        lastStart = start;
        lastEnd = element.span().end();
        consumer.accept(element);
    }

    /** What a second reading can jump over and still meet the same tokens before any mistake: all but the last so far. */
    Span settled() {
        return new Span(firstStart, lastStart);
    }
}
