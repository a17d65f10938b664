package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static patina.ron.Texts.parse;
import static patina.ron.Texts.source;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Span;

class RonErrorTest {
    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("", "1:1", "The file holds no value."),
                arguments("// a\r(\ra: 1 b: 2)", "3:6", "A comma is missing before this."),
                arguments("// only a comment", "1:18", "The file holds no value."),
                arguments("(\n  a: 1\n  b: 2,\n)", "3:3", "A comma is missing before this."),
                arguments("(a: Cube\r\n b: 2)", "2:2", "A comma is missing before this."),
                arguments("[\"😀\" 2]", "1:6", "A comma is missing before this."),
                arguments("[1,, 2]", "1:4", "This comma has no value before it."),
                arguments("(a = 1)", "1:4", "RON puts `:` between a name and its value, not `=`."),
                arguments("(a: 1, b = 1)", "1:10", "RON puts `:` between a name and its value, not `=`."),
                arguments("(a 1)", "1:4", "A `:` or `,` is missing before this."),
                arguments("(a: 1, b 2)", "1:10", "A `:` is missing after the field name."),
                arguments("{\"a\" 1}", "1:6", "A `:` is missing after the key."),
                arguments("(a: 0,5)", "1:6", "A comma ends a value, so it cannot stand in a number."),
                arguments("{\"a\": -1,25}", "1:9", "A comma ends a value, so it cannot stand in a number."),
                arguments("{\"a\": 0,05,\n\"b\": 1}", "1:8", "A comma ends a value, so it cannot stand in a number."),
                arguments("{\"a\": 0.5,2}", "1:12", "A `:` is missing after the key."),
                arguments("{1: 0,5: }", "1:10", "A value is missing after `:`."),
                arguments("(a: , b: 2)", "1:5", "A value is missing after `:`."),
                arguments("(a: b: 2)", "1:6", "This entry has a second `:`."),
                arguments("(a: 1, 2)", "1:8", "A field name is expected here."),
                arguments("(1, a: 2)", "1:6", "Values with and without names cannot be mixed."),
                arguments("(\"a\": 1)", "1:5", "A field name is a plain word without quotes."),
                arguments("[a: 1]", "1:3", "A list has no field names."),
                arguments("a: 1", "1:2", "Fields must stand inside round brackets."),
                arguments("Point { x: 1 }", "1:7", "A struct takes round brackets, not braces."),
                arguments("(\n a: [1, 2,\n", "2:5", "This `[` is never closed. Add `]`"),
                arguments("[\n A(x: 1,\n]", "2:3", "This `(` is never closed: `]` comes first, on line 3."),
                arguments("(a: 1))", "1:7", "This `)` closes nothing."),
                arguments("(a: 1) (b: 2)", "1:8", "A file holds one value"),
                arguments("(a: \"x)", "1:5", "This string is never closed."),
                arguments("(a: \"x,\n b: \"y\")", "1:5", "This string is not closed on its line."),
                arguments("[r#\"x\"]", "1:2", "This raw string is never closed."),
                arguments("[1, /* a /* b */ ]", "1:5", "This comment is never closed."),
                arguments("(a:\u00A01)", "1:4", "This is a no-break space (U+00A0)."),
                arguments("(a:\u200B1)", "1:4", "There is an invisible character (U+200B) here."),
                arguments("(a: “x”)", "1:5", "This is a typographic quote"),
                arguments("(a: 'text')", "1:5", "Single quotes hold exactly one character."),
                arguments("(a: 1;)", "1:6", "RON has no semicolons."),
                arguments("(\n<<<<<<< HEAD\n a: 1,\n)", "2:1", "This line is a git conflict marker."),
                arguments("(a: 1,\n=======\n)", "2:1", "This line is a git conflict marker."),
                arguments("(\n # note\n)", "2:2", "`#` does not start a comment in RON."),
                arguments("# note\n()", "1:3", "This is not a RON attribute."),
                arguments("#![enable(implicit_sum)] ()", "1:11", "RON has no extension of this name. Did you mean"),
                arguments("#![kind = \"x\"] ()", "1:4", "RON has no attribute of this form."),
                arguments("[\"C:\\maps\"]", "1:5", "This backslash starts no escape that RON knows."),
                arguments("[\"\\u{D800}\"]", "1:3", "No character has this number."),
                arguments("[1.5f]", "1:2", "This is not a valid number."),
                arguments("[128i8]", "1:2", "This number does not fit `i8`, which runs from -128 to 127."),
                arguments("[0..256u8]", "1:2", "This number does not fit `u8`"),
                arguments("[1 .. 5]", "1:4", "A range may not hold spaces."),
                arguments("[Some]", "1:6", "`Some` needs its value in round brackets."));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void mistakeIsExplainedWhereItWasMade(String text, String position, String cause) {
        Finding finding = findingFor(text);
        assertThat(finding.code()).isEqualTo(Code.SYNTAX);
        assertThat(finding.toString()).startsWith("test.ron:" + position + ": error: " + cause);
    }

    @Test
    void bracketsNestUpToTheLimit() {
        assertThat(parse("[".repeat(128) + "]".repeat(128)).span()).isEqualTo(new Span(0, 256));
        assertThat(findingFor("[".repeat(129) + "]".repeat(129)).place().label())
                .isEqualTo("test.ron:1:129");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[", "(", "{", "A(a:", "Some(", "9"})
    void endlessInputExceedsALimit(String piece) {
        assertThat(findingFor(piece.repeat(200_000)).code()).isEqualTo(Code.LIMIT_EXCEEDED);
    }

    @Test
    void commentsAndRawStringsNeedNoLimitOnNesting() {
        String hashes = "#".repeat(100_000);
        RonValue value = parse("/*".repeat(100_000) + " " + "*/".repeat(100_000) + "r" + hashes + "\"x\"" + hashes);
        assertThat(Ron.same(value, Ron.string("x"))).isTrue();
    }

    private static Finding findingFor(String text) {
        return catchThrowableOfType(FindingException.class, () -> Ron.parse(source(text)))
                .finding();
    }
}
