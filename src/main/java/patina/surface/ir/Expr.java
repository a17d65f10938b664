package patina.surface.ir;

import java.util.List;
import patina.surface.parse.Operator;

/** A typed expression. */
public sealed interface Expr
        permits Constant,
                Variable,
                Expr.Load,
                Expr.Previous,
                Expr.View,
                Expr.Unary,
                Expr.Binary,
                Expr.Construct,
                Expr.Bitcast,
                Expr.Call,
                Expr.Builtin,
                Expr.Member,
                Expr.Swizzle,
                Expr.Index {
    Type type();

    /** In the order of evaluation. */
    default List<Expr> operands() {
        return List.of();
    }

    /** Whether evaluating it may change a variable, which only a call that is handed a pointer can. */
    default boolean hasEffects() {
        for (Expr operand : operands()) {
            if ((this instanceof Call && operand.type() instanceof Type.Pointer) || operand.hasEffects()) {
                return true;
            }
        }
        return false;
    }

    /** One whose first operand is the whole, of which it is a part or another view. */
    interface OfBase {
        Expr base();
    }

    record Load(Type type, Expr reference) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(reference);
        }
    }

    /** In a compound assignment, what the target holds. The target itself is evaluated once. */
    record Previous(Type type) implements Expr {}

    /** {@code &} or {@code *}: the same memory, as a pointer or as a reference. */
    record View(Type type, Expr base) implements Expr, OfBase {
        @Override
        public List<Expr> operands() {
            return List.of(base);
        }
    }

    record Unary(Type type, char operator, Expr operand) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    record Binary(Type type, Operator operator, Expr left, Expr right) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(left, right);
        }
    }

    /** A value constructor, which with one operand may convert. */
    record Construct(Type type, List<Expr> operands) implements Expr {}

    record Bitcast(Type type, Expr operand) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    record Call(Type type, Function function, List<Expr> operands) implements Expr {}

    record Builtin(Type type, String name, List<Expr> operands) implements Expr {}

    record Member(Type type, Expr base, Type.Struct struct, int index) implements Expr, OfBase {
        @Override
        public List<Expr> operands() {
            return List.of(base);
        }
    }

    /** Its letters are from {@code xyzw}. */
    record Swizzle(Type type, Expr base, String letters) implements Expr, OfBase {
        @Override
        public List<Expr> operands() {
            return List.of(base);
        }
    }

    /** A part of a vector, matrix or array, whose type is {@code container}. */
    record Index(Type type, Expr base, Type container, Expr index) implements Expr, OfBase {
        @Override
        public List<Expr> operands() {
            return List.of(base, index);
        }
    }
}
