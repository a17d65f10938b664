package patina.surface.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A value known before the evaluator runs. Only constants have abstract types.
 *
 * @param integer the value of an integer, or 0 or 1 for a bool
 * @param real the value of a float; an f32 is already rounded
 * @param parts those of a composite
 */
public record Constant(Type type, long integer, double real, List<Constant> parts) implements Expr {
    public static Constant of(boolean value) {
        return ofInteger(Scalar.BOOL, value ? 1 : 0);
    }

    public static Constant ofInteger(Scalar type, long value) {
        return new Constant(type, value, 0, List.of());
    }

    public static Constant ofReal(Scalar type, double value) {
        return new Constant(type, 0, value, List.of());
    }

    public static Constant composite(Type type, List<Constant> parts) {
        return new Constant(type, 0, 0, parts);
    }

    /** A composite from its parts by index, or for a scalar type the first part itself. */
    public static Constant generate(Type type, IntFunction<Constant> part) {
        if (type instanceof Scalar) {
            return part.apply(0);
        }
        List<Constant> parts = new ArrayList<>(type.count());
        for (int i = 0; i < type.count(); i++) {
            parts.add(part.apply(i));
        }
        return composite(type, parts);
    }

    public static Constant zero(Type type) {
        if (type instanceof Type.Array array) {
            return composite(type, Collections.nCopies(array.count(), zero(array.element())));
        }
        return type instanceof Scalar scalar ? ofInteger(scalar, 0) : generate(type, i -> zero(type.part(i)));
    }

    /** A scalar is each of its own parts, which is how it mixes with a vector or matrix. */
    public Constant part(int index) {
        return parts.isEmpty() ? this : parts.get(index);
    }

    public boolean isTrue() {
        return integer != 0;
    }

    /** A scalar's value, whatever its type. */
    public double number() {
        return type.scalar().isFloat() ? real : (double) integer;
    }
}
