package patina.surface.parse;

import java.util.List;
import patina.finding.Span;

/** An expression as written. A type is written as an {@link Identifier}. */
public sealed interface Expression {
    Span span();

    record Bool(boolean value, Span span) implements Expression {}

    record Numeral(String text, boolean isFloat, Span span) implements Expression {}

    record Identifier(Name name, List<Expression> template, Span span) implements Expression {}

    record Call(Identifier callee, List<Expression> arguments, Span span) implements Expression {}

    record Unary(char operator, Expression operand, Span span) implements Expression {}

    record Binary(Operator operator, Expression left, Expression right, Span span) implements Expression {}

    record Index(Expression base, Expression index, Span span) implements Expression {}

    record Member(Expression base, Name member, Span span) implements Expression {}
}
