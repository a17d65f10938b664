package patina.surface.check;

import static patina.surface.check.Signature.Slot.ANY;
import static patina.surface.check.Signature.Slot.SCALAR;
import static patina.surface.check.Signature.Slot.U32;
import static patina.surface.check.Signature.Slot.VECTOR;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.surface.check.Signature.Slot;
import patina.surface.ir.Scalar;

/** The builtin functions of the subset, but for {@code bitcast}, which takes a type. */
final class Builtins {
    private static final Map<String, Signature> SIGNATURES = new HashMap<>();

    static {
        List<Scalar> floats = List.of(Scalar.ABSTRACT_FLOAT, Scalar.F32);
        List<Scalar> integers = List.of(Scalar.I32, Scalar.U32);
        List<Scalar> numbers = List.of(Scalar.ABSTRACT_INT, Scalar.I32, Scalar.U32, Scalar.ABSTRACT_FLOAT, Scalar.F32);
        List<Scalar> single = List.of(Scalar.F32);
        add("""
            acos acosh asin asinh atan atanh ceil cos cosh degrees exp exp2 floor fract inverseSqrt log log2 radians
            round saturate sin sinh sqrt tan tanh trunc\
            """, floats, ANY, ANY);
        add("atan2 pow step", floats, ANY, ANY, ANY);
        add("fma smoothstep", floats, ANY, ANY, ANY, ANY);
        add("mix", floats, ANY, ANY, ANY, Slot.ANY_OR_SCALAR);
        add("ldexp", floats, ANY, ANY, Slot.EXPONENT);
        add("modf", floats, Slot.MODF_RESULT, ANY);
        add("frexp", floats, Slot.FREXP_RESULT, ANY);
        add("quantizeToF16", single, ANY, ANY);
        add("abs", numbers, ANY, ANY);
        add("sign", List.of(Scalar.ABSTRACT_INT, Scalar.I32, Scalar.ABSTRACT_FLOAT, Scalar.F32), ANY, ANY);
        add("min max", numbers, ANY, ANY, ANY);
        add("clamp", numbers, ANY, ANY, ANY, ANY);

        add("length", floats, SCALAR, ANY);
        add("distance", floats, SCALAR, ANY, ANY);
        add("dot", numbers, SCALAR, VECTOR, VECTOR);
        add("cross", floats, Slot.VECTOR_3, Slot.VECTOR_3, Slot.VECTOR_3);
        add("normalize", floats, VECTOR, VECTOR);
        add("reflect", floats, VECTOR, VECTOR, VECTOR);
        add("refract", floats, VECTOR, VECTOR, VECTOR, SCALAR);
        add("faceForward", floats, VECTOR, VECTOR, VECTOR, VECTOR);
        add("transpose", floats, Slot.TRANSPOSED, Slot.MATRIX);
        add("determinant", floats, SCALAR, Slot.SQUARE_MATRIX);

        add("all any", List.of(Scalar.BOOL), SCALAR, ANY);
        add("select", List.of(Scalar.values()), ANY, ANY, ANY, Slot.CONDITION);

        add(
                "countLeadingZeros countOneBits countTrailingZeros firstLeadingBit firstTrailingBit reverseBits",
                integers,
                ANY,
                ANY);
        add("extractBits", integers, ANY, ANY, U32, U32);
        add("insertBits", integers, ANY, ANY, ANY, U32, U32);

        add("pack4x8snorm pack4x8unorm", single, U32, Slot.VEC4F);
        add("pack2x16snorm pack2x16unorm pack2x16float", single, U32, Slot.VEC2F);
        add("pack4xI8 pack4xI8Clamp", single, U32, Slot.VEC4I);
        add("pack4xU8 pack4xU8Clamp", single, U32, Slot.VEC4U);
        add("unpack4x8snorm unpack4x8unorm", single, Slot.VEC4F, U32);
        add("unpack2x16snorm unpack2x16unorm unpack2x16float", single, Slot.VEC2F, U32);
        add("unpack4xI8", single, Slot.VEC4I, U32);
        add("unpack4xU8", single, Slot.VEC4U, U32);
        add("dot4I8Packed", single, Slot.I32, U32, U32);
        add("dot4U8Packed", single, U32, U32, U32);
    }

    private Builtins() {}

    private static void add(String names, List<Scalar> scalars, Slot result, Slot... parameters) {
        Stream.of(names.split("\\s+"))
                .forEach(name -> SIGNATURES.put(name, new Signature(scalars, result, List.of(parameters))));
    }

    static Set<String> names() {
        return SIGNATURES.keySet();
    }

    static @Nullable Signature signature(String name) {
        return SIGNATURES.get(name);
    }
}
