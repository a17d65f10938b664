package patina.ron;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import patina.finding.Span;
import patina.ron.syntax.RonLexer;

/** Finds comments and punctuation in text that is known to be valid. Each search starts between two tokens. */
final class Tokens {
    private Tokens() {}

    static Span span(Token token) {
        return new Span(token.getStartIndex(), Math.max(token.getStartIndex(), token.getStopIndex() + 1));
    }

    static boolean isOpener(int type) {
        return type == RonLexer.OPEN_GROUP || type == RonLexer.OPEN_LIST || type == RonLexer.OPEN_MAP;
    }

    static boolean isCloser(int type) {
        return type == RonLexer.CLOSE_GROUP || type == RonLexer.CLOSE_LIST || type == RonLexer.CLOSE_MAP;
    }

    static List<Span> comments(String text, Span part) {
        return in(text, part).filter(Tokens::isComment).map(Tokens::span).toList();
    }

    static boolean endsInLineComment(String text) {
        return text.contains("//")
                && comments(text, new Span(0, text.length())).stream()
                        .anyMatch(comment -> comment.end() == text.length() && text.startsWith("//", comment.start()));
    }

    /** The offset of the first comma, or -1. */
    static int comma(String text, Span part) {
        return first(text, part, token -> token.getType() == RonLexer.COMMA);
    }

    /** What stands between the brackets of a container, which may have a name before them. */
    static Span interior(String text, Span container) {
        return new Span(first(text, container, token -> isOpener(token.getType())) + 1, container.end() - 1);
    }

    /** Whether only space and comments follow, which is true of the root value alone. */
    static boolean endsFile(String text, Span value) {
        return first(text, new Span(value.end(), text.length()), token -> !isComment(token)) < 0;
    }

    private static boolean isComment(Token token) {
        return token.getChannel() == Token.HIDDEN_CHANNEL;
    }

    private static int first(String text, Span part, Predicate<Token> wanted) {
        return in(text, part)
                .filter(wanted)
                .findFirst()
                .map(Token::getStartIndex)
                .orElse(-1);
    }

    private static Stream<Token> in(String text, Span part) {
        RonLexer lexer = new RonLexer(new TextStream(text, part));
        return Stream.iterate(lexer.nextToken(), token -> token.getType() != Token.EOF, token -> lexer.nextToken());
    }
}
