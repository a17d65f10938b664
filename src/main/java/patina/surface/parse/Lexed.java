package patina.surface.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import patina.finding.Span;
import patina.surface.syntax.WgslLexer;

/** The tokens of a text, comments included, and the way from ANTLR's code point indices to spans. */
final class Lexed {
    private final String text;
    private final List<Token> tokens = new ArrayList<>();

    /** By code point index. Empty when the text has no surrogates, and the two counts agree. */
    private final int[] offsets;

    Lexed(String text) {
        this.text = text;
        int codePoints = text.codePointCount(0, text.length());
        offsets = new int[codePoints == text.length() ? 0 : codePoints + 1];
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = text.offsetByCodePoints(offsets[i - 1], 1);
        }
        WgslLexer lexer = new WgslLexer(CharStreams.fromString(text));
        Token token;
        do {
            token = lexer.nextToken();
            tokens.add(token);
        } while (token.getType() != Token.EOF);
    }

    /** The last is the end of the file. */
    List<Token> tokens() {
        return tokens;
    }

    Span span(Token first, Token last) {
        return new Span(
                offset(first.getStartIndex()), offset(Math.max(first.getStartIndex(), last.getStopIndex() + 1)));
    }

    Span span(Token token) {
        return span(token, token);
    }

    Span span(ParserRuleContext rule) {
        return span(rule.getStart(), rule.getStop());
    }

    String text(Token token) {
        Span span = span(token);
        return text.substring(span.start(), span.end());
    }

    Name name(Token token) {
        return new Name(text(token), span(token));
    }

    Name name(TerminalNode node) {
        return name(node.getSymbol());
    }

    boolean areOnOneLine(Token first, Token second) {
        return text.lastIndexOf('\n', span(second).start() - 1) < span(first).end();
    }

    private int offset(int codePoint) {
        return offsets.length == 0 ? codePoint : offsets[codePoint];
    }
}
