package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static patina.ron.Texts.parse;
import static patina.ron.Texts.source;
import static patina.ron.Texts.textOf;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.finding.FindingException;
import patina.finding.Span;
import patina.ron.RonValue.Ident;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Other;
import patina.ron.RonValue.Str;
import patina.ron.RonValue.Struct;

class RonParseTest {
    @ParameterizedTest
    @CsvSource({
        "007, 7, true",
        "-1_000, -1000, true",
        "+0b101, 5, true",
        "0o17, 15, true",
        "0x1f32, 7986, true",
        "-0x80i8, -128, true",
        "255u8, 255, true",
        "1., 1, false",
        "-.25, -0.25, false",
        "2f32, 2, false",
        "1e3, 1000, false",
        "1.5E-_2f64, 0.015, false",
        "0.1, 0.1, false",
        "-inff32, -Infinity, false",
        "0.30000000000000004, 0.30000000000000004, false"
    })
    void numbersKeepTheirValueAndKind(String text, double value, boolean integer) {
        assertThat(parse(text)).isEqualTo(new Num(value, integer, new Span(0, text.length())));
    }

    @Test
    void stringsLoseTheirEscapes() {
        assertThat(((Str) parse("\"a\\n\\\"\\\\\\x41\\xC3\\xA9\\u{1F600}\"")).value())
                .isEqualTo("a\n\"\\Aé😀");
        assertThat(((Str) parse("r##\"a \"# \\n\"##")).value()).isEqualTo("a \"# \\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"a\nb\"", "\"a\n\\tb\"", "r\"a\nb\""})
    void lineEndingsDoNotChangeAString(String text) {
        assertThat(((Str) parse(text.replace("\n", "\r\n"))).value()).isEqualTo(((Str) parse(text)).value());
    }

    @Test
    void keywordsCanNameFieldsAndTheLastOfARepeatedFieldCounts() {
        Struct struct = (Struct) parse("(true: 1, inf: 2, Some: 3, None: 4, r#a.b: 5, inf: 6)");
        assertThat(struct.fields())
                .extracting(field -> ((Ident) field.key()).name())
                .containsExactly("true", "inf", "Some", "None", "a.b", "inf");
        assertThat(((Num) struct.get("inf")).value()).isEqualTo(6);
        assertThat(struct.get("absent")).isNull();
    }

    @Test
    void rareKindsAreKeptAsWritten() {
        assertThat(Values.items(parse("['\\n', b'a', br#\"x\"#, 1..=5]")))
                .extracting(value -> ((Other) value).kind() + " " + ((Other) value).text())
                .containsExactly("character '\\n'", "byte b'a'", "byte string br#\"x\"#", "range 1..=5");
    }

    @Test
    void someHoldsFieldsOnlyWithTheExtension() {
        assertThat(parse("#![enable(unwrap_variant_newtypes)] Some(a: 1)")).isInstanceOf(Struct.class);
        assertThatThrownBy(() -> Ron.parse(source("Some(a: 1)"))).hasMessageContaining("exactly one value");
    }

    @Test
    void spansOfAPartAreOffsetsIntoTheWholeText() throws FindingException {
        String text = "/* 😀 */ [\"😀\", Box /* c */ (size: (1, 2)), 3]";
        RonValue box = Values.items(parse(text)).get(1);
        assertThat(textOf(text, box.span())).isEqualTo("Box /* c */ (size: (1, 2))");
        assertThat(Ron.parse(source(text), box.span())).isEqualTo(box);
    }

    @Test
    void sameIgnoresSpellingAndOrderOfFieldsButNothingElse() {
        assertThat(Ron.same(parse("A(x: 1, y: {1: NaN})"), parse("r#A(y: {1.0: NaN}, x: 0, x: 0x1)")))
                .isTrue();
        assertThat(Ron.same(parse("A()"), Ron.struct("A").build())).isTrue();
        List<RonValue> distinct =
                Values.items(parse("[A, A(), B(), (), [], {}, \"A\", [1, 2], [2, 1], (1, 2), (a: 1), (b: 1), {a: 1}]"));
        for (RonValue a : distinct) {
            assertThat(distinct.stream().filter(b -> Ron.same(a, b))).containsExactly(a);
        }
    }

    @Test
    void streamingHandsOverTheElementsOfTheRootListOnly() throws FindingException {
        String text = "Scene(other: [0], actors: [A(actors: [1]), B, [2],], inner: (actors: [3]))";
        List<String> elements = new ArrayList<>();
        Struct root =
                (Struct) Ron.parseStreaming(source(text), "actors", value -> elements.add(textOf(text, value.span())));
        assertThat(elements).containsExactly("A(actors: [1])", "B", "[2]");
        assertThat(Ron.same(root, parse("Scene(other: [0], actors: [], inner: (actors: [3]))")))
                .isTrue();
        assertThat(textOf(text, root.get("actors").span())).isEqualTo("[A(actors: [1]), B, [2],]");
    }

    @Test
    void streamingHandsOverAnElementBeforeItReadsTheNext() {
        List<RonValue> elements = new ArrayList<>();
        assertThatThrownBy(() -> Ron.parseStreaming(source("(actors: Some([A, B, C ?]))"), "actors", elements::add))
                .isInstanceOf(FindingException.class);
        assertThat(elements).extracting(Values::name).containsExactly("A", "B");
    }

    @Test
    void streamedListCannotBeWrittenTwice() {
        assertThatThrownBy(() -> Ron.parseStreaming(source("(actors: [A],\nactors: [B])"), "actors", value -> {}))
                .hasMessage("test.ron:2:1: error: The field `actors` is written twice. Join the two lists into one.");
    }
}
