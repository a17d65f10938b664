package patina.surface.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import patina.surface.syntax.WgslParser;

/** Template list discovery (WGSL 3.9): tells the brackets of {@code array<f32, 2>} from comparisons and shifts. */
final class TemplateLists {
    private record Candidate(CommonToken less, int depth) {}

    private final List<Token> result = new ArrayList<>();
    private final Deque<Candidate> pending = new ArrayDeque<>();
    private int depth;

    private TemplateLists() {}

    /** The tokens for the parser: no comments, template brackets marked, and {@code a--b} read as a subtraction. */
    static List<Token> discover(List<Token> lexed) {
        List<Token> code = lexed.stream()
                .filter(token -> token.getChannel() == Token.DEFAULT_CHANNEL)
                .toList();
        TemplateLists lists = new TemplateLists();
        for (int i = 0; i < code.size(); i++) {
            CommonToken token = (CommonToken) code.get(i);
            if (token.getType() == WgslParser.DECREMENT && startsValue(code.get(i + 1), token)) {
                CommonToken second = splitOff(token, WgslParser.MINUS, WgslParser.MINUS);
                lists.result.addAll(List.of(token, second));
            } else {
                lists.take(token);
            }
        }
        return lists.result;
    }

    private static boolean startsValue(Token next, Token before) {
        return next.getLine() == before.getLine()
                && switch (next.getType()) {
                    case WgslParser.SEMICOLON, WgslParser.CLOSE_PAREN, WgslParser.CLOSE_BRACE, Token.EOF -> false;
                    default -> true;
                };
    }

    private void take(CommonToken token) {
        int before =
                result.isEmpty() ? Token.EOF : result.get(result.size() - 1).getType();
        result.add(token);
        switch (token.getType()) {
            case WgslParser.LESS -> {
                if (before == WgslParser.IDENTIFIER || before == WgslParser.VAR) {
                    pending.push(new Candidate(token, depth));
                }
            }
            case WgslParser.GREATER -> close(token, Token.INVALID_TYPE);
            case WgslParser.GREATER_EQUAL -> close(token, WgslParser.EQUALS);
            case WgslParser.SHIFT_RIGHT -> close(token, WgslParser.GREATER);
            case WgslParser.SHIFT_RIGHT_ASSIGN -> close(token, WgslParser.GREATER_EQUAL);
            case WgslParser.OPEN_PAREN, WgslParser.OPEN_BRACKET -> depth++;
            case WgslParser.CLOSE_PAREN, WgslParser.CLOSE_BRACKET -> {
                dropCandidatesAtThisDepth();
                depth = Math.max(0, depth - 1);
            }
            case WgslParser.AND_AND, WgslParser.OR_OR -> dropCandidatesAtThisDepth();
            case WgslParser.EQUALS, WgslParser.SEMICOLON, WgslParser.OPEN_BRACE, WgslParser.COLON -> {
                pending.clear();
                depth = 0;
            }
            default -> {}
        }
    }

    /** @param rest the type of what follows the token's first character */
    private void close(CommonToken token, int rest) {
        if (pending.isEmpty() || pending.getFirst().depth() != depth) {
            return;
        }
        pending.pop().less().setType(WgslParser.TEMPLATE_OPEN);
        if (rest == Token.INVALID_TYPE) {
            token.setType(WgslParser.TEMPLATE_CLOSE);
        } else {
            take(splitOff(token, WgslParser.TEMPLATE_CLOSE, rest));
        }
    }

    private void dropCandidatesAtThisDepth() {
        while (!pending.isEmpty() && pending.getFirst().depth() >= depth) {
            pending.pop();
        }
    }

    /** Cuts the token down to its first character, and gives the rest. */
    private static CommonToken splitOff(CommonToken token, int firstType, int restType) {
        CommonToken rest = new CommonToken(token);
        rest.setType(restType);
        rest.setStartIndex(token.getStartIndex() + 1);
        token.setType(firstType);
        token.setStopIndex(token.getStartIndex());
        return rest;
    }
}
