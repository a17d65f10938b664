package patina.surface.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Function;
import patina.surface.ir.Scalar;
import patina.surface.ir.Stmt;
import patina.surface.ir.Type;
import patina.surface.parse.Declaration;
import patina.surface.parse.Expression;
import patina.surface.parse.Problems;
import patina.surface.parse.Statement;
import patina.surface.parse.Statement.Block;

/** Checks the control flow of one function, with the specification's behaviour analysis (WGSL 9.7). */
final class BodyChecker {
    /** The ways in which a statement can end. */
    private enum Exit {
        NEXT,
        RETURN,
        BREAK,
        CONTINUE
    }

    private enum Kind {
        LOOP,
        CONTINUING,
        SWITCH
    }

    /** Something that a jump may be inside. */
    private static final class Frame {
        final Kind kind;

        @Nullable
        Span firstContinue;

        Frame(Kind kind) {
            this.kind = kind;
        }
    }

    private final ExpressionChecker checker;
    private final Problems problems;
    private final SimpleStatements simple;
    private final Function function;
    private final Deque<Frame> frames = new ArrayDeque<>();

    BodyChecker(ExpressionChecker checker, Function function) {
        this.checker = checker;
        this.problems = checker.problems;
        this.simple = new SimpleStatements(checker);
        this.function = function;
    }

