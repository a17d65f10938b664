package patina.surface.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.finding.Code;
import patina.surface.fold.BuiltinValues;
import patina.surface.fold.Numbers;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Function;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.parse.Expression;
import patina.surface.parse.Name;

/** Finds what a call names, and checks calls of declared and builtin functions. */
final class Calls {
    private Calls() {}

    static Expr check(ExpressionChecker checker, Expression.Call call) {
        Name name = call.callee().name();
        Symbol symbol = checker.find(name);
        if (symbol instanceof Symbol.Callable callable) {
            return declared(checker, call, callable.function());
        }
        if (symbol instanceof Symbol.Value) {
            throw Predeclared.refuseRole(name, "a value", "a function", checker.problems);
        }
        if (symbol != null || Predeclared.isType(name.text())) {
            return new Constructors(checker, call).check(symbol == null);
        }
        if (name.text().equals("bitcast")) {
            return bitcast(checker, call);
        }
        Signature signature = Builtins.signature(name.text());
        if (signature == null) {
            throw Predeclared.refuseUndeclared(
                    name,
                    "a function",
                    Stream.of(checker.names().all(), Predeclared.functionNames(), Predeclared.typeNames())
                            .flatMap(names -> names),
                    checker.problems);
        }
        return builtin(checker, call, signature);
    }

    private static Expr declared(ExpressionChecker checker, Expression.Call call, Function function) {
        Name name = call.callee().name();
        checker.refuseTemplate(call.callee());
        if (!checker.isInFunction) {
            throw checker.problems.refuse(
                    Code.INVALID_CONSTANT,
                    call.span(),
                    name
                            + " runs only with the evaluator, so a constant cannot call it. Use a `let` inside a"
                            + " function.");
        }
        List<Operand> given = checker.values(call.arguments());
        List<Variable> parameters = function.parameters();
        if (given.size() != parameters.size()) {
            String wanted = parameters.stream()
                    .map(each -> each.name() + ": " + each.type())
                    .collect(Collectors.joining(", "));
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    call.span(),
                    name + " takes " + parameters.size() + " arguments, not " + given.size() + ". Call it as `"
                            + name.text() + "(" + wanted + ")`.");
        }
        List<Expr> arguments = new ArrayList<>();
        Map<Integer, Variable> roots = new HashMap<>();
        for (int i = 0; i < given.size(); i++) {
            Expr argument = checker.convert(
                    given.get(i),
                    parameters.get(i).type(),
                    "The parameter `" + parameters.get(i).name() + "`");
            arguments.add(argument);
            if (argument.type() instanceof Type.Pointer) {
                roots.put(i, checker.facts.rootOf(argument));
            }
        }
        if (!function.isProvided()) {
            checker.facts.calls.add(new Facts.Call(function, call.span(), roots));
        }
        return new Expr.Call(function.result(), function, arguments);
    }

    private static Expr builtin(ExpressionChecker checker, Expression.Call call, Signature signature) {
        String name = call.callee().name().text();
        checker.refuseTemplate(call.callee());
        List<Operand> given = checker.values(call.arguments());
        Signature.Match match = signature.match(given);
        if (match == null) {
            String order = name.equals("select")
                    ? " The condition comes last."
                    : name.equals("atan") && given.size() == 2 ? " With two arguments, use `atan2`." : "";
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    call.span(),
                    "`" + name + "` does not take " + Operand.describe(given) + ". Give it " + signature.describe()
                            + "." + order);
        }
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            arguments.add(checker.convert(given.get(i), match.parameters().get(i)));
        }
        checker.checkValues(call.span(), () -> BuiltinValues.checkKnown(name, arguments));
        if (given.stream().allMatch(Operand::isConstant)) {
            return checker.fold(
                    match.result(),
                    call.span(),
                    () -> BuiltinValues.call(
                            name, arguments.stream().map(Constant.class::cast).toList(), match.result()));
        }
        return new Expr.Builtin(match.result(), name, arguments);
    }

    private static Expr bitcast(ExpressionChecker checker, Expression.Call call) {
        if (call.callee().template().size() != 1 || call.arguments().size() != 1) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    call.span(),
                    "`bitcast` takes one type and one value. Write it like `bitcast<u32>(x)`.");
        }
        Type type = checker.types.resolve(call.callee().template().get(0));
        Operand given = checker.value(call.arguments().get(0));
        Type from = given.type();
        if (type.width() == 0
                || type.width() != from.width()
                || type.scalar() == Scalar.BOOL
                || from.scalar() == Scalar.BOOL) {
            throw checker.problems.refuse(
                    Code.TYPE_MISMATCH,
                    call.span(),
                    "The bits of " + from + " cannot be read as " + type
                            + ". Use i32, u32 or f32, with the same number of components on both sides.");
        }
        // An abstract integer has the bits of an i32, or of a u32 when only that holds it.
        boolean unsigned = type.scalar() == Scalar.U32
                && from.convertsTo(type)
                && given.expr() instanceof Constant known
                && IntStream.range(0, from.width()).allMatch(i -> known.part(i).integer() >= 0);
        Expr value = unsigned ? checker.convert(given, type) : checker.concrete(given);
        return value instanceof Constant constant
                ? checker.fold(type, call.span(), () -> Numbers.bitcast(constant, type))
                : new Expr.Bitcast(type, value);
    }
}
