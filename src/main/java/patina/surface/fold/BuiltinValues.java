package patina.surface.fold;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Operator;

/** The builtin functions on constants. */
public final class BuiltinValues {
    private BuiltinValues() {}

    /** Refuses arguments that are wrong whatever the others, which are not constant, turn out to be. */
    public static void checkKnown(String name, List<Expr> arguments) {
        int last = arguments.size() - 1;
        switch (name) {
            case "clamp" -> {
                if (anyPair(arguments.get(1), arguments.get(2), (low, high) -> Arithmetic.compare(low, high) > 0)) {
                    throw new NoValue(
                            "The lower bound of `clamp` is above the upper one. Write `clamp(value, low, high)`.");
                }
            }
            case "smoothstep" -> {
                if (anyPair(arguments.get(0), arguments.get(1), (low, high) -> Arithmetic.compare(low, high) == 0)) {
                    throw new NoValue("The edges of `smoothstep` are equal. Move them apart, or use `step`.");
                }
            }
            case "extractBits", "insertBits" -> {
                if (anyPair(
                        arguments.get(last - 1),
                        arguments.get(last),
                        (offset, count) -> offset.integer() + count.integer() > Integer.SIZE)) {
                    throw new NoValue("Offset and count reach past bit 32. Make one of them smaller.");
                }
            }
            case "ldexp" -> {
                int highest = arguments.get(0).type().scalar().isAbstract() ? 1024 : 128;
                if (anyPair(arguments.get(1), arguments.get(1), (exponent, same) -> exponent.integer() > highest)) {
                    throw new NoValue("The exponent of `ldexp` is above " + highest + ". Use a smaller one.");
                }
            }
            default -> {}
        }
    }

    private static boolean anyPair(Expr first, Expr second, BiPredicate<Constant, Constant> wrong) {
        return first instanceof Constant a
                && second instanceof Constant b
                && IntStream.range(0, a.type().width()).anyMatch(i -> wrong.test(a.part(i), b.part(i)));
    }

    public static Constant call(String name, List<Constant> arguments, Type result) {
        Constant a = arguments.get(0);
        Constant b = arguments.get(Math.min(1, arguments.size() - 1));
        Constant c = arguments.get(arguments.size() - 1);
        if (name.contains("pack") || name.endsWith("Packed")) {
            return Packing.call(name, a, b, result);
        }
        return switch (name) {
            case "all" ->
                Constant.of(IntStream.range(0, a.type().width())
                        .allMatch(i -> a.part(i).isTrue()));
            case "any" ->
                Constant.of(IntStream.range(0, a.type().width())
                        .anyMatch(i -> a.part(i).isTrue()));
            case "dot" -> Arithmetic.dot(a, b);
            case "length" -> reals(result, i -> length(a));
            case "distance" -> reals(result, i -> length(Arithmetic.binary(Operator.SUBTRACT, a, b, a.type())));
            case "normalize" -> reals(result, i -> at(a, i) / length(a));
            case "cross" ->
                reals(result, i -> at(a, (i + 1) % 3) * at(b, (i + 2) % 3) - at(a, (i + 2) % 3) * at(b, (i + 1) % 3));
            case "faceForward" -> Arithmetic.dot(b, c).real() < 0 ? a : Arithmetic.unary('-', a);
            case "reflect" ->
                reals(result, i -> at(a, i) - 2 * Arithmetic.dot(a, b).real() * at(b, i));
            case "refract" -> refract(a, b, c.real());
            case "transpose" ->
                Constant.generate(
                        result,
                        row -> Constant.generate(
                                result.part(0), column -> a.part(column).part(row)));
            case "determinant" -> reals(result, i -> determinant(a, 0, 0));
            case "modf" ->
                Constant.composite(
                        result,
                        List.of(
                                reals(a.type(), i -> at(a, i) - truncate(at(a, i))),
                                reals(a.type(), i -> truncate(at(a, i)))));
            case "frexp" ->
                Constant.composite(
                        result,
                        List.of(
                                reals(a.type(), i -> Math.scalb(at(a, i), -exponent(at(a, i)))),
                                Constant.generate(
                                        result.part(1),
                                        i -> Constant.ofInteger(result.part(1).scalar(), exponent(at(a, i))))));
            default ->
                Constant.generate(
                        result,
                        i -> component(
                                name,
                                arguments.stream()
                                        .map(argument -> argument.part(i))
                                        .toList()));
        };
    }

    private static Constant component(String name, List<Constant> arguments) {
        Constant a = arguments.get(0);
        Constant b = arguments.get(Math.min(1, arguments.size() - 1));
        Constant c = arguments.get(arguments.size() - 1);
        Scalar type = a.type().scalar();
        return switch (name) {
            case "select" -> c.isTrue() ? b : a;
            case "min" -> Arithmetic.compare(b, a) < 0 ? b : a;
            case "max" -> Arithmetic.compare(a, b) < 0 ? b : a;
            case "clamp" -> Arithmetic.compare(a, b) < 0 ? b : Arithmetic.compare(a, c) > 0 ? c : a;
            case "abs" -> a.number() < 0 ? Arithmetic.unary('-', a) : a;
            default ->
                type.isFloat()
                        ? Numbers.real(type, real(name, a.real(), b.number(), c.number()))
                        : Numbers.wrapped(type, integer(name, arguments));
        };
    }

