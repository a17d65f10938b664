package patina.surface.fold;

import java.util.stream.IntStream;
import patina.surface.ir.Constant;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;

/** The builtins that pack a vector into a u32 or work on one so packed, on constants. */
final class Packing {
    private static final double LARGEST_HALF = 65504;

    private Packing() {}

    static Constant call(String name, Constant a, Constant b, Type result) {
        if (name.startsWith("dot")) {
            boolean signed = result == Scalar.I32;
            return Numbers.wrapped(
                    result.scalar(),
                    IntStream.range(0, 4)
                            .mapToLong(i -> field(a, i, 8, signed) * field(b, i, 8, signed))
                            .sum());
        }
        if (name.startsWith("unpack")) {
            return Constant.generate(result, i -> unpack(name, a, i, result));
        }
        int bits = Integer.SIZE / a.type().count();
        long packed = 0;
        for (int i = 0; i < a.type().count(); i++) {
            packed |= (pack(name, a.part(i), bits) & ((1L << bits) - 1)) << (i * bits);
        }
        return Constant.ofInteger(Scalar.U32, packed);
    }

    private static long pack(String name, Constant value, int bits) {
        if (name.endsWith("norm")) {
            boolean signed = name.endsWith("snorm");
            // In single precision, as at run time.
            return (long) Math.floor(0.5f
                    + scale(bits, signed) * Math.max(signed ? -1f : 0f, Math.min((float) value.real(), 1f)));
        }
        return switch (name) {
            case "pack2x16float" -> toHalf(value.real());
            case "pack4xI8Clamp" -> Math.max(-128, Math.min(value.integer(), 127));
            case "pack4xU8Clamp" -> Math.min(value.integer(), 255);
            default -> value.integer();
        };
    }

    private static Constant unpack(String name, Constant packed, int index, Type result) {
        int bits = Integer.SIZE / result.count();
        boolean signed = name.endsWith("snorm") || result.scalar() == Scalar.I32;
        long field = field(packed, index, bits, signed);
        if (result.scalar().isInteger()) {
            return Constant.ofInteger(result.scalar(), field);
        }
        return Numbers.real(
                Scalar.F32,
                name.endsWith("float") ? fromHalf((int) field) : Math.max((double) field / scale(bits, signed), -1));
    }

    private static int scale(int bits, boolean signed) {
        return (1 << (signed ? bits - 1 : bits)) - 1;
    }

    private static long field(Constant packed, int index, int bits, boolean signed) {
        long top = packed.integer() << (Long.SIZE - (index + 1) * bits);
        return signed ? top >> (Long.SIZE - bits) : top >>> (Long.SIZE - bits);
    }

    /** The bits of the nearest IEEE 754 binary16. */
    static int toHalf(double value) {
        double size = Math.abs(value);
        if (size > LARGEST_HALF) {
            throw new NoValue(value + " does not fit a 16-bit float, which ends at 65504. Use a smaller value.");
        }
        int exponent = Math.max(Math.getExponent(size), -14);
        // The leading one of a normal number carries into the exponent field.
        return (Math.copySign(1, value) < 0 ? 0x8000 : 0)
                | (((exponent + 14) << 10) + (int) Math.rint(Math.scalb(size, 10 - exponent)));
    }

    static double fromHalf(int bits) {
        int exponent = (bits >> 10) & 31;
        double size = exponent == 31
                ? Double.POSITIVE_INFINITY
                : Math.scalb((double) ((bits & 1023) + (exponent == 0 ? 0 : 1024)), Math.max(exponent, 1) - 25);
        return (bits & 0x8000) == 0 ? size : -size;
    }
}
