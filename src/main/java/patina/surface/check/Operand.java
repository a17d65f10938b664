package patina.surface.check;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.finding.Span;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Type;

/** A checked expression with the place where it is written. */
record Operand(Expr expr, Span span) {
    Type type() {
        return expr.type();
    }

    boolean isConstant() {
        return expr instanceof Constant;
    }

    /** The type that all convert to, if there is one. */
    static @Nullable Type common(List<? extends Type> types) {
        Type common = types.get(0);
        for (Type type : types) {
            if (common.convertsTo(type)) {
                common = type;
            } else if (!type.convertsTo(common)) {
                return null;
            }
        }
        return common;
    }

    /** Such as {@code (f32, vec3<f32>)}. */
    static String describe(List<Operand> operands) {
        return operands.stream().map(operand -> operand.type().toString()).collect(Collectors.joining(", ", "(", ")"));
    }
}
