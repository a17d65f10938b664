package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ron.Texts.parse;
import static patina.ron.Texts.patch;
import static patina.ron.Texts.source;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Str;
import patina.ron.RonValue.Struct;

class RonPropertyTest {
    private static final int CASES = 600;
    private static final Pattern COMMENT_MARK = Pattern.compile("<[0-9]+>");

    @Test
    void writtenValueReadsBack() {
        for (int seed = 0; seed < CASES; seed++) {
            RonValue value = new RandomRon(seed).root();
            assertThat(Ron.same(parse(RonWriter.write(value)), value))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    @Test
    void everyDoubleReadsBackExactly() {
        Random random = new Random(1);
        for (int i = 0; i < CASES; i++) {
            double shortDecimal =
                    Double.parseDouble(random.nextLong(1L << random.nextInt(1, 54)) + "e-" + random.nextInt(16));
            for (double value : new double[] {Double.longBitsToDouble(random.nextLong()), shortDecimal}) {
                assertThat(parse(RonWriter.write(Ron.number(value))))
                        .extracting(read -> ((Num) read).value())
                        .isEqualTo(value);
            }
        }
    }

    @Test
    void everyCharacterReadsBackFromUtf8() throws FindingException {
        StringBuilder all = new StringBuilder("😀\r\n");
        IntStream.range(0, 0x10000)
                .filter(c -> !Character.isSurrogate((char) c))
                .forEach(all::appendCodePoint);
        byte[] file = source(RonWriter.write(Ron.string(all.toString()))).encode();
        assertThat(((Str) Ron.parse(SourceText.decode("all.ron", file))).value())
                .isEqualTo(all.toString());
    }

    @Test
    void patchOfTheWritersTextIsTheWritersText() {
        for (int seed = 0; seed < CASES; seed++) {
            RandomRon random = new RandomRon(seed);
            RonValue before = random.root();
            RonValue after = random.editRoot(before);
            String text = RonWriter.write(before);
            assertThat(patch(text, before, after)).as("seed %d%n%s", seed, text).isEqualTo(RonWriter.write(after));
        }
    }

    @Test
    void patchOfUntidyTextMeansTheNewValueAndKeepsCommentsAndUnknownFields() {
        for (int seed = 0; seed < CASES; seed++) {
            RandomRon random = new RandomRon(seed);
            RonValue before = random.root();
            RonValue after = random.editRoot(before);
            String newline = random.pick("\n", "\r\n");
            String text = ("\n" + random.untidy(before)).replace("\n", newline);
            assertThat(patch(text, before, before)).isEqualTo(text);

            String patched = patch(text, before, after);
            String story = "seed " + seed + text + "\nbecame" + patched;
            assertThat(RonWriter.write(known(parse(patched)))).as(story).isEqualTo(RonWriter.write(known(after)));
            assertThat(commentMarks(patched)).as(story).isEqualTo(commentMarks(text));
            assertThat(((Struct) parse(patched)).get(RandomRon.UNKNOWN_FIELD))
                    .as(story)
                    .isNotNull();
            assertThat(patched.replace(newline, "")).as(story).doesNotContain("\r", "\n");
        }
    }

    @Test
    void damagedTextGivesAValueOrAFindingWithAPosition() {
        String pieces = "()[]{},:\"'\\/*#!=.-+_rbeux019 \n\0é😀";
        int refused = 0;
        for (int seed = 0; seed < CASES; seed++) {
            RandomRon values = new RandomRon(seed);
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(values.pick("", "#![enable(implicit_some)]"));
            text.append(values.pick(
                    values.untidy(values.root()), "(a: [1..=5, 0x1Fu8, 1e-3, b'\\n', r#\"x\"#, Some('c')])"));
            for (int damage = random.nextInt(1, 4); damage > 0; damage--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at, at + random.nextInt(3), String.valueOf(pieces.charAt(random.nextInt(pieces.length()))));
            }
            try {
                Span span = Ron.parseStreaming(source(text.toString()), "a", element -> {})
                        .span();
                assertThat(span.end()).isBetween(span.start() + 1, text.length());
            } catch (FindingException e) {
                assertThat(e.finding().place().position()).as("%s", text).isNotNull();
                refused++;
            }
        }
        assertThat(refused).isBetween(CASES / 4, CASES - 1);
    }

    private static List<String> commentMarks(String text) {
        return COMMENT_MARK
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    /** Without unknown fields, and without the emptied containers that a patch keeps for them and for comments. */
    private static RonValue known(RonValue value) {
        List<Entry> entries = Values.entries(value).stream()
                .filter(entry -> !Values.name(entry.key()).equals(RandomRon.UNKNOWN_FIELD))
                .map(entry -> new Entry(entry.key(), known(entry.value())))
                .toList();
        if (Values.isStruct(value)) {
            return new Struct(
                    Values.name(value),
                    entries.stream().filter(field -> !isEmptied(field.value())).toList(),
                    Span.NONE);
        } else if (value instanceof Seq list) {
            return Ron.list(list.items().stream().map(RonPropertyTest::known).toList());
        }
        return value instanceof Dict ? new Dict(entries, Span.NONE) : value;
    }

    private static boolean isEmptied(RonValue value) {
        return (value instanceof Struct || value instanceof Dict)
                && Values.entries(value).isEmpty();
    }
}
