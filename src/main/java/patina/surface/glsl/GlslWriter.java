package patina.surface.glsl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import patina.surface.ir.CheckedModule;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Function;
import patina.surface.ir.Stmt;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.parse.Limits;

/** Writes the functions and statements of a module. */
public final class GlslWriter {
    private final StringBuilder declarations = new StringBuilder();
    private final Spellings spellings = new Spellings(declarations);
    private final Operations operations = new Operations(spellings, new Helpers(declarations));
    private final Map<Variable, String> pointers = new HashMap<>();
    private boolean hasLoops;

    private GlslWriter() {}

    public static String write(CheckedModule module) {
        GlslWriter writer = new GlslWriter();
        StringBuilder functions = new StringBuilder();
        Lines lines = new Lines(functions);
        module.definitions().forEach(definition -> writer.function(definition, lines));
        lines.add("Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {");
        if (writer.hasLoops) {
            writer.declarations.append("int w_budget;\n");
            lines.inner().add("w_budget = " + Limits.LOOP_BUDGET + ";");
        }
        Function entry =
                module.definitions().get(module.definitions().size() - 1).function();
        lines.inner().add("return " + writer.spellings.of(entry) + "(point, params, samples);");
        lines.add("}");
        return writer.declarations.append(functions).toString();
    }

    private void function(CheckedModule.Definition definition, Lines lines) {
        Function function = definition.function();
        List<String> parameters = function.parameters().stream()
                .map(parameter -> (parameter.type() instanceof Type.Pointer pointer
                                ? passing(definition, parameter) + spellings.of(pointer.stored())
                                : spellings.of(parameter.type()))
                        + " " + Spellings.of(parameter))
                .toList();
        lines.add(spellings.of(function.result()) + " " + Operations.call(spellings.of(function), parameters) + " {");
        List<Stmt> body = definition.body();
        block(body, lines.inner());
        if (function.result() != Type.Nothing.NOTHING && !(body.get(body.size() - 1) instanceof Stmt.Return)) {
            // Reached when the budget ends a loop that only a return could.
            lines.inner().add("return " + spellings.of(Constant.zero(function.result())) + ";");
        }
        lines.add("}");
    }

    /** A pointer that is not written through may alias one that is, and copying it back would undo the write. */
    private static String passing(CheckedModule.Definition definition, Variable pointer) {
        return definition.written().contains(pointer) ? "inout " : "";
    }

    private void block(List<Stmt> body, Lines lines) {
        for (Stmt statement : body) {
            statement(statement, lines);
        }
    }

    private void statement(Stmt statement, Lines lines) {
        if (statement instanceof Stmt.Declare declare) {
            Expr value = declare.value();
            if (value.type() instanceof Type.Pointer) {
                pointers.put(declare.variable(), writer(lines, true).write(value));
            } else {
                lines.declare(spellings.of(value.type()), Spellings.of(declare.variable()), expression(value, lines));
            }
        } else if (statement instanceof Stmt.Assign assign) {
            lines.add(writer(lines, hasEffects(assign)).assignment(assign) + ";");
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            String text = evaluate.value().hasEffects() ? expression(evaluate.value(), lines) : "";
            if (!text.isEmpty() && evaluate.value().type() == Type.Nothing.NOTHING) {
                lines.add(text + ";");
            }
        } else if (statement instanceof Stmt.Block block) {
            lines.add("{");
            block(block.body(), lines.inner());
            lines.add("}");
        } else if (statement instanceof Stmt.If branch) {
            branches(branch, lines);
        } else if (statement instanceof Stmt.Switch selection) {
            selection(selection, lines);
        } else if (statement instanceof Stmt.Loop loop) {
            loop(loop, lines);
        } else if (statement instanceof Stmt.Return jump) {
            lines.add(jump.value() == null ? "return;" : "return " + expression(jump.value(), lines) + ";");
        } else {
            lines.add(statement == Stmt.Jump.BREAK ? "break;" : "continue;");
        }
    }

    private void branches(Stmt.If first, Lines lines) {
        Stmt.If branch = first;
        lines.add("if (" + expression(branch.condition(), lines) + ") {");
        block(branch.then(), lines.inner());
        while (branch.otherwise().size() == 1
                && branch.otherwise().get(0) instanceof Stmt.If next
                && !next.condition().hasEffects()) {
            branch = next;
            lines.add("} else if (" + expression(branch.condition(), lines) + ") {");
            block(branch.then(), lines.inner());
        }
        if (!branch.otherwise().isEmpty()) {
            lines.add("} else {");
            block(branch.otherwise(), lines.inner());
        }
        lines.add("}");
    }

    private void selection(Stmt.Switch selection, Lines lines) {
        lines.add("switch (" + expression(selection.selector(), lines) + ") {");
        for (Stmt.Case each : selection.cases()) {
            each.values().forEach(value -> lines.add("case " + spellings.of(value) + ":"));
            if (each.isDefault()) {
                lines.add("default:");
            }
            statement(new Stmt.Block(each.body()), lines.inner());
            lines.inner().add("break;");
        }
        lines.add("}");
    }

    private void loop(Stmt.Loop loop, Lines lines) {
        hasLoops = true;
        Stmt update = loop.update();
        if (loop.continuing().isEmpty()
                && (update == null || (update instanceof Stmt.Assign assign && !hasEffects(assign)))) {
            // The plain form, which drivers know how to unroll.
            lines.add("for (;; "
                    + (update instanceof Stmt.Assign assign
                            ? writer(lines, false).assignment(assign)
                            : "") + ") {");
            pass(loop, lines.inner());
        } else {
            // What ends a pass opens the next, where `continue` lands. It needs the body's variables to outlive a pass.
            String started = spellings.temporary();
            lines.declare("bool", started, "false");
            Lines body = lines.deferredInner();
            pass(loop, body);
            lines.add("for (;; " + started + " = true) {");
            lines.inner().add("if (" + started + ") {");
            block(
                    update == null ? loop.continuing() : List.of(update),
                    lines.inner().inner());
            lines.inner().add("}");
            lines.append(body);
        }
        lines.add("}");
    }

    private void pass(Stmt.Loop loop, Lines lines) {
        if (loop.condition() != null) {
            lines.add("if (!" + expression(loop.condition(), lines) + ") { break; }");
        }
        lines.add("if (--w_budget < 0) { break; }");
        block(loop.body(), lines);
    }

    private static boolean hasEffects(Stmt.Assign assign) {
        return assign.target().hasEffects() || assign.value().hasEffects();
    }

    private String expression(Expr expr, Lines lines) {
        return writer(lines, expr.hasEffects()).write(expr);
    }

    private ExpressionWriter writer(Lines lines, boolean inOrder) {
        return new ExpressionWriter(spellings, operations, pointers, lines, inOrder);
    }
}
