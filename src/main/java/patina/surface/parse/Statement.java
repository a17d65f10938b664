package patina.surface.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.finding.Span;

/** A statement as written. */
public sealed interface Statement
        permits Statement.Attributed,
                Statement.Block,
                Statement.Assign,
                Statement.Step,
                Statement.Phony,
                Statement.Call,
                Statement.If,
                Statement.Switch,
                Statement.Loop,
                Statement.For,
                Statement.Return,
                Statement.Break,
                Statement.Continue,
                Statement.Discard,
                Declaration.Variable,
                Declaration.Assertion {
    record Attributed(List<Attribute> attributes, Statement statement) implements Statement {}

    /** Its {@code end} is the closing brace. */
    record Block(List<Attribute> attributes, List<Statement> statements, Span end) implements Statement {}

    /** The operator is null for a plain {@code =}. */
    record Assign(Expression target, @Nullable Operator operator, Expression value) implements Statement {}

    /** {@code ++} or {@code --}. */
    record Step(Expression target, Operator operator) implements Statement {}

    /** {@code _ = value}. */
    record Phony(Expression value) implements Statement {}

    record Call(Expression.Call call) implements Statement {}

    record Branch(Expression condition, Block body) {}

    record If(List<Branch> branches, @Nullable Block otherwise) implements Statement {}

    /** A case, with the places where it says that it is the default. */
    record Clause(List<Expression> selectors, List<Span> defaults, Block body) {}

    record Switch(Expression selector, List<Attribute> attributes, List<Clause> clauses, Span keyword)
            implements Statement {}

    record Loop(Block body, @Nullable Block continuing, Span keyword) implements Statement {}

    /** Also a {@code while}, which has only the condition. */
    record For(
            @Nullable Statement first,
            @Nullable Expression condition,
            @Nullable Statement update,
            Block body,
            Span keyword)
            implements Statement {}

    record Return(@Nullable Expression value, Span keyword) implements Statement {}

    /** With a condition, a {@code break if}. */
    record Break(@Nullable Expression condition, Span keyword) implements Statement {}

    record Continue(Span keyword) implements Statement {}

    record Discard(Span keyword) implements Statement {}
}
