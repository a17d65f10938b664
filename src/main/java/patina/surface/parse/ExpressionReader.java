package patina.surface.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.syntax.WgslParser;

/** Parse tree to {@link Expression}s. Operator precedence is applied here. */
final class ExpressionReader {
    /** @param bare its outermost operator, unless parentheses hide it */
    private record Operand(
            Expression expression, Span span, @Nullable Operator bare) {}

    private record Pending(Operand left, Operator operator, Span at) {}

    private final Lexed lexed;
    private final Problems problems;

    ExpressionReader(Lexed lexed, Problems problems) {
        this.lexed = lexed;
        this.problems = problems;
    }

    Expression read(WgslParser.ExpressionContext parsed) {
        Deque<Pending> waiting = new ArrayDeque<>(2);
        Operand right = operand((WgslParser.UnaryContext) parsed.getChild(0));
        for (int i = 1; i < parsed.getChildCount(); i += 2) {
            Name symbol = lexed.name(((WgslParser.OperatorContext) parsed.getChild(i)).getStart());
            Operator operator = Operator.of(symbol.text());
            while (!waiting.isEmpty()
                    && !operator.bindsTighterThan(waiting.getFirst().operator())) {
                right = join(waiting.pop(), right);
            }
            waiting.push(new Pending(right, operator, symbol.span()));
            right = operand((WgslParser.UnaryContext) parsed.getChild(i + 1));
        }
        while (!waiting.isEmpty()) {
            right = join(waiting.pop(), right);
        }
        return right.expression();
    }

    private Operand join(Pending pending, Operand right) {
        Operator operator = pending.operator();
        for (Operand side : List.of(pending.left(), right)) {
            Operator inner = side.bare();
            if (inner != null && !operator.takesBare(inner)) {
                problems.report(
                        Code.SYNTAX,
                        pending.at(),
                        "WGSL does not say whether `" + inner.symbol() + "` or `" + operator.symbol()
                                + "` comes first here. Add parentheses.");
            }
        }
        Span span = new Span(pending.left().span().start(), right.span().end());
        return new Operand(
                new Expression.Binary(operator, pending.left().expression(), right.expression(), span), span, operator);
    }

    private Operand operand(WgslParser.UnaryContext parsed) {
        WgslParser.PrimaryContext primary = parsed.primary();
        Expression result = primary(primary);
        for (WgslParser.AccessContext access : parsed.access()) {
            Span span = lexed.span(primary.getStart(), access.getStop());
            result = access.expression() == null
                    ? new Expression.Member(result, lexed.name(access.IDENTIFIER()), span)
                    : new Expression.Index(result, read(access.expression()), span);
        }
        for (int i = parsed.prefixes.size() - 1; i >= 0; i--) {
            Token prefix = parsed.prefixes.get(i);
            result = new Expression.Unary(lexed.text(prefix).charAt(0), result, lexed.span(prefix, parsed.getStop()));
        }
        return new Operand(result, lexed.span(parsed), null);
    }

    private Expression primary(WgslParser.PrimaryContext parsed) {
        if (parsed.literal != null) {
            int type = parsed.literal.getType();
            return type == WgslParser.TRUE || type == WgslParser.FALSE
                    ? new Expression.Bool(type == WgslParser.TRUE, lexed.span(parsed))
                    : new Expression.Numeral(lexed.text(parsed.literal), type == WgslParser.FLOAT, lexed.span(parsed));
        }
        if (parsed.identifier() == null) {
            return read(parsed.expression());
        }
        Expression.Identifier identifier = identifier(parsed.identifier());
        return parsed.arguments() == null
                ? identifier
                : new Expression.Call(identifier, list(parsed.arguments().expressions()), lexed.span(parsed));
    }

    Expression.Identifier identifier(WgslParser.IdentifierContext parsed) {
        return new Expression.Identifier(
                lexed.name(parsed.getStart()), template(parsed.template()), lexed.span(parsed));
    }

    List<Expression> template(WgslParser.@Nullable TemplateContext parsed) {
        return parsed == null ? List.of() : list(parsed.expressions());
    }

    List<Expression> list(WgslParser.@Nullable ExpressionsContext parsed) {
        List<Expression> list = new ArrayList<>();
        if (parsed != null) {
            for (WgslParser.ExpressionContext each : parsed.expression()) {
                list.add(read(each));
            }
        }
        return list;
    }

    List<Attribute> attributes(List<WgslParser.AttributeContext> parsed) {
        return parsed.isEmpty()
                ? List.of()
                : parsed.stream()
                        .map(attribute -> new Attribute(
                                new Name(lexed.text(attribute.name), lexed.span(attribute.getStart(), attribute.name)),
                                list(attribute.expressions())))
                        .toList();
    }
}
