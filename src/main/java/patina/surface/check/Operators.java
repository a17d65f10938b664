package patina.surface.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.fold.Arithmetic;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Expression;
import patina.surface.parse.Operator;

/** The types that each operator takes and gives. */
final class Operators {
    private Operators() {}

    static Expr unary(ExpressionChecker checker, Expression.Unary unary) {
        char operator = unary.operator();
        if (operator == '&') {
            return address(checker, unary);
        }
        Operand operand = checker.value(unary.operand());
        Type type = operand.type();
        if (operator == '*' && type instanceof Type.Pointer pointer) {
            return new Expr.View(new Type.Reference(pointer.stored()), operand.expr());
        }
        boolean fits = type.width() > 0
                && switch (operator) {
                    case '-' -> type.scalar() != Scalar.BOOL && type.scalar() != Scalar.U32;
                    case '!' -> type.scalar() == Scalar.BOOL;
                    case '~' -> type.scalar().isInteger();
                    default -> false;
                };
        if (!fits) {
            String remedy =
                    switch (operator) {
                        case '-' ->
                            type instanceof Type.Matrix ? "Multiply it by -1.0." : "Convert it to i32 or f32 first.";
                        case '!' -> "Compare it, as in `x == 0`.";
                        case '~' -> "Convert it to i32 or u32 first.";
                        default -> "It is no pointer, so remove the `*`.";
                    };
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH, unary.span(), "`" + operator + "` does not work on " + type + ". " + remedy);
        }
        return operand.expr() instanceof Constant constant
                ? Arithmetic.unary(operator, constant)
                : new Expr.Unary(type, operator, operand.expr());
    }

    private static Expr address(ExpressionChecker checker, Expression.Unary unary) {
        Expr target = checker.check(unary.operand());
        if (!(target.type() instanceof Type.Reference reference)) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    unary.span(),
                    "Only a `var`, or a part of one, has an address. Copy the value into a `var` first.");
        }
        if (target instanceof Expr.Swizzle
                || (target instanceof Expr.Index index && index.container() instanceof Type.Vector)) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    unary.span(),
                    "A component of a vector has no address. Point at the whole vector.");
        }
        checker.facts.mayChange(target);
        return new Expr.View(new Type.Pointer(reference.stored()), target);
    }

    static Expr binary(ExpressionChecker checker, Expression.Binary binary) {
        Operator operator = binary.operator();
        if (operator.family() != Operator.Family.LOGIC) {
            List<Operand> operands = checker.values(List.of(binary.left(), binary.right()));
            return apply(checker, operator, operands.get(0), operands.get(1), binary.span());
        }
        Operand left = checker.value(binary.left());
        boolean decided =
                left.expr() instanceof Constant known && known.equals(Constant.of(operator == Operator.OR_ELSE));
        return apply(
                checker,
                operator,
                left,
                decided ? checker.unevaluatedValue(binary.right()) : checker.value(binary.right()),
                binary.span());
    }

    static Expr apply(ExpressionChecker checker, Operator operator, Operand left, Operand right, Span span) {
        boolean constant = left.isConstant() && right.isConstant();
        boolean shifts = operator.family() == Operator.Family.SHIFT;
        Scalar scalar = scalarOf(left.type(), right.type(), shifts);
        if (scalar != null && !constant) {
            scalar = scalar.concrete();
        }
        Type result = scalar == null
                ? null
                : resultOf(
                        operator, left.type().withScalar(scalar), right.type().withScalar(scalar), scalar);
        if (scalar == null || result == null) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    span,
                    "`" + operator.symbol() + "` does not work on " + left.type() + " and " + right.type() + ". "
                            + remedy(operator, left.type(), right.type()));
        }
        Expr a = checker.convert(left, left.type().withScalar(scalar));
        Expr b = checker.convert(right, right.type().withScalar(shifts ? Scalar.U32 : scalar));
        if (b instanceof Constant known) {
            checker.checkValues(
                    right.span(), () -> Arithmetic.checkRight(operator, a.type().scalar(), known));
            if (a instanceof Constant first) {
                return checker.fold(result, span, () -> Arithmetic.binary(operator, first, known, result));
            }
        }
        return new Expr.Binary(result, operator, a, b);
    }

    private static @Nullable Scalar scalarOf(Type left, Type right, boolean shifts) {
        if (!left.isNumbers() || !right.isNumbers()) {
            return null;
        }
        if (shifts) {
            return right.scalar().convertsTo(Scalar.U32) ? left.scalar() : null;
        }
        return (Scalar) Operand.common(List.of(left.scalar(), right.scalar()));
    }

    private static @Nullable Type resultOf(Operator operator, Type left, Type right, Scalar scalar) {
        if (left instanceof Type.Matrix || right instanceof Type.Matrix) {
            return operator == Operator.MULTIPLY
                    ? product(left, right)
                    : operator.family() == Operator.Family.SUM && left.equals(right) ? left : null;
        }
        boolean same = left.equals(right);
        return switch (operator.family()) {
            case SUM, PRODUCT ->
                scalar == Scalar.BOOL
                        ? null
                        : same || right instanceof Scalar ? left : left instanceof Scalar ? right : null;
            case SHIFT -> same && scalar.isInteger() ? left : null;
            case COMPARISON ->
                same && (scalar != Scalar.BOOL || operator == Operator.EQUAL || operator == Operator.NOT_EQUAL)
                        ? Type.shaped(left.width(), Scalar.BOOL)
                        : null;
            case BITS ->
                same && (scalar.isInteger() || (scalar == Scalar.BOOL && operator != Operator.XOR)) ? left : null;
            case LOGIC -> same && left == Scalar.BOOL ? left : null;
        };
    }

    private static @Nullable Type product(Type left, Type right) {
        if (left instanceof Scalar || right instanceof Scalar) {
            return left instanceof Scalar ? right : left;
        }
        if (!(right instanceof Type.Matrix columns)) {
            return left.count() == right.count() ? left.part(0) : null;
        }
        if (left.count() != columns.rows()) {
            return null;
        }
        return left instanceof Type.Matrix rows
                ? new Type.Matrix(columns.count(), rows.rows(), rows.scalar())
                : new Type.Vector(columns.count(), left.scalar());
    }

    private static String remedy(Operator operator, Type left, Type right) {
        if (!left.isNumbers() || !right.isNumbers()) {
            return "Work on their parts, or read through a pointer with `*`.";
        }
        if (left instanceof Type.Matrix || right instanceof Type.Matrix) {
            return "Matrices of one size add and subtract; in a product of floats, the left has as many columns as the"
                    + " right has rows.";
        }
        if (operator.family() == Operator.Family.LOGIC) {
            return "Give it two bools; `all` and `any` make one from a vector.";
        }
        if (operator.family() == Operator.Family.SHIFT) {
            return "Shift an integer by a u32, or a vector by a vector of u32.";
        }
        if (scalarOf(left, right, false) == null) {
            return "WGSL never converts by itself, so convert one side, as in `f32(…)`.";
        }
        return left.width() != right.width()
                ? "Give both sides the same number of components."
                : "Convert both to a type that has this operator.";
    }
}
