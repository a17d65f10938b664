package patina.surface.check;

import java.util.List;
import java.util.Objects;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Stmt;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.parse.Declaration;
import patina.surface.parse.Expression;
import patina.surface.parse.Operator;
import patina.surface.parse.Problems;
import patina.surface.parse.Statement;

/** The statements that hold no other: declarations, assignments and calls. */
final class SimpleStatements {
    private final ExpressionChecker checker;
    private final Problems problems;

    SimpleStatements(ExpressionChecker checker) {
        this.checker = checker;
        this.problems = checker.problems;
    }

    void check(Statement statement, Scope scope, List<Stmt> out) {
        if (statement instanceof Declaration.Variable variable) {
            Symbol symbol = problems.attempt(() -> declare(variable, out));
            scope.declare(variable.name(), symbol == null ? Symbol.Broken.BROKEN : symbol, problems);
        } else if (statement instanceof Statement.Assign assign) {
            out.add(assign(assign));
        } else if (statement instanceof Statement.Step step) {
            out.add(step(step));
        } else if (statement instanceof Statement.Phony phony) {
            out.add(new Stmt.Evaluate(checker.value(phony.value()).expr()));
        } else if (statement instanceof Statement.Call call) {
            Expr result = checker.check(call.call());
            if (!(result instanceof Expr.Call made) || made.function().mustUse()) {
                problems.report(
                        Code.UNUSED_RESULT,
                        call.call().span(),
                        call.call().callee().name()
                                + " gives a result that must be used. Assign it, or drop it with `_ = `.");
            }
            out.add(new Stmt.Evaluate(result));
        } else {
            checker.assertion((Declaration.Assertion) statement);
        }
    }

    private Symbol declare(Declaration.Variable written, List<Stmt> out) {
        String kind = written.keyword().text();
        if (kind.equals("override")) {
            throw Forbidden.OVERRIDE.refuse(written.keyword(), problems);
        }
        if (kind.equals("const")) {
            return new Symbol.Value(checker.constant(written), kind);
        }
        boolean isVar = kind.equals("var");
        if (!written.template().isEmpty()) {
            checker.types.addressSpace(written.template().get(0));
        }
        if (written.template().size() > 1) {
            problems.report(
                    Code.SYNTAX, written.template().get(1).span(), "A local variable takes no access mode. Remove it.");
        }
        Type type = written.type() == null ? null : checker.types.resolve(written.type());
        Expr value;
        if (isVar && type != null && written.initializer() == null) {
            value = Constant.zero(checker.types.storable(type, written.name().span()));
            checker.facts.makes(type);
        } else if (type == null || type instanceof Type.Pointer) {
            value = checker.concrete(checker.initializer(written, type));
        } else {
            // Its type is known even if its value is wrong, so what uses it can still be checked.
            value = Objects.requireNonNullElseGet(
                    problems.attempt(() -> checker.initializer(written, type).expr()), () -> Constant.zero(type));
        }
        Variable variable = checker.context.newVariable(
                written.name(),
                isVar
                        ? new Type.Reference(checker.types.storable(
                                value.type(), written.name().span()))
                        : value.type());
        if (value.type() instanceof Type.Pointer) {
            checker.facts.bindPointer(variable, value);
        }
        out.add(new Stmt.Declare(variable, value));
        return new Symbol.Value(variable, kind);
    }

    private Stmt assign(Statement.Assign assign) {
        Expr target = problems.attempt(() -> target(assign.target()));
        Operand value = checker.value(assign.value());
        if (target == null) {
            throw new Problems.Abandoned();
        }
        Operator operator = assign.operator();
        return operator == null
                ? new Stmt.Assign(target, checker.convert(value, stored(target), "The left side"))
                : compound(
                        target,
                        operator,
                        value,
                        new Span(assign.target().span().start(), value.span().end()));
    }

    private Stmt step(Statement.Step step) {
        Expr target = target(step.target());
        Span span = step.target().span();
        if (!(stored(target) instanceof Scalar scalar && scalar.isInteger())) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    span,
                    "`++` and `--` work on i32 and u32, and this is " + stored(target) + ". Write `"
                            + step.operator().symbol() + "= 1`.");
        }
        return compound(target, step.operator(), new Operand(Constant.ofInteger(scalar, 1), span), span);
    }

    private Stmt compound(Expr target, Operator operator, Operand value, Span span) {
        checker.facts.read.add(checker.facts.rootOf(target));
        Expr result =
                Operators.apply(checker, operator, new Operand(new Expr.Previous(stored(target)), span), value, span);
        return new Stmt.Assign(target, checker.convert(new Operand(result, span), stored(target), "The left side"));
    }

    private static Type stored(Expr target) {
        return ((Type.Reference) target.type()).stored();
    }

    private Expr target(Expression written) {
        Expr target = checker.check(written);
        if (!(target.type() instanceof Type.Reference)) {
            throw problems.refuse(Code.NOT_ASSIGNABLE, written.span(), whyNotAssignable(written, target));
        }
        checker.facts.written.add(checker.facts.rootOf(target));
        checker.facts.mayChange(target);
        return target;
    }

    private String whyNotAssignable(Expression written, Expr target) {
        if (target.type() instanceof Type.Pointer) {
            return "A pointer cannot be changed. To change what it points to, put `*` before it.";
        }
        Expression root = written;
        while (root instanceof Expression.Member || root instanceof Expression.Index) {
            root = root instanceof Expression.Member member ? member.base() : ((Expression.Index) root).base();
        }
        if (root instanceof Expression.Identifier identifier
                && checker.find(identifier.name()) instanceof Symbol.Value value
                && !value.kind().equals("var")
                && !(value.expr().type() instanceof Type.Pointer)) {
            return value.kind().equals("parameter")
                    ? identifier.name() + " is a parameter, which never changes. Copy it into a `var` and change that."
                    : identifier.name() + " is a `" + value.kind() + "`, which never changes. Declare it with `var`.";
        }
        return target instanceof Expr.Swizzle
                ? "Several components cannot be assigned at once. Assign the whole vector, as in `v = vec4(rgb, v.a)`."
                : "This is a value, not a variable. Assign to a `var`.";
    }
}
