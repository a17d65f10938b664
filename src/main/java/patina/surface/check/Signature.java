package patina.surface.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;

/**
 * The overloads of one builtin function. Its generic slots share one scalar type and one shape.
 *
 * @param scalars the types that the scalar may be, in the order of {@link Scalar}
 */
record Signature(List<Scalar> scalars, Slot result, List<Slot> parameters) {
    record Match(List<Type> parameters, Type result) {}

    enum Slot {
        /** A scalar or a vector. */
        ANY("T"),
        VECTOR("vecN<S>"),
        VECTOR_3("vec3<S>"),
        SCALAR("S"),
        ANY_OR_SCALAR("T or S"),
        MATRIX("matCxR<S>"),
        SQUARE_MATRIX("matNxN<S>"),
        CONDITION("bool or vecN<bool>"),
        EXPONENT("i32 or vecN<i32>"),
        I32("i32"),
        U32("u32"),
        VEC2F("vec2<f32>"),
        VEC4F("vec4<f32>"),
        VEC4I("vec4<i32>"),
        VEC4U("vec4<u32>"),
        TRANSPOSED(""),
        MODF_RESULT(""),
        FREXP_RESULT("");

        private final String words;

        Slot(String words) {
            this.words = words;
        }

        boolean isGeneric() {
            return compareTo(SQUARE_MATRIX) <= 0;
        }
    }

    @Nullable
    Match match(List<Operand> given) {
        if (given.size() != parameters.size()
                || given.stream().anyMatch(each -> !each.type().isNumbers())) {
            return null;
        }
        // An abstract result exists only as a constant.
        boolean mayBeAbstract = given.stream().allMatch(Operand::isConstant)
                && !(parameters.contains(Slot.EXPONENT)
                        && !given.get(1).type().scalar().isAbstract());
        for (Scalar scalar : scalars) {
            Match match = scalar.isAbstract() && !mayBeAbstract ? null : match(given, scalar);
            if (match != null) {
                return match;
            }
        }
        return null;
    }

    private @Nullable Match match(List<Operand> given, Scalar scalar) {
        Type shape = given.get(0).type().withScalar(scalar);
        List<Type> types = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            Type type = typeOf(parameters.get(i), shape, given.get(i).type());
            if (type == null || !given.get(i).type().convertsTo(type)) {
                return null;
            }
            types.add(type);
        }
        return new Match(types, Objects.requireNonNull(typeOf(result, shape, shape)));
    }

    /** @param shape the first argument's, which decides for the rest */
    private static @Nullable Type typeOf(Slot slot, Type shape, Type given) {
        return switch (slot) {
            case ANY -> shape.width() > 0 ? shape : null;
            case VECTOR -> shape.width() > 1 ? shape : null;
            case VECTOR_3 -> shape.width() == 3 ? shape : null;
            case SCALAR -> shape.scalar();
            case ANY_OR_SCALAR -> given instanceof Scalar ? shape.scalar() : shape;
            case MATRIX -> shape instanceof Type.Matrix ? shape : null;
            case SQUARE_MATRIX -> shape instanceof Type.Matrix matrix && matrix.rows() == matrix.count() ? shape : null;
            case CONDITION -> Type.shaped(given instanceof Scalar ? 1 : shape.width(), Scalar.BOOL);
            case EXPONENT -> Type.shaped(shape.width(), shape.scalar().isAbstract() ? Scalar.ABSTRACT_INT : Scalar.I32);
            case I32 -> Scalar.I32;
            case U32 -> Scalar.U32;
            case VEC2F -> new Type.Vector(2, Scalar.F32);
            case VEC4F -> new Type.Vector(4, Scalar.F32);
            case VEC4I -> new Type.Vector(4, Scalar.I32);
            case VEC4U -> new Type.Vector(4, Scalar.U32);
            case TRANSPOSED -> new Type.Matrix(shape.part(0).count(), shape.count(), shape.scalar());
            case MODF_RESULT -> Type.Struct.modfResult(shape);
            case FREXP_RESULT -> Type.Struct.frexpResult(shape);
        };
    }

    /** Such as {@code (T, T), where T is f32 or a vector of that}. */
    String describe() {
        String list = parameters.stream().map(slot -> slot.words).collect(Collectors.joining(", ", "(", ")"));
        String kinds = scalars.stream()
                .filter(scalar -> !scalar.isAbstract())
                .map(Scalar::toString)
                .collect(Collectors.joining(" or "));
        if (parameters.contains(Slot.ANY)) {
            return list + ", where T is " + kinds + (parameters.contains(Slot.ANY_OR_SCALAR) ? " (S)" : "")
                    + ", or a vector of that"
                    + (Collections.frequency(parameters, Slot.ANY) > 1 ? ", the same each time" : "");
        }
        return parameters.get(0).isGeneric() ? list + ", where S is " + kinds : list;
    }
}
