package patina.ron;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.RonValue.Bool;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Ident;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Str;
import patina.ron.RonValue.Struct;
import patina.ron.RonValue.Tuple;

/**
 * Reads, compares and builds RON values. Safe to call from any thread.
 *
 * <p>Brackets may nest 128 deep and a number may have 1,000 characters; more is refused as
 * {@link Code#LIMIT_EXCEEDED}.
 */
public final class Ron {
    private Ron() {}

    public static RonValue parse(SourceText source) throws FindingException {
        return parse(source, new Span(0, source.text().length()));
    }

    /** Reads one value inside a bigger text. Its spans are offsets into the whole text. */
    public static RonValue parse(SourceText source, Span part) throws FindingException {
        return read(source, part, StreamedList.none(source));
    }

    /**
     * Hands each element of the root struct's list field to the consumer as it is read, and keeps none: in the
     * returned root that list is empty but has its true span. A mistake further down is thrown after the elements
     * before it have been handed over.
     */
    public static RonValue parseStreaming(SourceText source, String listField, Consumer<RonValue> element)
            throws FindingException {
        return parseStreaming(source, listField, start -> -1, element);
    }

    /**
     * The same for a caller that knows some elements already.
     *
     * @param knownEnd given where an element starts, gives where it or a later one ends, or -1. The text between must be
     *     valid. It may then go unread, and be handed over as one value that has nothing but that span.
     */
    public static RonValue parseStreaming(
            SourceText source, String listField, IntUnaryOperator knownEnd, Consumer<RonValue> element)
            throws FindingException {
        Span whole = new Span(0, source.text().length());
        return read(source, whole, new StreamedList(source, listField, knownEnd, element));
    }

    /** Clean text does not even load the grammar. */
    static RonValue read(SourceText source, Span part, StreamedList streamed) throws FindingException {
        return Refusal.explained(source, () -> {
            RonValue clean = QuickReader.read(source, part, streamed);
            return clean != null ? clean : ValueParser.read(source, part, streamed);
        });
    }

    /** Whether two values mean the same, whatever their spans, spelling and order of fields or map entries. */
    public static boolean same(RonValue a, RonValue b) {
        return Values.same(a, b);
    }

    /** What a value that may be left out stands for: {@code x} for {@code Some(x)}, and null for {@code None}. */
    public static @Nullable RonValue given(@Nullable RonValue value) {
        return value == null || Values.isNone(value) ? null : Values.withoutSome(value);
    }

    public static Str string(String value) {
        return new Str(value, Span.NONE);
    }

    public static Num number(double value) {
        return new Num(value, false, Span.NONE);
    }

    public static Num integer(long value) {
        return new Num((double) value, true, Span.NONE);
    }

    public static Bool bool(boolean value) {
        return new Bool(value, Span.NONE);
    }

    public static Ident ident(String name) {
        return new Ident(name, Span.NONE);
    }

    /** An unnamed tuple of floats, such as a position or a colour. */
    public static Tuple numbers(double... values) {
        RonValue[] items = new RonValue[values.length];
        for (int i = 0; i < values.length; i++) {
            items[i] = number(values[i]);
        }
        return new Tuple("", List.of(items), Span.NONE);
    }

    public static Seq list(List<? extends RonValue> items) {
        return new Seq(List.copyOf(items), Span.NONE);
    }

    /** A map with string keys, in the order in which {@code entries} iterates. */
    public static Dict dict(Map<String, ? extends RonValue> entries) {
        List<Entry> ordered = new ArrayList<>();
        entries.forEach((key, value) -> ordered.add(new Entry(string(key), value)));
        return new Dict(ordered, Span.NONE);
    }

    /** Starts a struct; the name may be empty. */
    public static StructBuilder struct(String name) {
        return new StructBuilder(name);
    }

    /** Collects the fields of a struct in the order in which they are to be written. */
    public static final class StructBuilder {
        private final String name;
        private final List<Entry> fields = new ArrayList<>();

        private StructBuilder(String name) {
            this.name = name;
        }

        public StructBuilder field(String field, RonValue value) {
            fields.add(new Entry(ident(field), value));
            return this;
        }

        /** Leaves the field out when there is no value. */
        public StructBuilder optional(String field, @Nullable RonValue value) {
            return value == null ? this : field(field, value);
        }

        /** Leaves the field out when its value is the default. */
        public StructBuilder unless(String field, RonValue value, RonValue defaultValue) {
            return same(value, defaultValue) ? this : field(field, value);
        }

        public Struct build() {
            return new Struct(name, fields, Span.NONE);
        }
    }
}
