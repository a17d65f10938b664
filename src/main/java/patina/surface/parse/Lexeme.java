package patina.surface.parse;

import java.util.List;
import org.antlr.v4.runtime.Token;
import patina.finding.Span;
import patina.surface.syntax.WgslParser;

/** A token, as far as colouring it needs. */
public record Lexeme(Span span, Kind kind) {
    public enum Kind {
        COMMENT,
        KEYWORD,
        NUMBER,
        NAME,
        OTHER
    }

    /** None for a text past the size limit. */
    public static List<Lexeme> of(String text) {
        Lexed lexed = new Lexed(text.length() > Limits.CHARACTERS ? "" : text);
        return lexed.tokens().stream()
                .filter(token -> token.getType() != Token.EOF)
                .map(token -> new Lexeme(lexed.span(token), kindOf(token.getType())))
                .toList();
    }

    static Kind kindOf(int tokenType) {
        return switch (tokenType) {
            case WgslParser.LINE_COMMENT, WgslParser.BLOCK_COMMENT, WgslParser.UNCLOSED_COMMENT -> Kind.COMMENT;
            case WgslParser.INTEGER, WgslParser.FLOAT, WgslParser.LEADING_ZERO -> Kind.NUMBER;
            case WgslParser.IDENTIFIER -> Kind.NAME;
            default -> tokenType >= WgslParser.ALIAS && tokenType <= WgslParser.WHILE ? Kind.KEYWORD : Kind.OTHER;
        };
    }
}