    private static double real(String name, double a, double b, double c) {
        return switch (name) {
            case "acos" -> Math.acos(a);
            case "acosh" -> Math.log(a + Math.sqrt(a - 1) * Math.sqrt(a + 1));
            case "asin" -> Math.asin(a);
            case "asinh" -> Math.copySign(Math.log(Math.abs(a) + Math.hypot(a, 1)), a);
            case "atan" -> Math.atan(a);
            case "atan2" -> Math.atan2(a, b);
            case "atanh" -> (Math.log1p(a) - Math.log1p(-a)) / 2;
            case "ceil" -> Math.ceil(a);
            case "cos" -> Math.cos(a);
            case "cosh" -> Math.cosh(a);
            case "degrees" -> Math.toDegrees(a);
            case "exp" -> Math.exp(a);
            case "exp2" -> Math.pow(2, a);
            case "floor" -> Math.floor(a);
            case "fma" -> a * b + c;
            case "fract" -> a - Math.floor(a);
            case "inverseSqrt" -> 1 / Math.sqrt(a);
            case "ldexp" -> Math.scalb(a, (int) b);
            case "log" -> Math.log(a);
            // Split, so that a power of two gives a whole number.
            case "log2" -> Math.getExponent(a) + Math.log(Math.scalb(a, -Math.getExponent(a))) / Math.log(2);
            case "mix" -> a * (1 - c) + b * c;
            case "pow" -> a < 0 || (a == 0 && b <= 0) ? Double.NaN : Math.pow(a, b);
            case "quantizeToF16" -> Packing.fromHalf(Packing.toHalf(a));
            case "radians" -> Math.toRadians(a);
            case "round" -> Math.rint(a);
            case "saturate" -> saturate(a);
            case "sign" -> Math.signum(a);
            case "sin" -> Math.sin(a);
            case "sinh" -> Math.sinh(a);
            case "smoothstep" -> {
                double t = saturate((c - a) / (b - a));
                yield t * t * (3 - 2 * t);
            }
            case "sqrt" -> Math.sqrt(a);
            case "step" -> a <= b ? 1 : 0;
            case "tan" -> Math.tan(a);
            case "tanh" -> Math.tanh(a);
            case "trunc" -> truncate(a);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static long integer(String name, List<Constant> arguments) {
        long value = arguments.get(0).integer();
        int bits = (int) value;
        return switch (name) {
            case "sign" -> Long.signum(value);
            case "countOneBits" -> Integer.bitCount(bits);
            case "countLeadingZeros" -> Integer.numberOfLeadingZeros(bits);
            case "countTrailingZeros" -> Integer.numberOfTrailingZeros(bits);
            case "firstLeadingBit" -> 31L - Integer.numberOfLeadingZeros(value < 0 ? ~bits : bits);
            case "firstTrailingBit" -> bits == 0 ? -1 : Integer.numberOfTrailingZeros(bits);
            case "reverseBits" -> Integer.reverse(bits);
            case "extractBits" -> {
                long count = arguments.get(2).integer();
                long top = value << (64 - arguments.get(1).integer() - count);
                yield count == 0
                        ? 0
                        : arguments.get(0).type() == Scalar.I32 ? top >> (64 - count) : top >>> (64 - count);
            }
            case "insertBits" -> {
                long offset = arguments.get(2).integer();
                long mask = ((1L << arguments.get(3).integer()) - 1) << offset;
                yield (value & ~mask) | ((arguments.get(1).integer() << offset) & mask);
            }
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static Constant reals(Type type, IntToDoubleFunction component) {
        return Constant.generate(type, i -> Numbers.real(type.scalar(), component.applyAsDouble(i)));
    }

    private static double at(Constant vector, int index) {
        return vector.part(index).real();
    }

    private static double length(Constant vector) {
        return vector.type() instanceof Scalar
                ? Math.abs(vector.real())
                : Math.sqrt(Arithmetic.dot(vector, vector).real());
    }

    private static Constant refract(Constant incident, Constant normal, double ratio) {
        double cosine = Arithmetic.dot(incident, normal).real();
        double k = 1 - ratio * ratio * (1 - cosine * cosine);
        return reals(
                incident.type(),
                i -> k < 0 ? 0 : ratio * at(incident, i) - (ratio * cosine + Math.sqrt(k)) * at(normal, i));
    }

    /** Laplace expansion of the columns from this one on, over the rows whose bit in {@code usedRows} is clear. */
    private static double determinant(Constant matrix, int column, int usedRows) {
        if (column == matrix.type().count()) {
            return 1;
        }
        double sum = 0;
        int sign = 1;
        for (int row = 0; row < matrix.type().count(); row++) {
            if ((usedRows & (1 << row)) == 0) {
                sum += sign * at(matrix.part(column), row) * determinant(matrix, column + 1, usedRows | (1 << row));
                sign = -sign;
            }
        }
        return sum;
    }

    private static int exponent(double value) {
        // Java gives every subnormal number one exponent, so such a number is made normal first.
        int lift = Math.abs(value) < Double.MIN_NORMAL ? Double.SIZE : 0;
        return value == 0 ? 0 : Math.getExponent(Math.scalb(value, lift)) + 1 - lift;
    }

    private static double truncate(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }

    private static double saturate(double value) {
        return Math.max(0, Math.min(value, 1));
    }
}
