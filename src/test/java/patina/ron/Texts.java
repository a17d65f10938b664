package patina.ron;

import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;

/** Shorthand for tests that start from RON text. */
final class Texts {
    private Texts() {}

    static SourceText source(String text) {
        return SourceText.of("test.ron", text);
    }

    static RonValue parse(String text) {
        try {
            return Ron.parse(source(text));
        } catch (FindingException e) {
            throw new AssertionError(e.getMessage() + "\n" + text, e);
        }
    }

    static String patch(String text, RonValue before, RonValue after) {
        return TextEdit.apply(text, RonPatch.edits(source(text), parse(text), before, after));
    }

    static String textOf(String text, Span span) {
        return text.substring(span.start(), span.end());
    }
}