    List<Stmt> check(Declaration.Function written) {
        Scope scope = new Scope(checker.names());
        for (int i = 0; i < written.parameters().size(); i++) {
            scope.declare(
                    written.parameters().get(i).name(),
                    new Symbol.Value(function.parameters().get(i), "parameter"),
                    problems);
        }
        List<Stmt> body = new ArrayList<>();
        if (block(written.body(), scope, body).contains(Exit.NEXT) && function.result() != Type.Nothing.NOTHING) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW,
                    written.body().end(),
                    written.name() + " can reach its end without returning " + function.result() + ". Add a `return`.");
        }
        return body;
    }

    private Set<Exit> block(Block block, List<Stmt> out) {
        return block(block, new Scope(checker.names()), out);
    }

    private Set<Exit> block(Block block, Scope scope, List<Stmt> out) {
        Attributes.check(block.attributes(), Attributes.OF_STATEMENT, problems);
        return checker.within(scope, () -> {
            Set<Exit> exits = EnumSet.of(Exit.NEXT);
            for (int i = 0; i < block.statements().size(); i++) {
                Set<Exit> own = statement(block.statements().get(i), scope, out);
                if (exits.remove(Exit.NEXT)) {
                    exits.addAll(own);
                }
            }
            return exits;
        });
    }

    private Set<Exit> statement(Statement statement, Scope scope, List<Stmt> out) {

        if (statement instanceof Statement.Attributed attributed) {
            Attributes.check(attributed.attributes(), Attributes.OF_STATEMENT, problems);
            return statement(attributed.statement(), scope, out);
        }
        if (statement instanceof Block block) {
            List<Stmt> body = new ArrayList<>();
            out.add(new Stmt.Block(body));
            return block(block, body);
        }
        if (statement instanceof Statement.If branches) {
            return branches(branches, out);
        }
        if (statement instanceof Statement.Switch selection) {
            return selection(selection, out);
        }
        if (statement instanceof Statement.Loop loop) {
            return loop(loop, out);
        }
        if (statement instanceof Statement.For loop) {
            Scope header = new Scope(scope);
            return checker.within(header, () -> forLoop(loop, header, out));
        }
        if (statement instanceof Statement.Return jump) {
            problems.passes(() -> out.add(leave(jump)));
            return EnumSet.of(Exit.RETURN);
        }
        if (statement instanceof Statement.Break jump) {
            return breakOut(jump, out);
        }
        if (statement instanceof Statement.Continue jump) {
            return continueOn(jump, out);
        }
        if (statement instanceof Statement.Discard discard) {
            Forbidden.DISCARD.report("`discard`", discard.keyword(), problems);
        } else {
            problems.passes(() -> simple.check(statement, scope, out));
        }
        return EnumSet.of(Exit.NEXT);
    }

    /** A wrong condition is reported and stood in for, so that the bodies are still checked. */
    private Expr condition(Expression written) {
        return Objects.requireNonNullElse(
                problems.attempt(() -> checker.convert(checker.value(written), Scalar.BOOL, "A condition")),
                Constant.of(false));
    }

    private Set<Exit> branches(Statement.If written, List<Stmt> out) {
        Set<Exit> exits = EnumSet.noneOf(Exit.class);
        List<Stmt> rest = out;
        for (Statement.Branch branch : written.branches()) {
            Stmt.If checked = new Stmt.If(condition(branch.condition()), new ArrayList<>(), new ArrayList<>());
            exits.addAll(block(branch.body(), checked.then()));
            rest.add(checked);
            rest = checked.otherwise();
        }
        exits.addAll(written.otherwise() == null ? EnumSet.of(Exit.NEXT) : block(written.otherwise(), rest));
        return exits;
    }

    private Set<Exit> selection(Statement.Switch written, List<Stmt> out) {
        Attributes.check(written.attributes(), Attributes.OF_STATEMENT, problems);
        Set<Exit> exits = EnumSet.noneOf(Exit.class);
        List<List<Stmt>> bodies = new ArrayList<>();
        frames.push(new Frame(Kind.SWITCH));
        for (Statement.Clause clause : written.clauses()) {
            List<Stmt> body = new ArrayList<>();
            exits.addAll(block(clause.body(), body));
            bodies.add(body);
        }
        frames.pop();
        problems.passes(() -> out.add(Selectors.check(checker, written, bodies)));
        if (exits.remove(Exit.BREAK) || exits.isEmpty()) {
            exits.add(Exit.NEXT);
        }
        return exits;
    }

    private Set<Exit> forLoop(Statement.For written, Scope header, List<Stmt> out) {
        List<Stmt> whole = new ArrayList<>();
        List<Stmt> update = new ArrayList<>();
        List<Stmt> body = new ArrayList<>();
        if (written.first() != null) {
            statement(written.first(), header, whole);
        }
        Expr condition = written.condition() == null ? null : condition(written.condition());
        if (written.update() != null) {
            statement(written.update(), header, update);
        }
        frames.push(new Frame(Kind.LOOP));
        Set<Exit> exits = block(written.body(), body);
        frames.pop();
        if (condition != null) {
            exits.add(Exit.BREAK);
        }
        whole.add(new Stmt.Loop(condition, body, update.isEmpty() ? null : update.get(0), List.of()));
        out.add(new Stmt.Block(whole));
        return afterLoop(exits, written.keyword());
    }

    private Set<Exit> loop(Statement.Loop written, List<Stmt> out) {
        Stmt.Loop loop = new Stmt.Loop(null, new ArrayList<>(), null, new ArrayList<>());
        out.add(loop);
        Scope scope = new Scope(checker.names());
        Frame frame = new Frame(Kind.LOOP);
        frames.push(frame);
        Set<Exit> exits = block(written.body(), scope, loop.body());
        frames.pop();
        if (written.continuing() != null) {
            if (frame.firstContinue != null) {
                scope.markSkippedBy(frame.firstContinue);
            }
            if (continuing(written.continuing(), new Scope(scope), loop.continuing())
                    && !exits.equals(Set.of(Exit.RETURN))) {
                exits.add(Exit.BREAK);
            }
        }
        return afterLoop(exits, written.keyword());
    }

    /** Whether it ends with a {@code break if}. */
    private boolean continuing(Block written, Scope scope, List<Stmt> out) {
        List<Statement> statements = written.statements();
        int last = statements.size() - 1;
        Expression condition =
                last >= 0 && statements.get(last) instanceof Statement.Break jump ? jump.condition() : null;
        frames.push(new Frame(Kind.CONTINUING));
        block(
                condition == null
                        ? written
                        : new Block(written.attributes(), statements.subList(0, last), written.end()),
                scope,
                out);
        frames.pop();
        if (condition != null) {
            out.add(new Stmt.If(
                    checker.within(scope, () -> condition(condition)), List.of(Stmt.Jump.BREAK), List.of()));
        }
        return condition != null;
    }

    private Set<Exit> afterLoop(Set<Exit> exits, Span keyword) {
        exits.removeAll(EnumSet.of(Exit.NEXT, Exit.CONTINUE));
        if (exits.remove(Exit.BREAK)) {
            exits.add(Exit.NEXT);
        }
        if (exits.isEmpty()) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW,
                    keyword,
                    "Nothing ends this loop. Add a condition, a `break` or a `return`.");
            exits.add(Exit.RETURN);
        }
        return exits;
    }

    private Stmt leave(Statement.Return jump) {
        if (frames.stream().anyMatch(frame -> frame.kind == Kind.CONTINUING)) {
            throw problems.refuse(
                    Code.INVALID_CONTROL_FLOW,
                    jump.keyword(),
                    "A `continuing` block cannot return. End it with `break if`, and return after the loop.");
        }
        Expression value = jump.value();
        if ((value == null) != (function.result() == Type.Nothing.NOTHING)) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    jump.keyword(),
                    "`" + function.name() + "` returns "
                            + (value == null
                                    ? function.result() + ". Give `return` a value."
                                    : "nothing. Remove the value, or declare a result with `->`."));
        }
        return new Stmt.Return(
                value == null
                        ? null
                        : checker.convert(
                                checker.value(value), function.result(), "The result of `" + function.name() + "`"));
    }

    private Set<Exit> breakOut(Statement.Break jump, List<Stmt> out) {
        if (jump.condition() != null) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW,
                    jump.keyword(),
                    "`break if` is only the last statement of a `continuing` block. Write `if … { break; }`.");
        } else if (frames.isEmpty()) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW,
                    jump.keyword(),
                    "This `break` is in no loop or `switch`. Use `return` to leave the function.");
        } else if (frames.getFirst().kind == Kind.CONTINUING) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW,
                    jump.keyword(),
                    "A plain `break` cannot leave a `continuing` block. End the block with `break if`.");
        }
        out.add(Stmt.Jump.BREAK);
        return EnumSet.of(Exit.BREAK);
    }

    private Set<Exit> continueOn(Statement.Continue jump, List<Stmt> out) {
        Frame loop = frames.stream()
                .filter(frame -> frame.kind != Kind.SWITCH)
                .findFirst()
                .orElse(null);
        if (loop == null || loop.kind == Kind.CONTINUING) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW,
                    jump.keyword(),
                    "`continue` works only in the body of a loop. Use an `if` to skip what follows.");
        } else if (loop.firstContinue == null) {
            loop.firstContinue = jump.keyword();
        }
        out.add(Stmt.Jump.CONTINUE);
        return EnumSet.of(Exit.CONTINUE);
    }
}
