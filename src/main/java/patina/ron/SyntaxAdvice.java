package patina.ron;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.ValueBuilder.Bracket;
import patina.ron.syntax.RonLexer;
import patina.ron.syntax.RonParser;

/** Works out what the author probably did, from the token that the grammar refused and what came before it. */
final class SyntaxAdvice {

    private static final String CURLY_QUOTES = "“”„‘’«»";
    private static final String FIELD_FORM = "Write every field as `name: value`.";

    /** The end of an entry whose value is a whole number. */
    private static final Pattern WHOLE_VALUE = Pattern.compile(":\\s*+[-+]?+\\d++,\\z");

    /** Characters before a comma that are searched for it. */
    private static final int LOOK_BACK = 64;

    private final SourceText source;
    private final ValueBuilder builder;
    private final Token found;
    private final @Nullable Token previous;

    SyntaxAdvice(SourceText source, ValueBuilder builder, Token found) {
        this.source = source;
        this.builder = builder;
        this.found = found;
        this.previous = builder.previous();
    }

    Refusal explain() {
        if (builder.isInAttribute()) {
            return here("This is not a RON attribute. " + Attributes.FORMS + " A comment starts with `//`.");
        } else if (previous != null && ranIntoNextString(previous)) {
            int quote = previous.getStartIndex();
            return new Refusal(
                    new Span(quote, quote + 1), "This string is not closed on its line. Add `\"` at its end.");
        }
        String malformed = malformedToken();
        if (malformed != null) {
            return here(malformed);
        } else if (follows(RonLexer.SOME)) {
            return here("`Some` needs its value in round brackets. Write `Some(value)`, or `None` for no value.");
        } else if (follows(RonLexer.NAME) && is(RonLexer.OPEN_MAP)) {
            return here("A struct takes round brackets, not braces. Write `Name(field: value)`.");
        }
        Bracket bracket = builder.innermost();
        return bracket == null ? here(outsideBrackets()) : inside(bracket);
    }

    /** Strings may span lines, so one without its closing quote ends where the next string was meant to begin. */
    private boolean ranIntoNextString(Token string) {
        return string.getType() == RonLexer.STRING
                && found.getStartIndex() == string.getStopIndex() + 1
                && !is(Token.EOF)
                && string.getText().contains("\n");
    }

    private @Nullable String malformedToken() {
        return switch (found.getType()) {
            case RonParser.UNCLOSED_COMMENT ->
                "This comment is never closed. Add `*/`; comments nest, so every `/*` needs its own.";
            case RonParser.UNCLOSED_RAW_STRING ->
                "This raw string is never closed. End it with `\"` and as many `#` as it starts with.";
            case RonLexer.BAD_NUMBER ->
                "This is not a valid number. Write it as in `12`, `-0.5` or `1e-3`, or put text in double quotes.";
            case RonLexer.EQUALS ->
                follows(RonLexer.RANGE)
                        ? "A range with `..=` needs an end. Write it without spaces, as in `1..=5`."
                        : "RON puts `:` between a name and its value, not `=`. Replace it with `:`.";
            case RonLexer.HASH -> "`#` does not start a comment in RON. Use `//`; attributes go before the value.";
            case RonLexer.STRAY, RonLexer.BANG -> strayCharacter(source.text().codePointAt(found.getStartIndex()));
            default -> null;
        };
    }

