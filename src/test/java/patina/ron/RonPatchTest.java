package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static patina.ron.Texts.parse;
import static patina.ron.Texts.patch;
import static patina.ron.Texts.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;

/** Each case is the written text, the encodings before and after, and the text that results. */
class RonPatchTest {
    static Stream<Arguments> spellings() {
        return Stream.of(
                arguments("(p: (1, 2., 0x3))", "(p: (1.0, 2.0, 3.0))", "(p: (1.0, 5.0, 3.0))", "(p: (1, 5.0, 0x3))"),
                arguments("(a: 1, zz: 9)", "(a: 1)", "(a: 2)", "(a: 2, zz: 9)"),
                arguments("(a: 1)", "(a: 1, b: 0)", "(a: 2, b: 0)", "(a: 2)"),
                arguments("(a: 1)", "(a: 1, b: 0)", "(a: 1, b: 3)", "(a: 1, b: 3)"),
                arguments("(b: 0, a: 1)", "(a: 1)", "(a: 1, b: 3)", "(b: 3, a: 1)"),
                arguments("(t: T(s: 1, zz: 9))", "()", "(t: (p: 2))", "(t: T(p: 2, s: 1, zz: 9))"),
                arguments("[Light]", "[Light(a: 1)]", "[Light(a: 1, b: 2)]", "[Light(b: 2)]"),
                arguments("[Light()]", "[Light()]", "[Light(b: 2)]", "[\n    Light(b: 2),\n]"),
                arguments("(t: ())", "(t: T(a: 1))", "(t: T(a: 2))", "(t: (a: 2))"),
                arguments("(a: Some((1, 2)))", "(a: (1, 2))", "(a: (1, 3))", "(a: Some((1, 3)))"),
                arguments("(a: (1., 2))", "(a: Some((1, 2)))", "(a: Some((1, 3)))", "(a: (1., 3))"),
                arguments("(a: None)", "()", "(a: 1)", "(a: 1)"),
                arguments("(a: 0, a: 1)", "(a: 1)", "(a: 2)", "(a: 0, a: 2)"),
                arguments("(a: 0, b: 5, a: 1)", "(a: 1, b: 5)", "(b: 5)", "(b: 5)"),
                arguments("(m: \"x\", a: 1)", "(m: (id: 1), a: 1)", "(m: (id: 1), a: 2)", "(m: \"x\", a: 2)"),
                arguments("(m: \"x\")", "(m: (id: 1))", "(m: (id: 2))", "(m: (id: 2))"),
                arguments("(m: M(p: 1))", "(m: (id: 1))", "(m: (id: 2))", "(m: (id: 2))"),
                arguments("(k: A(x: 1, zz: 9))", "(k: A(x: 1))", "(k: B(x: 1))", "(k: B(x: 1))"),
                arguments("(t: (p: 1, zz: 9))", "(t: (p: 1))", "()", "(t: (zz: 9))"),
                arguments("(t: {\"p\": 1 /* c */})", "(t: {\"p\": 1})", "()", "(t: {/* c */})"),
                arguments("{\"k\": (p: 1, zz: 9)}", "{\"k\": (p: 1)}", "{}", "{}"));
    }

    static Stream<Arguments> lists() {
        return Stream.of(
                arguments("[1., 2., 3.]", "[1, 2, 3]", "[1, 3]", "[1., 3.]"),
                arguments(
                        "[(id: 1, zz: 8), (id: 2, zz: 9)]",
                        "[(id: 1), (id: 2)]",
                        "[(id: 2, a: 5)]",
                        "[(id: 2, a: 5, zz: 9)]"),
                arguments("[(id: 1, zz: 8)]", "[(id: 1)]", "[(id: 2)]", "[(id: 2)]"),
                arguments("[A(x: 1.), B(x: 2.)]", "[A(x: 1), B(x: 2)]", "[B(x: 2, y: 3)]", "[B(x: 2., y: 3)]"),
                arguments("[(name: \"a\", zz: 9)]", "[(name: \"a\")]", "[(name: \"b\")]", "[(name: \"b\", zz: 9)]"),
                arguments("[Odd(q: 1), A(x: 1)]", "[A(x: 1)]", "[A(x: 2), B]", "[Odd(q: 1), A(x: 2), B]"),
                arguments("[B(x: 2), A(x: 1)]", "[A(x: 1), B(x: 2)]", "[A(x: 5), B(x: 2)]", "[B(x: 2), A(x: 5)]"),
                arguments("[(a: 1), (a: 2)]", "[(id: 1, a: 1), (id: 2, a: 2)]", "[(id: 2, a: 3)]", "[(a: 3)]"),
                arguments(
                        "[A(/* c */ zz: 9), B, C]",
                        "[A(), B, C]",
                        "[B, C, A(x: 1)]",
                        "[B, C, A(x: 1, /* c */ zz: 9)]"));
    }

