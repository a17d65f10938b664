package patina.surface.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.parse.Statement.Block;
import patina.surface.syntax.WgslParser;

/** Parse tree to {@link Statement}s. */
final class StatementReader {
    private final Lexed lexed;
    private final Problems problems;
    private final ExpressionReader expressions;

    StatementReader(Lexed lexed, Problems problems, ExpressionReader expressions) {
        this.lexed = lexed;
        this.problems = problems;
        this.expressions = expressions;
    }

    Block block(WgslParser.BlockContext parsed) {
        return block(parsed, parsed.attribute(), parsed.statement());
    }

    private Block block(
            ParserRuleContext whole,
            List<WgslParser.AttributeContext> attributes,
            List<WgslParser.StatementContext> parsed) {
        List<Statement> statements = new ArrayList<>();
        for (WgslParser.StatementContext each : parsed) {
            if (each.getStart().getType() != WgslParser.SEMICOLON) {
                Statement statement = statement(each);
                statements.add(
                        each.getStart().getType() == WgslParser.AT
                                ? new Statement.Attributed(expressions.attributes(each.attribute()), statement)
                                : statement);
            }
        }
        return new Block(expressions.attributes(attributes), statements, lexed.span(whole.getStop()));
    }

    private Statement statement(WgslParser.StatementContext parsed) {
        if (parsed.simple() != null) {
            return simple(parsed.simple());
        }
        if (parsed.jump() != null) {
            return jump(parsed.jump());
        }
        if (parsed.assertion() != null) {
            return new Declaration.Assertion(expressions.read(parsed.assertion().expression()));
        }
        if (parsed.scope() != null) {
            return block(parsed, List.of(), parsed.scope().statement());
        }
        if (parsed.branches() != null) {
            return branches(parsed.branches());
        }
        if (parsed.selection() != null) {
            return selection(parsed.selection());
        }
        if (parsed.loop() != null) {
            WgslParser.LoopContext loop = parsed.loop();
            return new Statement.Loop(
                    block(loop, loop.attribute(), loop.statement()),
                    loop.block() == null ? null : block(loop.block()),
                    lexed.span(loop.getStart()));
        }
        if (parsed.forLoop() != null) {
            return forLoop(parsed.forLoop());
        }
        WgslParser.WhileLoopContext loop = parsed.whileLoop();
        return new Statement.For(
                null, expressions.read(loop.expression()), null, block(loop.block()), lexed.span(loop.getStart()));
    }

    private Statement simple(WgslParser.SimpleContext parsed) {
        if (parsed.variable() != null) {
            return variable(List.of(), parsed.variable());
        }
        Expression first = expressions.read(parsed.expression(0));
        if (parsed.UNDERSCORE() != null) {
            return new Statement.Phony(first);
        }
        if (parsed.step != null) {
            return new Statement.Step(
                    first, parsed.step.getType() == WgslParser.DECREMENT ? Operator.SUBTRACT : Operator.ADD);
        }
        if (parsed.assignment() != null) {
            String symbol = lexed.text(parsed.assignment().getStart());
            Operator operator = symbol.length() == 1 ? null : Operator.of(symbol.substring(0, symbol.length() - 1));
            return new Statement.Assign(first, operator, expressions.read(parsed.expression(1)));
        }
        if (first instanceof Expression.Call call && parsed.getStart().getType() == WgslParser.IDENTIFIER) {
            return new Statement.Call(call);
        }
        problems.report(
                Code.SYNTAX, lexed.span(parsed), "This value goes nowhere. Assign it to something, or remove it.");
        return new Statement.Phony(first);
    }

    Declaration.Variable variable(List<Attribute> attributes, WgslParser.VariableContext parsed) {
        return new Declaration.Variable(
                attributes,
                lexed.name(parsed.getStart()),
                expressions.template(parsed.template()),
                lexed.name(parsed.IDENTIFIER()),
                parsed.identifier() == null ? null : expressions.identifier(parsed.identifier()),
                optional(parsed.expression()));
    }

    private Statement jump(WgslParser.JumpContext parsed) {
        Span keyword = lexed.span(parsed.getStart());
        return switch (parsed.getStart().getType()) {
            case WgslParser.RETURN -> new Statement.Return(optional(parsed.expression()), keyword);
            case WgslParser.BREAK -> new Statement.Break(optional(parsed.expression()), keyword);
            case WgslParser.CONTINUE -> new Statement.Continue(keyword);
            default -> new Statement.Discard(keyword);
        };
    }

    private Statement branches(WgslParser.BranchesContext parsed) {
        List<WgslParser.BlockContext> blocks = parsed.block();
        List<Statement.Branch> branches = new ArrayList<>();
        for (WgslParser.ExpressionContext condition : parsed.expression()) {
            branches.add(new Statement.Branch(expressions.read(condition), block(blocks.get(branches.size()))));
        }
        if (branches.size() > Limits.NESTING) {
            problems.report(
                    Code.LIMIT_EXCEEDED,
                    lexed.span(parsed.getStart()),
                    "This `if` has more than " + Limits.NESTING + " branches. Use a `switch` or an array.");
        }
        return new Statement.If(branches, blocks.size() > branches.size() ? block(blocks.get(branches.size())) : null);
    }

    private Statement selection(WgslParser.SelectionContext parsed) {
        List<Statement.Clause> clauses = new ArrayList<>();
        for (WgslParser.ClauseContext clause : parsed.clause()) {
            List<Expression> selectors = new ArrayList<>();
            List<Span> defaults = new ArrayList<>();
            if (clause.DEFAULT() != null) {
                defaults.add(lexed.span(clause.getStart()));
            }
            for (WgslParser.SelectorContext selector : clause.selector()) {
                if (selector.expression() == null) {
                    defaults.add(lexed.span(selector));
                } else {
                    selectors.add(expressions.read(selector.expression()));
                }
            }
            clauses.add(new Statement.Clause(selectors, defaults, block(clause.block())));
        }
        return new Statement.Switch(
                expressions.read(parsed.expression()),
                expressions.attributes(parsed.attribute()),
                clauses,
                lexed.span(parsed.getStart()));
    }

    private Statement forLoop(WgslParser.ForLoopContext parsed) {
        if (parsed.update != null && parsed.update.variable() != null) {
            problems.report(
                    Code.SYNTAX,
                    lexed.span(parsed.update),
                    "The last part of a `for` cannot declare. Move the declaration to the first part.");
        }
        return new Statement.For(
                parsed.first == null ? null : simple(parsed.first),
                optional(parsed.expression()),
                parsed.update == null ? null : simple(parsed.update),
                block(parsed.block()),
                lexed.span(parsed.getStart()));
    }

    private @Nullable Expression optional(WgslParser.@Nullable ExpressionContext parsed) {
        return parsed == null ? null : expressions.read(parsed);
    }
}
