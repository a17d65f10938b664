package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static patina.ron.Texts.parse;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RonWriterTest {
    @ParameterizedTest
    @CsvSource({
        "1, 1.0",
        "-0.0, 0.0",
        "0.1, 0.1",
        "1e-5, 0.00001",
        "12345678.5, 12345678.5",
        "1e15, 1000000000000000.0",
        "2e23, 2.0e23",
        "-1.5e-17, -1.5e-17",
        "-Infinity, -inf",
        "NaN, NaN"
    })
    void floatsAreShortAndPlain(double value, String text) {
        assertThat(RonWriter.write(Ron.number(value))).isEqualTo(text + "\n");
    }

    @Test
    void structureDecidesTheLayout() {
        String text = """
            Scene(
                version: 1,
                tags: ["a", "b"],
                empty: {},
                actors: [
                    (
                        transform: (translation: (0.0, 1.5, 0.0)),
                        components: [
                            Brush(faces: [
                                (id: 1, plane: (0.0, 1.0, 0.0, 2.0)),
                            ]),
                            Primitive(
                                shape: Cube,
                                params: {
                                    "roughness": Some(0.5),
                                },
                            ),
                        ],
                    ),
                ],
            )
            """;
        assertThat(RonWriter.write(parse(text.replaceAll("\\s", "")))).isEqualTo(text);
    }

    @Test
    void valueInsideAFileFollowsItsIndentAndLineEnding() {
        assertThat(RonWriter.write(parse("[(a: 1)]"), "\t", "\r\n")).isEqualTo("[\r\n\t\t(a: 1),\r\n\t]");
        assertThat(RonWriter.write(parse("(a: 1)"), "", "\n")).isEqualTo("(a: 1)");
    }

    @Test
    void namesAreRawOnlyWhereTheyMustBe() {
        String text = "[größe, r#true, r#inf, r#2d, r#a-b, None, r#None(1), Some(1), r#Some()]";
        assertThat(RonWriter.write(parse(text))).isEqualTo(text + "\n");
        assertThatThrownBy(() -> RonWriter.write(Ron.ident("two words"))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void builderLeavesOutAbsentAndDefaultFields() {
        RonValue value = Ron.struct("A")
                .optional("absent", null)
                .optional("on", Ron.bool(true))
                .unless("scale", Ron.numbers(1, 1), parse("(1, 1)"))
                .unless("count", Ron.integer(2), Ron.integer(0))
                .field("text", Ron.string("é'\"\n\u0007"))
                .build();
        assertThat(RonWriter.write(value, "", "\n")).isEqualTo("A(on: true, count: 2, text: \"é'\\\"\\n\\u{7}\")");
    }
}
