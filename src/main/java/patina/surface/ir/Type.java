package patina.surface.ir;

import java.util.List;

/** A WGSL type. {@code toString} gives it as an artist writes it. */
public sealed interface Type
        permits Scalar, Type.Vector, Type.Matrix, Type.Array, Type.Struct, Type.Pointer, Type.Reference, Type.Nothing {
    /** A scalar for a width of 1, and otherwise a vector. */
    static Type shaped(int width, Scalar scalar) {
        return width == 1 ? scalar : new Vector(width, scalar);
    }

    /** 1 for a scalar, the size of a vector, and 0 for the rest. */
    default int width() {
        return 0;
    }

    /** What a scalar, vector or matrix is made of. */
    default Scalar scalar() {
        throw new IllegalStateException(this + " is not made of one scalar");
    }

    /** Whether it is a scalar, a vector or a matrix. */
    default boolean isNumbers() {
        return width() > 0 || this instanceof Matrix;
    }

    /** The same scalar, vector or matrix, made of another scalar. */
    default Type withScalar(Scalar other) {
        return this instanceof Matrix matrix ? new Matrix(count(), matrix.rows(), other) : shaped(width(), other);
    }

    /** How many components, columns, elements or members it has. */
    default int count() {
        return 0;
    }

    default Type part(int index) {
        throw new IllegalStateException(this + " has no parts");
    }

    /** What an abstract type becomes when nothing asks for another. */
    default Type concrete() {
        return this;
    }

    /** Whether a value may be used as the other type with nothing written. */
    default boolean convertsTo(Type other) {
        return equals(other);
    }

    /** How many scalars a value holds. */
    default long size() {
        return count() == 0 ? 1 : count() * part(0).size();
    }

    default int depth() {
        return count() == 0 ? 0 : 1 + part(0).depth();
    }

    record Vector(int count, Scalar scalar) implements Type {
        @Override
        public int width() {
            return count;
        }

        @Override
        public Type part(int index) {
            return scalar;
        }

        @Override
        public Type concrete() {
            return new Vector(count, scalar.concrete());
        }

        @Override
        public boolean convertsTo(Type other) {
            return other instanceof Vector that && count == that.count && scalar.convertsTo(that.scalar);
        }

        @Override
        public String toString() {
            return "vec" + count + "<" + scalar + ">";
        }
    }

    /** Its {@code count} is that of its columns. */
    record Matrix(int count, int rows, Scalar scalar) implements Type {
        @Override
        public Type part(int index) {
            return new Vector(rows, scalar);
        }

        @Override
        public Type concrete() {
            return new Matrix(count, rows, scalar.concrete());
        }

        @Override
        public boolean convertsTo(Type other) {
            return other instanceof Matrix that
                    && count == that.count
                    && rows == that.rows
                    && scalar.convertsTo(that.scalar);
        }

        @Override
        public String toString() {
            return "mat" + count + "x" + rows + "<" + scalar + ">";
        }
    }

    record Array(Type element, int count) implements Type {
        @Override
        public Type part(int index) {
            return element;
        }

        @Override
        public Type concrete() {
            return new Array(element.concrete(), count);
        }

        @Override
        public boolean convertsTo(Type other) {
            return other instanceof Array that && count == that.count && element.convertsTo(that.element);
        }

        @Override
        public String toString() {
            return "array<" + element + ", " + count + ">";
        }
    }

    /** The name is unique in its origin, except that the results of one builtin share theirs. */
    record Struct(String name, Origin origin, List<String> names, List<Type> types) implements Type {
        public enum Origin {
            ABI,
            FILE,
            BUILTIN
        }

        public static Struct modfResult(Type fraction) {
            return new Struct("modf result", Origin.BUILTIN, List.of("fract", "whole"), List.of(fraction, fraction));
        }

        public static Struct frexpResult(Type fraction) {
            Type exponent = shaped(fraction.width(), fraction.scalar().isAbstract() ? Scalar.ABSTRACT_INT : Scalar.I32);
            return new Struct("frexp result", Origin.BUILTIN, List.of("fract", "exp"), List.of(fraction, exponent));
        }

        public boolean isAbi(String abiName) {
            return origin == Origin.ABI && name.equals(abiName);
        }

        @Override
        public int count() {
            return types.size();
        }

        @Override
        public Type part(int index) {
            return types.get(index);
        }

        @Override
        public Type concrete() {
            return origin == Origin.BUILTIN
                    ? new Struct(
                            name,
                            origin,
                            names,
                            types.stream().map(Type::concrete).toList())
                    : this;
        }

        @Override
        public boolean convertsTo(Type other) {
            return equals(other) || concrete().equals(other);
        }

        @Override
        public long size() {
            return types.stream().mapToLong(Type::size).sum();
        }

        @Override
        public int depth() {
            return 1 + types.stream().mapToInt(Type::depth).max().orElse(0);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    record Pointer(Type stored) implements Type {
        @Override
        public String toString() {
            return "ptr<function, " + stored + ">";
        }
    }

    /** The type of what names a variable or a part of one: it can be loaded or assigned. */
    record Reference(Type stored) implements Type {}

    /** The result of a function that returns no value. */
    enum Nothing implements Type {
        NOTHING
    }
}
