package patina.ron;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import patina.finding.Span;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Struct;
import patina.ron.RonValue.Tuple;

/** Seeded values, edits of them, and untidy ways of writing them. */
final class RandomRon {
    static final String UNKNOWN_FIELD = "zz";

    private static final List<String> KEYS = List.of("a", "b", "id", "name", "true");

    private final Random random;
    private int comments;

    RandomRon(long seed) {
        this.random = new Random(seed);
    }

    RonValue root() {
        return new Struct("Root", entries(List.of(), false, 4), Span.NONE);
    }

    private RonValue value(int depth) {
        String name = pick("", "", "A", "B");
        return switch (random.nextInt(depth <= 0 ? 4 : 10)) {
            case 0 -> Ron.integer(random.nextInt(3));
            case 1 -> Ron.number(random.nextGaussian());
            case 2 -> Ron.string(pick("", "x", "// ,", "/* \"", "é\n"));
            case 3 -> Ron.ident(pick("Cube", "None"));
            case 4 -> Ron.numbers(random.nextInt(2), random.nextInt(2));
            case 5, 6 ->
                Ron.list(Stream.generate(() -> value(depth - 1))
                        .limit(random.nextInt(4))
                        .toList());
            case 7 -> new Dict(entries(List.of(), true, depth), Span.NONE);
            default -> new Struct(name, entries(List.of(), false, depth), Span.NONE);
        };
    }

    /** Keeps the keys in one order, as an encoder does. */
    private List<Entry> entries(List<Entry> old, boolean inMap, int depth) {
        List<Entry> entries = new ArrayList<>();
        for (String name : KEYS) {
            RonValue key = inMap ? Ron.string(name) : Ron.ident(name);
            Optional<Entry> present =
                    old.stream().filter(entry -> entry.key().equals(key)).findFirst();
            if (present.isPresent() && random.nextInt(5) > 0) {
                entries.add(new Entry(key, edit(present.get().value(), depth - 1)));
            } else if (present.isEmpty() && random.nextInt(3) == 0) {
                entries.add(new Entry(key, value(depth - 1)));
            }
        }
        return entries;
    }

    RonValue editRoot(RonValue root) {
        return new Struct("Root", entries(Values.entries(root), false, 4), Span.NONE);
    }

    private RonValue edit(RonValue value, int depth) {
        int choice = random.nextInt(10);
        if (choice < 3) {
            return choice == 0 ? value(depth) : value;
        } else if (value instanceof Struct struct) {
            return new Struct(struct.name(), entries(struct.fields(), false, depth), Span.NONE);
        } else if (value instanceof Dict dict) {
            return new Dict(entries(dict.entries(), true, depth), Span.NONE);
        } else if (value instanceof Seq list) {
            List<RonValue> items = new ArrayList<>();
            list.items().stream()
                    .filter(item -> random.nextInt(4) > 0)
                    .forEach(item -> items.add(edit(item, depth - 1)));
            if (random.nextBoolean()) {
                items.add(random.nextInt(items.size() + 1), value(depth - 1));
            }
            if (choice == 9) {
                Collections.shuffle(items, random);
            }
            return Ron.list(items);
        }
        return value instanceof Tuple ? Ron.numbers(random.nextInt(2), 1) : value;
    }

    /** With numbered comments in every possible place, and an unknown field in the root and in some structs. */
    String untidy(RonValue value) {
        List<String> children = new ArrayList<>();
        Values.items(value).forEach(item -> children.add(untidy(item)));
        Values.entries(value)
                .forEach(entry -> children.add(untidy(entry.key()) + space() + ":" + space() + untidy(entry.value())));
        if (value instanceof Struct struct && (struct.name().equals("Root") || random.nextInt(4) == 0)) {
            children.add(random.nextInt(children.size() + 1), UNKNOWN_FIELD + ": 9");
        }
        if (children.isEmpty() && !(value instanceof Seq || value instanceof Dict || value instanceof Struct)) {
            return RonWriter.write(value, "", "\n");
        }
        String brackets = value instanceof Seq ? "[]" : value instanceof Dict ? "{}" : "()";
        StringBuilder text =
                new StringBuilder(Values.name(value)).append(brackets.charAt(0)).append(space());
        for (int i = 0; i < children.size(); i++) {
            text.append(children.get(i)).append(random.nextInt(4) == 0 ? space() : "");
            text.append(i + 1 < children.size() || random.nextBoolean() ? "," : "")
                    .append(space());
        }
        return text.append(brackets.charAt(1)).toString();
    }

    private String space() {
        String space = pick("", "", " ", " ", "\n  ", "\n\n\t", " /* <#>, */", " // <#>,\n  ", "/* <#>\n */ ");
        return space.replace("#", Integer.toString(comments++)) + (random.nextInt(5) == 0 ? space() : "");
    }

    String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