    private static String strayCharacter(int c) {
        String number = String.format(Locale.ROOT, "U+%04X", c);
        if (c == '"') {
            return "This string is never closed. Add `\"` at its end.";
        } else if (c == '\'') {
            return "This quote is never closed. Put one character in single quotes, or text in double quotes (\").";
        } else if (c == ';') {
            return "RON has no semicolons. Put `,` between values, and nothing after the last bracket.";
        } else if (CURLY_QUOTES.indexOf(c) >= 0) {
            return "This is a typographic quote, as word processors write. Replace it with a straight one (\").";
        } else if (Character.isSpaceChar(c)) {
            String kind = Character.isWhitespace(c) ? "special" : "no-break";
            return "This is a " + kind + " space (" + number + "). Replace it with an ordinary space.";
        } else if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
            return "There is an invisible character (" + number + ") here. Delete it, and save the file as UTF-8.";
        }
        return "`" + Character.toString(c) + "` cannot stand here. Remove it, or put the text in double quotes.";
    }

    private String outsideBrackets() {
        if (is(Token.EOF)) {
            return "The file holds no value. Write one, such as `()`, or restore the file.";
        } else if (Tokens.isCloser(found.getType())) {
            return "This `" + found.getText() + "` closes nothing. Remove it, or add its opening bracket.";
        } else if (previous == null) {
            return "A file cannot start with `" + found.getText().strip() + "`. Remove it.";
        } else if (is(RonLexer.COLON)) {
            return "Fields must stand inside round brackets. Put `(` before the first and `)` after the last.";
        }
        return "A file holds one value, and it ended before this. Remove the rest, or look for an early closing"
                + " bracket.";
    }

    private Refusal inside(Bracket bracket) {
        Token opener = bracket.opener();
        String closer = String.valueOf(")]}".charAt("([{".indexOf(opener.getText())));
        String unclosed = "This `" + opener.getText() + "` is never closed";
        if (is(Token.EOF)) {
            return new Refusal(Tokens.span(opener), unclosed + ". Add `" + closer + "` after its last value.");
        } else if (Tokens.isCloser(found.getType()) && !found.getText().equals(closer)) {
            int line = Objects.requireNonNull(source.placeOf(Tokens.span(found)).position())
                    .line();
            return new Refusal(
                    Tokens.span(opener),
                    unclosed + ": `" + found.getText() + "` comes first, on line " + line + ". Put `" + closer
                            + "` there.");
        }
        return decimalComma(bracket).orElseGet(() -> here(betweenChildren(bracket)));
    }

    /** In {@code name: 0,5} a struct refuses the 5, while a map takes it for a key and refuses what comes next. */
    private Optional<Refusal> decimalComma(Bracket bracket) {
        Token fraction = bracket.opener().getType() == RonLexer.OPEN_MAP && !follows(RonLexer.COMMA) ? previous : found;
        if (!bracket.isKeyed() || fraction == null || fraction.getType() != RonLexer.NUMBER) {
            return Optional.empty();
        }
        int start = fraction.getStartIndex();
        boolean meant = Character.isDigit(source.text().charAt(start))
                && WHOLE_VALUE
                        .matcher(source.text())
                        .region(Math.max(0, start - LOOK_BACK), start)
                        .find();
        return meant
                ? Optional.of(new Refusal(
                        new Span(start - 1, start),
                        "A comma ends a value, so it cannot stand in a number. Write decimals with a point, as in"
                                + " `0.5`."))
                : Optional.empty();
    }

    private String betweenChildren(Bracket bracket) {
        int kind = bracket.opener().getType();
        boolean hasKeys = bracket.isKeyed() || kind == RonLexer.OPEN_MAP;
        if (follows(RonLexer.COLON)) {
            return "A value is missing after `:`. Write one, or remove the entry.";
        } else if (follows(RonLexer.COMMA) || bracket.opener().equals(previous)) {
            if (is(RonLexer.COMMA)) {
                return "This comma has no value before it. Remove it.";
            }
            return is(RonLexer.COLON)
                    ? "A name is missing before `:`. Write one, or remove the entry."
                    : "A field name is expected here. " + FIELD_FORM + " If the struct has ended, add `)` before this.";
        } else if (hasKeys && builder.childCount() % 2 == 1) {
            return kind == RonLexer.OPEN_MAP
                    ? "A `:` is missing after the key. Write every entry as `key: value`."
                    : "A `:` is missing after the field name. " + FIELD_FORM;
        } else if (is(RonLexer.COLON)) {
            return misplacedColon(kind, hasKeys);
        } else if (is(RonLexer.RANGE)) {
            return "A range may not hold spaces. Write it as in `1..5`, or add the `,` that is missing before this.";
        } else if (kind == RonLexer.OPEN_GROUP && builder.childCount() == 1 && follows(RonLexer.NAME)) {
            return "A `:` or `,` is missing before this. Add `:` after a field name, or `,` between two values.";
        }
        return "A comma is missing before this. Add `,` after the previous value.";
    }

    private String misplacedColon(int kind, boolean hasKeys) {
        if (hasKeys) {
            return "This entry has a second `:`. Give the entry before it a value and a comma, or remove this `:`.";
        } else if (kind == RonLexer.OPEN_LIST) {
            return "A list has no field names. Put fields in `(...)`, or close the list with `]` before this field.";
        } else if (builder.childCount() == 1) {
            return "A field name is a plain word without quotes. Remove the quotes, or use `{...}` for a map.";
        }
        return "Values with and without names cannot be mixed. Name them all, or add the `)` that ends the tuple.";
    }

    private boolean is(int type) {
        return found.getType() == type;
    }

    private boolean follows(int type) {
        return previous != null && previous.getType() == type;
    }

    private Refusal here(String advice) {
        return new Refusal(Tokens.span(found), advice);
    }
}
