package patina.surface.glsl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.surface.ir.CheckedModule;
import patina.surface.ir.Constant;
import patina.surface.ir.Expr;
import patina.surface.ir.Function;
import patina.surface.ir.Stmt;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.ir.Work;
import patina.surface.parse.Limits;

/** Writes the functions and statements of a module. */
public final class GlslWriter {
    private static final String ENTRY =
            "Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {";
    private static final String BUDGET = "int w_budget;\n";

    private final Work work;
    private final StringBuilder declarations = new StringBuilder();
    private final Spellings spellings = new Spellings(declarations);
    private final Operations operations = new Operations(spellings, new Helpers(declarations));
    private final Map<Variable, String> pointers = new HashMap<>();
    private boolean hasLoops;

    /** Inside a switch that a {@code continue} leaves, the variable that says so. */
    private @Nullable String continued;

    private GlslWriter(Work work) {
        this.work = work;
    }

    /** Given what {@link #write} wrote, an evaluator whose model is 1 where that spends its budget. None without loops. */
    public static Optional<String> budgetProbe(String glsl) {
        return Optional.of(glsl)
                .filter(text -> text.contains(BUDGET))
                .map(text -> text.replace(ENTRY, ENTRY.replace("evaluate", "w_probed")) + ENTRY
                        + " Surface s = w_probed(point, params, samples); s.model = uint(w_budget < 0); return s; }\n");
    }

    public static String write(CheckedModule module) {
        GlslWriter writer = new GlslWriter(new Work(module));
        StringBuilder functions = new StringBuilder();
        Lines lines = new Lines(functions);
        module.definitions().forEach(definition -> writer.function(definition, lines));
        lines.add(ENTRY);
        if (writer.hasLoops) {
            writer.declarations.append(BUDGET);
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
            String outer = continued;
            continued = null;
            loop(loop, lines);
            continued = outer;
        } else if (statement instanceof Stmt.Return jump) {
            lines.add(jump.value() == null ? "return;" : "return " + expression(jump.value(), lines) + ";");
        } else if (statement == Stmt.Jump.CONTINUE && continued != null) {
            lines.add(continued + " = true; break;");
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

    /** Mesa mistranslates a {@code continue} in nested switches, so one breaks out of each switch and continues after. */
    private void selection(Stmt.Switch selection, Lines lines) {
        String outer = continued;
        if (outer == null && continues(selection)) {
            continued = spellings.temporary();
            lines.declare("bool", continued, "false");
        }
        cases(selection, lines);
        if (continued != null) {
            lines.add("if (" + continued + ") { " + (outer == null ? "continue" : "break") + "; }");
        }
        continued = outer;
    }

    /** Whether it holds a {@code continue} of a loop around it. */
    private static boolean continues(Stmt statement) {
        Stream<Stmt> inner = statement instanceof Stmt.Block block
                ? block.body().stream()
                : statement instanceof Stmt.If branch
                        ? Stream.concat(branch.then().stream(), branch.otherwise().stream())
                        : statement instanceof Stmt.Switch selection
                                ? selection.cases().stream().flatMap(each -> each.body().stream())
                                : Stream.empty();
        for (Stmt each : inner.toList()) {
            if (continues(each)) {
                return true;
            }
        }
        return statement == Stmt.Jump.CONTINUE;
    }

    private void cases(Stmt.Switch selection, Lines lines) {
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
        long passes = 1 + (work.of(List.of(loop)) - 1) / Limits.OPERATIONS_PER_PASS;
        lines.add("if ((w_budget -= " + passes + ") < 0) { break; }");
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