    static Stream<Arguments> styles() {
        return Stream.of(
                arguments("(\n  a: 1 // one\n)", "(a: 1)", "(a: 1, b: 2)", "(\n  a: 1, // one\n  b: 2\n)"),
                arguments(
                        "(a: 1, // one\n c: 3)", "(a: 1, c: 3)", "(a: 1, b: 2, c: 3)", "(a: 1, // one\n b: 2,\n c: 3)"),
                arguments("(a: 1 /* one */)", "(a: 1)", "(a: 1, b: 2)", "(a: 1 /* one */, b: 2)"),
                arguments("( b: 2 )", "(b: 2)", "(a: 1, b: 2)", "( a: 1, b: 2 )"),
                arguments(
                        "( // top\n  // two\n  b: 2,\n)",
                        "(b: 2)",
                        "(a: 1, b: 2)",
                        "( // top\n  a: 1,\n  // two\n  b: 2,\n)"),
                arguments("(\r\n\tm: {},\r\n)", "(m: {})", "(m: {1: 2})", "(\r\n\tm: {\r\n\t\t1: 2,\r\n\t},\r\n)"),
                arguments(
                        "(\n  m: [ // none\n  ],\n)",
                        "(m: [])",
                        "(m: [(a: 1)])",
                        "(\n  m: [ // none\n    (a: 1),\n  ],\n)"),
                arguments("(\n  a: 1,\n  b: 2,\n)", "(a: 1, b: 2)", "(b: 2)", "(\n  b: 2,\n)"),
                arguments("(\n  a: 1, // one\n  b: 2,\n)", "(a: 1, b: 2)", "(b: 2)", "(\n  // one\n  b: 2,\n)"),
                arguments(
                        "(\r\n  // one\r\n  a: 1,\r\n  b: 2,\r\n)",
                        "(a: 1, b: 2)",
                        "(b: 2)",
                        "(\r\n  // one\r\n  b: 2,\r\n)"),
                arguments("[\n  1,\n\n  2,\n\n  3,\n]", "[1, 2, 3]", "[1, 3]", "[\n  1,\n\n  3,\n]"),
                arguments("[\n  1, 2,\n  3, 4,\n]", "[1, 2, 3, 4]", "[2, 3]", "[\n  2,\n  3,\n]"),
                arguments("[\n  1, 2, // row\n  3,\n]", "[1, 2, 3]", "[1, 3]", "[\n  1, // row\n  3,\n]"),
                arguments("[\"//\", \"/*\"]", "[\"//\", \"/*\"]", "[]", "[]"),
                arguments("(a: [1 /* c */])", "(a: [1])", "(a: 2)", "(a: /* c */ 2)"));
    }

    @ParameterizedTest
    @MethodSource({"spellings", "lists", "styles"})
    void onlyTheDifferenceIsWritten(String written, String before, String after, String expected) {
        assertThat(patch(written, parse(before), parse(after))).isEqualTo(expected);
    }

    @Test
    void editsOfAStreamedListItsElementsAndItsRootCombine() throws FindingException {
        SourceText source = source("""
            Scene(
                actors: [
                    (name: "a"),
                    (name: "b"), // stays
                    (name: "c"),
                ]
            )
            """);
        List<RonValue> actors = new ArrayList<>();
        RonValue.Struct root = (RonValue.Struct) Ron.parseStreaming(source, "actors", actors::add);
        List<Span> spans = actors.stream().map(RonValue::span).toList();
        Map<Integer, List<RonValue>> inserted =
                Map.of(2, List.of(parse("(name: \"d\")")), 3, List.of(parse("(name: \"e\")")));

        List<TextEdit> edits =
                new ArrayList<>(RonPatch.editList(source, root.get("actors").span(), spans, Set.of(0, 2), inserted));
        edits.addAll(RonPatch.edits(source, actors.get(1), actors.get(1), parse("(id: 7, name: \"b\")")));
        edits.addAll(RonPatch.edits(source, root, root, parse("Scene(version: 1, actors: [], sky: true)")));

        assertThat(TextEdit.apply(source.text(), edits)).isEqualTo("""
            Scene(
                version: 1,
                actors: [
                    (id: 7, name: "b"), // stays
                    (name: "d"),
                    (name: "e"),
                ],
                sky: true
            )
            """);
    }

    @Test
    void emptyStreamedListOpensAsTheWriterWould() {
        String text = "(\n    actors: [],\n)";
        Span list = ((RonValue.Struct) parse(text)).get("actors").span();
        List<TextEdit> edits =
                RonPatch.editList(source(text), list, List.of(), Set.of(), Map.of(0, List.of(parse("(a: 1)"))));
        assertThat(TextEdit.apply(text, edits)).isEqualTo("(\n    actors: [\n        (a: 1),\n    ],\n)");
    }

    @Test
    void editsApplyInAnyOrderButMayNotOverlap() {
        TextEdit replace = new TextEdit(new Span(1, 3), "X");
        List<TextEdit> edits = List.of(replace, new TextEdit(new Span(1, 1), "1"), new TextEdit(new Span(1, 1), "2"));
        assertThat(TextEdit.apply("abcd", edits)).isEqualTo("a12Xd");
        assertThatThrownBy(() -> TextEdit.apply("abcd", List.of(replace, replace)))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
