package patina.asset;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.finding.Spelling;
import patina.geometry.Vec3;
import patina.ron.RonValue;
import patina.ron.RonValue.Entry;

/** One pass over one RON file: decodes values, and collects the findings and mentions on the way. */
public final class Reading {
    /** Past this, one file's findings are no longer read by anyone and only cost memory. */
    private static final int MAX_FINDINGS = 1000;

    /** Two of four numbers that would make one fraction. With a 0 or a 1 after the comma, it is only a missing space. */
    private static final Pattern SPLIT_FRACTION = Pattern.compile("0,(?![01]$)\\d+");

    private final SourceText source;
    private final List<Finding> findings = new ArrayList<>();
    private final Mentions mentions;
    private int reported;

    public Reading(SourceText source) {
        this.source = source;
        this.mentions = new Mentions(source);
    }

    public SourceText source() {
        return source;
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    /** Notes where a word stands, for a check that needs other files too. */
    public void mention(String name, RonValue value) {
        mentions.add(name, value.span());
    }

    public Mentions mentions() {
        return mentions;
    }

    /** Grows with every finding and mention, repeats included. */
    public int remarkCount() {
        return reported + mentions.count();
    }

    public void report(Finding finding) {
        reported++;
        if (findings.size() < MAX_FINDINGS || (finding.isError() && findings.size() < 2 * MAX_FINDINGS)) {
            findings.add(finding);
        }
    }

    public Place placeOf(RonValue value) {
        return source.placeOf(value.span());
    }

    public FindingException invalid(RonValue value, String message) {
        return new FindingException(Code.INVALID_VALUE, placeOf(value), message);
    }

    /** Decodes a value; a bad one is reported and gives nothing. The file's text keeps it either way. */
    public <T> Optional<T> attempt(RonValue value, Decoder<T> decoder) {
        try {
            return Optional.of(decoder.decode(value));
        } catch (FindingException bad) {
            report(bad.finding());
            return Optional.empty();
        }
    }

    /** The name in front of a struct, tuple or bare word; empty for anything else. */
    public static String nameOf(RonValue value) {
        if (value instanceof RonValue.Struct struct) {
            return struct.name();
        }
        if (value instanceof RonValue.Tuple tuple) {
            return tuple.name();
        }
        return value instanceof RonValue.Ident ident ? ident.name() : "";
    }

    /** A value's name, or its text if it is quoted. */
    public static String wordOf(RonValue value) {
        return value instanceof RonValue.Str text ? text.value() : nameOf(value);
    }

    /** Opens a struct, and warns of every field that is not among the {@code known}. */
    public Fields fields(RonValue value, String... known) throws FindingException {
        boolean empty = value instanceof RonValue.Ident
                || (value instanceof RonValue.Tuple tuple && tuple.items().isEmpty());
        if (!empty && !(value instanceof RonValue.Struct)) {
            throw invalid(value, "Expected named fields in round brackets here. Write (" + known[0] + ": ...).");
        }
        List<Entry> entries = value instanceof RonValue.Struct struct ? struct.fields() : List.of();
        Map<String, RonValue> values = new HashMap<>();
        for (Entry entry : entries) {
            String name = nameOf(entry.key());
            if (!Arrays.asList(known).contains(name)) {
                report(Finding.warning(
                        Code.UNKNOWN_FIELD,
                        placeOf(entry.key()),
                        "The field `" + name + "` is unknown here, so it is kept but has no effect. "
                                + Spelling.hint(name, List.of(known))));
            } else if (values.put(name, entry.value()) != null) {
                reportRepeat(name, entry.key());
            }
        }
        if (values.get("version") instanceof RonValue.Num version && version.value() < 1) {
            warn(version, "Format versions start at 1, so the file is read as version 1. Write `version: 1`.");
        }
        return new Fields(this, value, values);
    }

    /** Warns of a value that is used, though it can hardly be what was meant. */
    public void warn(RonValue value, String message) {
        report(Finding.warning(Code.INVALID_VALUE, placeOf(value), message));
    }

    /** For a file whose name says what it holds, so that the word before its bracket may be left out. */
    public void expectRoot(RonValue root, String word) {
        String typed = nameOf(root);
        if (!typed.isEmpty() && !typed.equalsIgnoreCase(word)) {
            warn(root, "This file holds a `" + word + "`, and is read as one. Write that in place of `" + typed + "`.");
        }
    }

    private void reportRepeat(String name, RonValue key) {
        warn(key, "`" + name + "` is given twice, and this one counts. Remove the other.");
    }

    public String text(RonValue value) throws FindingException {
        if (value instanceof RonValue.Str text) {
            return text.value();
        }
        throw invalid(value, "Expected text here. Put it in double quotes.");
    }

    public boolean flag(RonValue value) throws FindingException {
        if (value instanceof RonValue.Bool flag) {
            return flag.value();
        }
        if (value instanceof RonValue.Ident word
                && (word.name().equalsIgnoreCase("true") || word.name().equalsIgnoreCase("false"))) {
            return Boolean.parseBoolean(word.name());
        }
        throw invalid(value, "Expected a switch here. Write true or false, without quotes.");
    }

    /** A number that is finite even as the 32-bit float that a GPU makes of it. */
    public double number(RonValue value) throws FindingException {
        if (value instanceof RonValue.Num number && Float.isFinite((float) number.value())) {
            return number.value() + 0.0;
        }
        throw invalid(value, "Expected a finite number here. Write one such as 0.5, without quotes.");
    }

    public Decoder<Double> numberIn(double min, double max) {
        return value -> {
            double number = number(value);
            if (number < min || number > max) {
                String range = max == Double.MAX_VALUE
                        ? "of at least " + plain(min)
                        : "from " + plain(min) + " to " + plain(max);
                throw invalid(value, plain(number) + " is out of range. Write a number " + range + ".");
            }
            return number;
        };
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public int integer(RonValue value) throws FindingException {
        double number = number(value);
        if (number != (int) number) {
            throw invalid(value, "Expected a whole number here. Write one such as 1.");
        }
        return (int) number;
    }

    /** Between {@code fewest} and {@code most} numbers, in round or square brackets. */
    public double[] numbers(RonValue value, int fewest, int most) throws FindingException {
        List<RonValue> items = value instanceof RonValue.Tuple tuple
                ? tuple.items()
                : value instanceof RonValue.Seq seq ? seq.items() : List.of();
        if (items.size() < fewest || items.size() > most) {
            String count = fewest == most ? Integer.toString(most) : fewest + " to " + most;
            throw invalid(
                    value,
                    "Expected " + count + " numbers here. Write them as ("
                            + String.join(", ", Collections.nCopies(most, "1.0")) + "), with a point for decimals.");
        }
        double[] numbers = new double[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number(items.get(i));
        }
        if (items.size() == 4 && fewest < 4) {
            reportDecimalComma(items);
        }
        return numbers;
    }

    /**
     * A colour may leave out its alpha, so {@code (1, 0,5, 0)} has a count that fits. Anywhere else a decimal comma makes
     * one number too many. Only a lone comma with no space gives it away, since {@code (1,0,5,0)} is fair.
     */
    private void reportDecimalComma(List<RonValue> items) {
        List<Span> tight = IntStream.range(1, items.size())
                .filter(i ->
                        items.get(i).span().start() == items.get(i - 1).span().end() + 1)
                .mapToObj(i -> new Span(
                        items.get(i - 1).span().start(), items.get(i).span().end()))
                .toList();
        String pair = tight.size() == 1
                ? source.text().substring(tight.get(0).start(), tight.get(0).end())
                : "";
        if (SPLIT_FRACTION.matcher(pair).matches()) {
            report(Finding.warning(
                    Code.INVALID_VALUE,
                    source.placeOf(tight.get(0)),
                    "`" + pair + "` is read as two numbers. Write `" + pair.replace(',', '.')
                            + "` for one, or a space after the comma for two."));
        }
    }

    public Vec3 vec3(RonValue value) throws FindingException {
        double[] xyz = numbers(value, 3, 3);
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    /** Picks by the {@link #wordOf word} of a value, in any letter case. */
    public <T> T choice(RonValue value, List<T> choices, Function<T, String> label) throws FindingException {
        String typed = wordOf(value);
        for (T choice : choices) {
            if (label.apply(choice).equalsIgnoreCase(typed)) {
                return choice;
            }
        }
        String cause = typed.isEmpty() ? "Expected a name here. " : "`" + typed + "` is not known here. ";
        throw invalid(
                value, cause + Spelling.hint(typed, choices.stream().map(label).toList()));
    }

    public <E extends Enum<E>> Decoder<E> constant(Class<E> type) {
        return value -> choice(value, List.of(type.getEnumConstants()), Encode::word);
    }

    public List<RonValue> items(RonValue value) throws FindingException {
        if (value instanceof RonValue.Seq seq) {
            return seq.items();
        }
        throw invalid(value, "Expected a list here. Put its items in square brackets.");
    }

    /** A list, of which every item must decode. */
    public <T> Decoder<List<T>> listOf(Decoder<T> item) {
        return value -> {
            List<T> decoded = new ArrayList<>();
            for (RonValue each : items(value)) {
                decoded.add(item.decode(each));
            }
            return decoded;
        };
    }

    /** A map from names, in the file's order. A bad entry is reported and left out. */
    public <T> Decoder<Map<String, T>> mapOf(Decoder<T> item) {
        return value -> {
            if (!(value instanceof RonValue.Dict dict)) {
                throw invalid(value, "Expected a map here. Write {\"name\": value}, in curly brackets.");
            }
            Map<String, T> decoded = new LinkedHashMap<>();
            for (Entry entry : dict.entries()) {
                attempt(entry.key(), this::text)
                        .ifPresent(name -> attempt(entry.value(), item).ifPresent(each -> {
                            mentions.add(name, entry.key().span());
                            if (decoded.put(name, each) != null) {
                                reportRepeat(name, entry.key());
                            }
                        }));
            }
            return decoded;
        };
    }

    AssetId assetId(RonValue value) throws FindingException {
        return AssetId.parse(text(value))
                .orElseThrow(
                        () -> invalid(value, "This id is no UUID. Restore it from version control, or remove it."));
    }

    /** A reference, in the saved form or as a plain path. */
    public AssetRef reference(RonValue value) throws FindingException {
        AssetRef ref;
        if (value instanceof RonValue.Str path) {
            ref = AssetRef.typed(path.value());
        } else if (value instanceof RonValue.Struct) {
            Fields fields = fields(value, "id", "sub", "path");
            AssetId id = fields.has("id") ? fields.require("id", this::assetId) : null;
            ref = new AssetRef(
                    id,
                    fields.get("sub", this::text, ""),
                    id == null ? fields.require("path", this::text) : fields.get("path", this::text, ""));
        } else {
            throw invalid(
                    value,
                    "Expected a reference here. Write the asset's path in double quotes, such as"
                            + " \"assets/materials/brick.ron\".");
        }
        mentions.add(ref, value.span());
        return ref;
    }
}
