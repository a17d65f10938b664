package patina.ron;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import patina.ron.RonValue.Bool;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Ident;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Other;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Str;
import patina.ron.RonValue.Struct;
import patina.ron.RonValue.Tuple;

/** Questions that can be asked of any kind of value. */
final class Values {
    private Values() {}

    static boolean same(RonValue a, RonValue b) {
        if (a instanceof Num x && b instanceof Num y) {
            return x.value() == y.value() || (Double.isNaN(x.value()) && Double.isNaN(y.value()));
        } else if (a instanceof Str x && b instanceof Str y) {
            return x.value().equals(y.value());
        } else if (a instanceof Bool x && b instanceof Bool y) {
            return x.value() == y.value();
        } else if (a instanceof Ident x && b instanceof Ident y) {
            return x.name().equals(y.name());
        } else if (a instanceof Other x && b instanceof Other y) {
            return x.text().equals(y.text());
        } else if ((a instanceof Seq && b instanceof Seq) || (a instanceof Tuple && b instanceof Tuple)) {
            return name(a).equals(name(b)) && sameItems(items(a), items(b));
        } else if ((a instanceof Dict && b instanceof Dict) || (isStruct(a) && isStruct(b))) {
            return name(a).equals(name(b)) && sameEntries(byKey(a), byKey(b));
        }
        return false;
    }

    private static boolean sameItems(List<RonValue> a, List<RonValue> b) {
        boolean same = a.size() == b.size();
        for (int i = 0; same && i < a.size(); i++) {
            same = same(a.get(i), b.get(i));
        }
        return same;
    }

    private static boolean sameEntries(Map<String, RonValue> a, Map<String, RonValue> b) {
        return a.size() == b.size()
                && a.entrySet().stream().allMatch(entry -> {
                    RonValue other = b.get(entry.getKey());
                    return other != null && same(entry.getValue(), other);
                });
    }

    /** Also true of {@code Name()}, which is how a struct without fields is written. */
    static boolean isStruct(RonValue value) {
        return value instanceof Struct
                || (value instanceof Tuple tuple && tuple.items().isEmpty());
    }

    static boolean isSome(RonValue value) {
        return value instanceof Tuple tuple
                && tuple.name().equals("Some")
                && tuple.items().size() == 1;
    }

    static boolean isNone(RonValue value) {
        return value instanceof Ident ident && ident.name().equals("None");
    }

    static RonValue withoutSome(RonValue value) {
        return isSome(value) ? items(value).get(0) : value;
    }

    /** The name of a struct, tuple or bare name; otherwise empty. */
    static String name(RonValue value) {
        if (value instanceof Struct struct) {
            return struct.name();
        } else if (value instanceof Tuple tuple) {
            return tuple.name();
        }
        return value instanceof Ident ident ? ident.name() : "";
    }

    /** The items of a list or tuple; otherwise none. */
    static List<RonValue> items(RonValue value) {
        if (value instanceof Seq list) {
            return list.items();
        }
        return value instanceof Tuple tuple ? tuple.items() : List.of();
    }

    /** The entries of a struct or map; otherwise none. */
    static List<Entry> entries(RonValue value) {
        if (value instanceof Struct struct) {
            return struct.fields();
        }
        return value instanceof Dict dict ? dict.entries() : List.of();
    }

    /** The values of a struct or map by the {@link #fingerprint} of their keys. A repeated key gives its last. */
    static Map<String, RonValue> byKey(RonValue value) {
        Map<String, RonValue> values = new HashMap<>();
        for (Entry entry : entries(value)) {
            values.put(fingerprint(entry.key()), entry.value());
        }
        return values;
    }

    /** A text by which to look a value up: values with equal fingerprints are the same. */
    static String fingerprint(RonValue value) {
        if (value instanceof Ident ident) {
            return "#" + ident.name();
        }
        return RonWriter.write(value instanceof Num number ? Ron.number(number.value()) : value, "", "\n");
    }
}
