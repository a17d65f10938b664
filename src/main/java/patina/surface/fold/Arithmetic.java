package patina.surface.fold;

import patina.surface.ir.Constant;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Operator;

/** The operators on constants. Concrete integers wrap; abstract ones and floats must not overflow. */
public final class Arithmetic {
    private Arithmetic() {}

    public static Constant unary(char operator, Constant value) {
        if (!(value.type() instanceof Scalar type)) {
            return Constant.generate(value.type(), i -> unary(operator, value.part(i)));
        }
        return switch (operator) {
            case '!' -> Constant.of(!value.isTrue());
            case '~' -> Numbers.wrapped(type, ~value.integer());
            default -> type.isFloat() ? Constant.ofReal(type, -value.real()) : Numbers.wrapped(type, -value.integer());
        };
    }

    public static Constant binary(Operator operator, Constant left, Constant right, Type result) {
        if (operator == Operator.MULTIPLY
                && left.type().count() > 0
                && right.type().count() > 0) {
            if (right.type() instanceof Type.Matrix) {
                return Constant.generate(
                        result,
                        column -> left.type() instanceof Type.Matrix
                                ? binary(operator, left, right.part(column), result.part(0))
                                : dot(left, right.part(column)));
            }
            if (left.type() instanceof Type.Matrix) {
                return Constant.generate(
                        result,
                        row -> dot(
                                Constant.generate(
                                        right.type(),
                                        column -> left.part(column).part(row)),
                                right));
            }
        }
        return result instanceof Scalar
                ? scalar(operator, left, right)
                : Constant.generate(result, i -> binary(operator, left.part(i), right.part(i), result.part(i)));
    }

    static Constant dot(Constant left, Constant right) {
        Constant sum = Constant.zero(left.type().scalar());
        for (int i = 0; i < left.type().width(); i++) {
            sum = scalar(Operator.ADD, sum, scalar(Operator.MULTIPLY, left.part(i), right.part(i)));
        }
        return sum;
    }

    /** Refuses a right operand that is wrong whatever the left one, of that type, turns out to be. */
    public static void checkRight(Operator operator, Scalar left, Constant right) {
        for (int i = 0; i < right.type().width(); i++) {
            long value = right.part(i).integer();
            if ((operator == Operator.DIVIDE || operator == Operator.REMAINDER) && left.isInteger() && value == 0) {
                throw new NoValue("This divides an integer by zero. Use another divisor.");
            }
            if (operator.family() == Operator.Family.SHIFT && !left.isAbstract() && value >= Integer.SIZE) {
                throw new NoValue("A 32-bit integer cannot be shifted by " + value + ". Shift by 31 at most.");
            }
        }
    }

    static int compare(Constant left, Constant right) {
        // Adding zero makes -0.0 equal to 0.0.
        return left.type().scalar().isFloat()
                ? Double.compare(left.real() + 0.0, right.real() + 0.0)
                : Long.compare(left.integer(), right.integer());
    }

    private static Constant scalar(Operator operator, Constant left, Constant right) {
        Scalar type = left.type().scalar();
        checkRight(operator, type, right);
        return switch (operator) {
            case LESS -> Constant.of(compare(left, right) < 0);
            case GREATER -> Constant.of(compare(left, right) > 0);
            case LESS_EQUAL -> Constant.of(compare(left, right) <= 0);
            case GREATER_EQUAL -> Constant.of(compare(left, right) >= 0);
            case EQUAL -> Constant.of(compare(left, right) == 0);
            case NOT_EQUAL -> Constant.of(compare(left, right) != 0);
            case AND, AND_THEN -> Constant.ofInteger(type, left.integer() & right.integer());
            case OR, OR_ELSE -> Constant.ofInteger(type, left.integer() | right.integer());
            case XOR -> Constant.ofInteger(type, left.integer() ^ right.integer());
            case SHIFT_RIGHT -> Constant.ofInteger(type, left.integer() >> Math.min(right.integer(), 63));
            case SHIFT_LEFT -> shiftLeft(type, left.integer(), (int) Math.min(right.integer(), 64));
            default ->
                type.isFloat()
                        ? Numbers.real(type, real(operator, left.real(), right.real()))
                        : integer(operator, type, left.integer(), right.integer());
        };
    }

    private static Constant shiftLeft(Scalar type, long value, int count) {
        long shifted = count == Long.SIZE ? 0 : value << count;
        if (shifted >> count != value || Numbers.wrapped(type, shifted).integer() != shifted) {
            throw new NoValue("This shift pushes bits out of " + type + ". Shift less"
                    + (type == Scalar.I32 ? ", or shift a u32." : "."));
        }
        return Constant.ofInteger(type, shifted);
    }

    private static double real(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            default -> a % b;
        };
    }

    private static Constant integer(Operator operator, Scalar type, long a, long b) {
        boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
        if (divides && b == -1 && a == (type == Scalar.I32 ? Integer.MIN_VALUE : Long.MIN_VALUE)) {
            throw new NoValue("The lowest integer divided by -1 does not fit its type. Use other operands.");
        }
        try {
            return Numbers.wrapped(
                    type,
                    switch (operator) {
                        case ADD -> Math.addExact(a, b);
                        case SUBTRACT -> Math.subtractExact(a, b);
                        case MULTIPLY -> type.isAbstract() ? Math.multiplyExact(a, b) : a * b;
                        case DIVIDE -> a / b;
                        default -> a % b;
                    });
        } catch (ArithmeticException overflow) {
            throw new NoValue("The result needs more than 64 bits. Use smaller numbers, or write them as floats.");
        }
    }
}
