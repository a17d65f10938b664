package patina.surface.fold;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import patina.surface.ir.Constant;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;

/** Literals, and conversions between the types of numbers. */
public final class Numbers {
    private Numbers() {}

    /** The text is a whole literal token, with no {@code h} suffix. */
    public static Constant literal(String text, boolean isFloat) {
        String lower = text.toLowerCase(Locale.ROOT);
        boolean hex = lower.startsWith("0x");
        if (isFloat) {
            // With no exponent, a last `f` is a hexadecimal digit.
            String java = hex && lower.indexOf('p') < 0 ? lower + "p0" : lower;
            Constant value = java.endsWith("f")
                    ? real(Scalar.F32, Float.parseFloat(java))
                    : real(Scalar.ABSTRACT_FLOAT, Double.parseDouble(java));
            if (hex && value.real() != Double.parseDouble(java)) {
                throw new NoValue("An f32 does not have this many bits. Use fewer digits.");
            }
            return value;
        }
        Scalar type = lower.endsWith("i") ? Scalar.I32 : lower.endsWith("u") ? Scalar.U32 : Scalar.ABSTRACT_INT;
        try {
            return exact(
                    type,
                    Long.parseLong(lower, hex ? 2 : 0, lower.length() - (type.isAbstract() ? 0 : 1), hex ? 16 : 10));
        } catch (NumberFormatException tooLong) {
            throw new NoValue("This integer needs more than 64 bits. Use a smaller one, or write a float.");
        }
    }

    static Constant real(Scalar type, double value) {
        double rounded = type == Scalar.F32 ? (float) value : value;
        if (Double.isNaN(rounded)) {
            throw new NoValue("This constant is not a number. Keep the operands within the range where the operation is"
                    + " defined.");
        }
        if (Double.isInfinite(rounded)) {
            throw new NoValue("This constant is infinite or too large for " + type
                    + ". Check for a division by zero, or use smaller numbers.");
        }
        return Constant.ofReal(type, rounded);
    }

    /** Keeps the bits that the type has. */
    static Constant wrapped(Scalar type, long value) {
        return Constant.ofInteger(
                type, type == Scalar.I32 ? (int) value : type == Scalar.U32 ? value & 0xFFFF_FFFFL : value);
    }

    static Constant exact(Scalar type, long value) {
        Constant result = wrapped(type, value);
        if (result.integer() != value) {
            throw new NoValue(value + " does not fit " + type + ", which holds "
                    + (type == Scalar.I32 ? "-2147483648 to 2147483647" : "0 to 4294967295")
                    + ". Use another value or type.");
        }
        return result;
    }

    /** To a type of the same shape, as a constructor or an automatic conversion does it. */
    public static Constant convert(Constant value, Type type) {
        if (value.type().equals(type)) {
            return value;
        }
        if (!(type instanceof Scalar to)) {
            return Constant.generate(type, i -> convert(value.part(i), type.part(i)));
        }
        Scalar from = value.type().scalar();
        if (to == Scalar.BOOL) {
            return Constant.of(value.number() != 0);
        }
        if (to.isFloat()) {
            return real(to, value.number());
        }
        if (from.isFloat()) {
            // Saturates at the largest integer that the float's own type can hold.
            boolean single = from == Scalar.F32;
            double highest =
                    to == Scalar.I32 ? (single ? 2147483520.0 : 2147483647.0) : (single ? 4294967040.0 : 4294967295.0);
            return Constant.ofInteger(
                    to, (long) Math.max(to == Scalar.I32 ? Integer.MIN_VALUE : 0, Math.min(value.real(), highest)));
        }
        return from.isAbstract() ? exact(to, value.integer()) : wrapped(to, value.integer());
    }

    public static Constant bitcast(Constant value, Type type) {
        return Constant.generate(type, i -> {
            Constant part = value.part(i);
            long bits = part.type() == Scalar.F32 ? Float.floatToRawIntBits((float) part.real()) : part.integer();
            return type.scalar() == Scalar.F32
                    ? real(Scalar.F32, Float.intBitsToFloat((int) bits))
                    : wrapped(type.scalar(), bits);
        });
    }

    /** What a value constructor gives for operands that it takes. */
    public static Constant construct(Type type, List<Constant> operands) {
        if (type instanceof Type.Array || type instanceof Type.Struct) {
            return Constant.composite(type, operands);
        }
        if (operands.size() == 1) {
            return convert(operands.get(0), type);
        }
        List<Constant> scalars = operands.stream()
                .flatMap(operand -> operand.parts().isEmpty() ? Stream.of(operand) : operand.parts().stream())
                .toList();
        return type instanceof Type.Matrix matrix
                ? Constant.generate(
                        type,
                        column -> Constant.generate(type.part(0), row -> scalars.get(column * matrix.rows() + row)))
                : Constant.composite(type, scalars);
    }
}
