package patina.surface.parse;

import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import patina.surface.syntax.WgslParser;

/** After a syntax error, skips the statement or declaration that holds it, so that one mistake gives one finding. */
final class Recovery extends DefaultErrorStrategy {
    private final SyntaxAdvice advice;
    private int lastReported = -1;

    Recovery(SyntaxAdvice advice) {
        this.advice = advice;
    }

    boolean hasFailed() {
        return lastReported >= 0;
    }

    @Override
    public void sync(Parser parser) {}

    @Override
    public Token recoverInline(Parser parser) {
        if (parser.getExpectedTokens().contains(WgslParser.SEMICOLON)
                && advice.isAtStartOfLine(parser.getTokenStream())) {
            // The next line is likely whole, and may have a mistake of its own.
            reportError(parser, new InputMismatchException(parser));
            return getMissingSymbol(parser);
        }
        throw new InputMismatchException(parser);
    }

    @Override
    public void reportError(Parser parser, RecognitionException error) {
        int at = error.getOffendingToken().getTokenIndex();
        if (at > lastReported) {
            lastReported = at;
            advice.explain(parser.getTokenStream(), error);
        }
    }

    @Override
    public void recover(Parser parser, RecognitionException error) {
        ParserRuleContext rule = parser.getContext();
        TokenStream tokens = parser.getTokenStream();
        if (rule instanceof WgslParser.DeclarationContext) {
            tokens.seek(Math.max(lastReported, rule.getStart().getTokenIndex() + 1));
            while (!startsDeclaration(tokens.LT(1))) {
                tokens.consume();
            }
        } else if (rule instanceof WgslParser.StatementContext) {
            tokens.seek(rule.getStart().getTokenIndex());
            if (!skipStatement(tokens)) {
                throw error;
            }
        } else {
            throw error;
        }
    }

    private static boolean startsDeclaration(Token token) {
        return switch (token.getType()) {
            case Token.EOF, WgslParser.FN, WgslParser.STRUCT, WgslParser.ALIAS -> true;
            // Indented, it is more likely part of the broken function.
            case WgslParser.CONST -> token.getCharPositionInLine() == 0;
            default -> false;
        };
    }

    /** False when the function ended first. */
    private boolean skipStatement(TokenStream tokens) {
        boolean inHeader = tokens.LA(1) == WgslParser.FOR;
        int braces = 0;
        while (true) {
            int type = tokens.LA(1);
            if (type == Token.EOF || type == WgslParser.FN || type == WgslParser.STRUCT) {
                return false;
            }
            if (type == WgslParser.CLOSE_BRACE && braces == 0) {
                return true;
            }
            tokens.consume();
            inHeader &= type != WgslParser.OPEN_BRACE;
            braces += type == WgslParser.OPEN_BRACE ? 1 : type == WgslParser.CLOSE_BRACE ? -1 : 0;
            boolean ends = type == WgslParser.CLOSE_BRACE || (type == WgslParser.SEMICOLON && !inHeader);
            if (ends && braces == 0 && tokens.index() > lastReported && tokens.LA(1) != WgslParser.ELSE) {
                return true;
            }
        }
    }
}
