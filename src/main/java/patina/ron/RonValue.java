package patina.ron;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.finding.Span;

/** A RON value, with the place where it is written. Immutable. Compare two with {@link Ron#same}. */
public sealed interface RonValue {
    /** {@link Span#NONE} for a value that was built in memory. */
    Span span();

    /** {@code true} or {@code false}. */
    record Bool(boolean value, Span span) implements RonValue {}

    /** An integer or a float. Integers beyond 2^53 are rounded. */
    record Num(double value, boolean integer, Span span) implements RonValue {}

    /** A plain or raw string, with its escapes resolved. */
    record Str(String value, Span span) implements RonValue {}

    /** {@code [a, b]}. */
    record Seq(List<RonValue> items, Span span) implements RonValue {
        public Seq {
            items = List.copyOf(items);
        }
    }

    /** {@code Name(a, b)}, {@code Some(x)}, {@code Name()} or {@code ()}; the name is empty when there is none. */
    record Tuple(String name, List<RonValue> items, Span span) implements RonValue {
        public Tuple {
            items = List.copyOf(items);
        }
    }

    /** {@code Name(x: 1)}; the name is empty when there is none, and every key is an {@link Ident}. */
    record Struct(String name, List<Entry> fields, Span span) implements RonValue {
        public Struct {
            fields = List.copyOf(fields);
        }

        /** The value of a field; the last one when the field is repeated. */
        public @Nullable RonValue get(String field) {
            for (int i = fields.size() - 1; i >= 0; i--) {
                if (fields.get(i).key() instanceof Ident key && key.name().equals(field)) {
                    return fields.get(i).value();
                }
            }
            return null;
        }
    }

    /** A map: keys and values in braces. */
    record Dict(List<Entry> entries, Span span) implements RonValue {
        public Dict {
            entries = List.copyOf(entries);
        }
    }

    /** A bare name such as {@code Cube} or {@code None}, without the {@code r#} of a raw one. */
    record Ident(String name, Span span) implements RonValue {}

    /**
     * A value that is checked and then kept as it was written.
     *
     * @param kind {@code character}, {@code byte}, {@code byte string} or {@code range}
     */
    record Other(String kind, String text, Span span) implements RonValue {}

    /** A field of a struct or an entry of a map. */
    record Entry(RonValue key, RonValue value) {}
}
