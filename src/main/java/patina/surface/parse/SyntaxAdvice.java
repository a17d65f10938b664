package patina.surface.parse;

import java.util.Locale;
import java.util.Objects;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.IntervalSet;
import patina.finding.Code;
import patina.surface.syntax.WgslParser;

/** Puts the parser's complaints into words, with an eye on the habits that people bring from GLSL and HLSL. */
final class SyntaxAdvice {
    private final Lexed lexed;
    private final Problems problems;

    SyntaxAdvice(Lexed lexed, Problems problems) {
        this.lexed = lexed;
        this.problems = problems;
    }

    boolean isAtStartOfLine(TokenStream tokens) {
        int type = tokens.LA(1);
        boolean mayStart = type == WgslParser.IDENTIFIER
                || type == WgslParser.CLOSE_BRACE
                || Lexeme.kindOf(type) == Lexeme.Kind.KEYWORD;
        return mayStart && tokens.index() > 0 && !lexed.areOnOneLine(tokens.LT(-1), tokens.LT(1));
    }

    void explain(TokenStream tokens, RecognitionException error) {
        Token found = error.getOffendingToken();
        Token before = tokens.get(Math.max(0, found.getTokenIndex() - 1));
        IntervalSet expected = error instanceof InputMismatchException ? error.getExpectedTokens() : new IntervalSet();
        if (found.getType() == WgslParser.STRAY) {
            problems.report(
                    Code.SYNTAX, lexed.span(found), stray(lexed.text(found).codePointAt(0)));
        } else if (expected.contains(WgslParser.SEMICOLON)
                && (found.getType() == WgslParser.CLOSE_BRACE
                        || found.getType() == Token.EOF
                        || !lexed.areOnOneLine(before, found))) {
            problems.report(
                    Code.SYNTAX, lexed.span(before), "A `;` is missing after " + lexed.name(before) + ". Add it.");
        } else {
            problems.report(
                    Code.SYNTAX,
                    lexed.span(found.getType() == Token.EOF ? before : found),
                    misplaced(found, before, expected, error.getCtx().getRuleIndex()));
        }
    }

    private static String stray(int character) {
        return switch (character) {
            case '?' -> "WGSL has no `?:`. Write `select(if_false, if_true, condition)`.";
            case '#' -> "WGSL has no preprocessor. Use `const` for a value and `fn` for a macro.";
            case '"', '\'' -> "WGSL has no strings. Remove the quotes, or start a comment with `//`.";
            default ->
                String.format(
                        Locale.ROOT,
                        "The character U+%04X (%s) has no meaning in WGSL. Delete it or type it again in plain ASCII.",
                        character,
                        Objects.requireNonNullElse(Character.getName(character), "unassigned")
                                .toLowerCase(Locale.ROOT));
        };
    }

    private String misplaced(Token found, Token before, IntervalSet expected, int rule) {
        int type = found.getType();
        String seen =
                type == Token.EOF ? "the end of the file" : lexed.name(found).toString();
        if (type == WgslParser.LEADING_ZERO) {
            return "A whole number may not start with a zero. Remove the zero.";
        }
        if (expected.contains(WgslParser.OPEN_BRACE)) {
            return "Expected `{` but found " + seen + ". A body always stands in braces, even a single statement.";
        }
        if (expected.contains(WgslParser.CLOSE_BRACE) && (type == Token.EOF || type == WgslParser.FN)) {
            return "A `}` is missing before " + seen + ". Close the block above.";
        }
        if (expected.contains(WgslParser.CLOSE_BRACE) && rule == WgslParser.RULE_structure) {
            return "Expected `,` or `}` but found " + seen + ". Separate members with commas.";
        }
        if (expected.contains(WgslParser.IDENTIFIER) && Lexeme.kindOf(type) == Lexeme.Kind.KEYWORD) {
            return seen + " is a keyword, and a name is needed here. Choose another name.";
        }
        if (type == WgslParser.IDENTIFIER
                && before.getType() == WgslParser.IDENTIFIER
                && !expected.contains(WgslParser.CLOSE_PAREN)) {
            return "Two names follow each other. WGSL puts the type last: `let " + lexed.text(found)
                    + ": f32 = …;`, or `" + lexed.text(found) + ": f32` for a parameter or member.";
        }
        return "Expected " + wanted(expected, rule) + " but found " + seen
                + ". Add what is missing, or remove what is too much.";
    }

    private static String wanted(IntervalSet expected, int rule) {
        if (expected.size() != 1) {
            return switch (rule) {
                case WgslParser.RULE_declaration -> "a declaration (`fn`, `const`, `struct` or `alias`)";
                case WgslParser.RULE_statement, WgslParser.RULE_simple -> "a statement";
                case WgslParser.RULE_fields, WgslParser.RULE_field, WgslParser.RULE_attribute -> "a name";
                case WgslParser.RULE_branches -> "`if` or `{`";
                default -> "a value";
            };
        }
        return switch (expected.getMinElement()) {
            case WgslParser.IDENTIFIER -> "a name";
            case WgslParser.TEMPLATE_CLOSE -> "`>`";
            default ->
                WgslParser.VOCABULARY.getDisplayName(expected.getMinElement()).replace('\'', '`');
        };
    }
}
