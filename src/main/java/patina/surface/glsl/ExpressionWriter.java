package patina.surface.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Scalar;
import patina.surface.ir.Stmt;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.parse.Operator;

/**
 * Writes the expressions of one statement. WGSL evaluates from left to right and GLSL in any order, so where a call
 * may change a variable, every read and call first goes into a temporary.
 */
final class ExpressionWriter {
    private final Spellings spellings;
    private final Operations operations;

    /** What each pointer {@code let} stands for, with its indices fixed. */
    private final Map<Variable, String> pointers;

    private final Lines lines;
    private final boolean inOrder;

    /** The target of the assignment being written. */
    private String target = "";

    ExpressionWriter(
            Spellings spellings, Operations operations, Map<Variable, String> pointers, Lines lines, boolean inOrder) {
        this.spellings = spellings;
        this.operations = operations;
        this.pointers = pointers;
        this.lines = lines;
        this.inOrder = inOrder;
    }

    String assignment(Stmt.Assign assign) {
        target = write(assign.target());
        return target + " = " + write(assign.value());
    }

    String write(Expr expr) {
        if (expr instanceof Constant constant) {
            return spellings.of(constant);
        }
        if (expr instanceof Variable variable) {
            return Objects.requireNonNullElseGet(pointers.get(variable), () -> Spellings.of(variable));
        }
        if (expr instanceof Expr.Load load) {
            return held(load.type(), write(load.reference()));
        }
        if (expr instanceof Expr.Previous) {
            return held(expr.type(), target);
        }
        if (expr instanceof Expr.OfBase part) {
            return write(part.base()) + access(expr);
        }
        if (inOrder && expr instanceof Expr.Binary binary && binary.operator().family() == Operator.Family.LOGIC) {
            return shortCircuit(binary);
        }
        List<String> operands = new ArrayList<>();
        for (Expr operand : expr.operands()) {
            operands.add(write(operand));
        }
        return operation(expr, operands);
    }

    private String access(Expr expr) {
        if (expr instanceof Expr.Member member) {
            return "." + Spellings.member(member.struct(), member.index());
        }
        if (expr instanceof Expr.Swizzle swizzle) {
            return "." + swizzle.letters();
        }
        if (!(expr instanceof Expr.Index index)) {
            return "";
        }
        String position = write(index.index());
        int last = index.container().count() - 1;
        if (!(index.index() instanceof Constant)) {
            position = index.index().type() == Scalar.U32
                    ? "min(" + position + ", " + last + "u)"
                    : "clamp(" + position + ", 0, " + last + ")";
        }
        return "[" + position + "]" + (index.container().part(0) instanceof Type.Array ? ".e" : "");
    }

    private String operation(Expr expr, List<String> operands) {
        if (expr instanceof Expr.Binary binary) {
            return operations.binary(binary, operands.get(0), operands.get(1));
        }
        if (expr instanceof Expr.Builtin builtin) {
            return operations.builtin(builtin, operands);
        }
        if (expr instanceof Expr.Construct construct) {
            return operations.construct(construct, operands);
        }
        if (expr instanceof Expr.Unary unary) {
            return Operations.unary(unary, operands.get(0));
        }
        if (expr instanceof Expr.Bitcast bitcast) {
            return Operations.bitcast(bitcast, operands.get(0));
        }
        String call = Operations.call(spellings.of(((Expr.Call) expr).function()), operands);
        return expr.type() == Type.Nothing.NOTHING ? call : held(expr.type(), call);
    }

    private String shortCircuit(Expr.Binary binary) {
        String result = held(Scalar.BOOL, write(binary.left()));
        lines.add("if (" + (binary.operator() == Operator.AND_THEN ? "" : "!") + result + ") {");
        Lines inner = lines.inner();
        inner.add(result + " = "
                + new ExpressionWriter(spellings, operations, pointers, inner, true).write(binary.right()) + ";");
        lines.add("}");
        return result;
    }

    private String held(Type type, String value) {
        if (!inOrder) {
            return value;
        }
        String name = spellings.temporary();
        lines.declare(spellings.of(type), name, value);
        return name;
    }
}
