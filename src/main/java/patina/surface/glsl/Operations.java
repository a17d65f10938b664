package patina.surface.glsl;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Operator;

/** Operators and builtins as GLSL. Each operand is already text, and appears once. */
final class Operations {
    private final Spellings spellings;
    private final Helpers helpers;

    Operations(Spellings spellings, Helpers helpers) {
        this.spellings = spellings;
        this.helpers = helpers;
    }

    static String unary(Expr.Unary unary, String operand) {
        return unary.operator() == '!' && unary.type().width() > 1
                ? "not(" + operand + ")"
                : "(" + unary.operator() + operand + ")";
    }

    String binary(Expr.Binary binary, String left, String right) {
        Operator operator = binary.operator();
        Type type = binary.type();
        if (operator == Operator.REMAINDER
                || (operator == Operator.DIVIDE && type.scalar().isInteger())) {
            return call(
                    helpers.useOnComponents(
                            operator == Operator.DIVIDE ? "divide" : "remainder", type, typesOf(binary)),
                    List.of(left, right));
        }
        if (operator.family() == Operator.Family.COMPARISON && type.width() > 1) {
            return call(comparison(operator), List.of(left, right));
        }
        if (operator.family() == Operator.Family.BITS && type.scalar() == Scalar.BOOL) {
            String bits = Spellings.numbers(Type.shaped(type.width(), Scalar.U32));
            return Spellings.numbers(type) + "(" + bits + "(" + left + ") " + operator.symbol() + " " + bits + "("
                    + right + "))";
        }
        boolean masks = operator.family() == Operator.Family.SHIFT && !(binary.right() instanceof Constant);
        return "(" + left + " " + operator.symbol() + " " + (masks ? "(" + right + " & 31u)" : right) + ")";
    }

    private static String comparison(Operator operator) {
        return switch (operator) {
            case LESS -> "lessThan";
            case GREATER -> "greaterThan";
            case LESS_EQUAL -> "lessThanEqual";
            case GREATER_EQUAL -> "greaterThanEqual";
            case EQUAL -> "equal";
            default -> "notEqual";
        };
    }

    String construct(Expr.Construct construct, List<String> operands) {
        Type type = construct.type();
        boolean truncates = type.width() > 0
                && type.scalar().isInteger()
                && construct.operands().get(0).type().scalar().isFloat();
        return truncates
                ? call(
                        helpers.useOnComponents(
                                type.scalar() == Scalar.I32 ? "toInt" : "toUint", type, typesOf(construct)),
                        operands)
                : spellings.construct(type, operands);
    }

    static String bitcast(Expr.Bitcast bitcast, String operand) {
        Scalar from = bitcast.operand().type().scalar();
        Scalar to = bitcast.type().scalar();
        if (from.isFloat() == to.isFloat()) {
            return Spellings.numbers(bitcast.type()) + "(" + operand + ")";
        }
        return (from.isFloat()
                        ? (to == Scalar.I32 ? "floatBitsToInt(" : "floatBitsToUint(")
                        : from == Scalar.I32 ? "intBitsToFloat(" : "uintBitsToFloat(")
                + operand + ")";
    }

    String builtin(Expr.Builtin builtin, List<String> operands) {
        String name = builtin.name();
        Type first = builtin.operands().get(0).type();
        String a = operands.get(0);
        return switch (name) {
            case "all", "any" -> first.width() == 1 ? a : call(name, operands);
            case "abs" -> first.scalar() == Scalar.U32 ? a : call(name, operands);
            case "atan2" -> call("atan", operands);
            // GLSL leaves a lower bound above the upper one undefined.
            case "clamp" -> "min(max(" + a + ", " + operands.get(1) + "), " + operands.get(2) + ")";
            case "dot" -> first.scalar().isFloat() ? call(name, operands) : call(integerDot(first), operands);
            case "faceForward", "inverseSqrt" -> call(name.toLowerCase(Locale.ROOT), operands);
            case "fma" -> "(" + a + " * " + operands.get(1) + " + " + operands.get(2) + ")";
            case "frexp", "modf" -> call(split(builtin, first), operands);
            case "round" -> call("roundEven", operands);
            case "saturate" -> "clamp(" + a + ", 0.0, 1.0)";
            // Drivers that divide two exponentials overflow long after the result has become 1.
            case "tanh" -> "tanh(clamp(" + a + ", -15.0, 15.0))";
            default ->
                call(
                        !Helpers.has(name)
                                ? name
                                : name.contains("pack")
                                        ? helpers.use(name)
                                        : helpers.useOnComponents(name, builtin.type(), typesOf(builtin)),
                        operands);
        };
    }

    private String integerDot(Type vector) {
        String sum = IntStream.range(0, vector.width())
                .mapToObj(i -> "a0[" + i + "] * a1[" + i + "]")
                .collect(Collectors.joining(" + "));
        return helpers.define(
                Spellings.numbers(vector.scalar()), "w_dot", List.of(vector, vector), "return " + sum + ";");
    }

    private String split(Expr.Builtin builtin, Type value) {
        String result = spellings.of(builtin.type());
        String parts = builtin.name().equals("modf")
                ? "a0 - trunc(a0), trunc(a0)"
                : helpers.useOnComponents("significand", value, List.of(value)) + "(a0), "
                        + helpers.useOnComponents("exponent", builtin.type().part(1), List.of(value)) + "(a0)";
        return helpers.define(result, "w_" + builtin.name(), List.of(value), "return " + result + "(" + parts + ");");
    }

    private static List<Type> typesOf(Expr expr) {
        return expr.operands().stream().map(Expr::type).toList();
    }

    static String call(String function, List<String> operands) {
        return function + "(" + String.join(", ", operands) + ")";
    }
}
