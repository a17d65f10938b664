package patina.surface.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import patina.finding.Code;
import patina.surface.fold.Numbers;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Expression;
import patina.surface.parse.Problems.Abandoned;

/** Checks one call of a value constructor. */
final class Constructors {
    private final ExpressionChecker checker;
    private final Expression.Call call;
    private final List<Operand> given;

    Constructors(ExpressionChecker checker, Expression.Call call) {
        this.checker = checker;
        this.call = call;
        this.given = checker.values(call.arguments());
    }

    Expr check(boolean isPredeclared) {
        String name = call.callee().name().text();
        boolean bare = isPredeclared && call.callee().template().isEmpty();
        Type generator = bare ? Predeclared.generator(name) : null;
        Type type = generator != null
                ? inferNumbers(generator)
                : bare && name.equals("array") ? inferArray() : checker.types.storable(call.callee());
        checker.facts.makes(type);
        if (given.isEmpty()) {
            return Constant.zero(type);
        }
        List<Expr> operands = type instanceof Type.Array || type instanceof Type.Struct ? parts(type) : numbers(type);
        if (given.stream().allMatch(Operand::isConstant)) {
            return checker.fold(
                    type,
                    call.span(),
                    () -> Numbers.construct(
                            type, operands.stream().map(Constant.class::cast).toList()));
        }
        return new Expr.Construct(type, operands);
    }

    private Type inferNumbers(Type generator) {
        if (given.isEmpty() && generator instanceof Type.Vector) {
            return generator.withScalar(Scalar.ABSTRACT_INT);
        }
        if (given.isEmpty() || given.stream().anyMatch(each -> !each.type().isNumbers())) {
            throw refuse("Give it numbers or vectors.");
        }
        Scalar common = (Scalar)
                Operand.common(given.stream().map(each -> each.type().scalar()).toList());
        if (common == null) {
            throw refuse("Convert the components to one type, as in `f32(…)`.");
        }
        if (generator instanceof Type.Matrix && !common.isFloat()) {
            common = common.isAbstract() ? Scalar.ABSTRACT_FLOAT : Scalar.F32;
        }
        return generator.withScalar(common);
    }

    private Type inferArray() {
        Type element = given.isEmpty()
                ? null
                : Operand.common(given.stream().map(Operand::type).toList());
        if (element == null) {
            throw refuse("Give it elements of one type, or name the type, as in `array<f32, 4>()`.");
        }
        return checker.types.withinLimits(
                new Type.Array(checker.types.storable(element, call.span()), given.size()), call.span());
    }

    private List<Expr> parts(Type type) {
        if (given.size() != type.count()) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    call.span(),
                    type + " has " + type.count() + " parts, and this gives " + given.size()
                            + ". Give all of them, or none for zeros.");
        }
        List<Expr> operands = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            operands.add(checker.convert(
                    given.get(i),
                    type.part(i),
                    type instanceof Type.Struct struct
                            ? "The member `" + struct.names().get(i) + "`"
                            : "An element"));
        }
        return operands;
    }

    private List<Expr> numbers(Type type) {
        Operand first = given.get(0);
        if (given.size() == 1
                && first.type().isNumbers()
                && first.type().withScalar(type.scalar()).equals(type)) {
            return List.of(first.expr());
        }
        if (type instanceof Type.Matrix matrix) {
            Type part = given.size() == matrix.count() ? matrix.part(0) : matrix.scalar();
            if (given.size() * part.size() != matrix.size()) {
                throw refuse("Give it " + matrix.count() + " columns, or all " + matrix.size() + " numbers.");
            }
            return given.stream()
                    .map(each -> checker.convert(each, part, "A part of this matrix"))
                    .toList();
        }
        int components = given.stream().mapToInt(each -> each.type().width()).sum();
        if (given.stream().anyMatch(each -> each.type().width() == 0)
                || (components != type.width() && components != 1)) {
            throw refuse(
                    type.width() == 1
                            ? "Give it one scalar."
                            : "Give it " + type.width() + " components in all, or one for all of them.");
        }
        List<Expr> operands = given.stream()
                .map(each ->
                        checker.convert(each, Type.shaped(each.type().width(), type.scalar()), "A part of this vector"))
                .toList();
        return components == 1 && first.isConstant() ? Collections.nCopies(type.width(), operands.get(0)) : operands;
    }

    private Abandoned refuse(String remedy) {
        return checker.problems.refuse(
                Code.TYPE_MISMATCH,
                call.span(),
                call.callee().name() + " cannot be made from " + Operand.describe(given) + ". " + remedy);
    }
}
