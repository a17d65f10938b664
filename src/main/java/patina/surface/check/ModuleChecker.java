package patina.surface.check;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.finding.Spelling;
import patina.surface.ir.CheckedModule;
import patina.surface.ir.Function;
import patina.surface.ir.Stmt;
import patina.surface.parse.Declaration;
import patina.surface.parse.Problems;

/** Checks a whole file. */
public final class ModuleChecker {
    private ModuleChecker() {}

    /** Null when there is any problem. */
    public static @Nullable CheckedModule check(List<Declaration> declarations, Problems problems) {
        Context context = new Context(problems);
        Globals globals = new Globals(context, Abi.symbols(), declarations);
        Map<String, Symbol> symbols = globals.resolveAll();
        Attributes directives = new Attributes(problems);
        for (Declaration declaration : declarations) {
            if (declaration instanceof Declaration.Directive directive) {
                directives.directive(directive);
            } else if (declaration instanceof Declaration.Assertion assertion) {
                problems.passes(() -> new ExpressionChecker(context, globals, null).assertion(assertion));
            }
        }
        CallGraph graph = new CallGraph(problems);
        for (Declaration.Named declaration : globals.declarations()) {
            if (declaration instanceof Declaration.Function written
                    && symbols.get(written.name().text()) instanceof Symbol.Callable callable) {
                Facts facts = new Facts();
                Function function = callable.function();
                List<Stmt> body =
                        new BodyChecker(new ExpressionChecker(context, globals, facts), function).check(written);
                graph.add(written.name(), new CheckedModule.Definition(function, body, facts.written), facts);
            }
        }
        checkEntry(globals, symbols.get(Abi.ENTRY), problems);
        CheckedModule module = graph.check();
        return problems.isEmpty() ? module : null;
    }

    private static void checkEntry(Globals globals, @Nullable Symbol entry, Problems problems) {
        if (entry == null) {
            String near = Spelling.nearest(Abi.ENTRY, globals.all().toList())
                    .map(name -> "Rename `" + name + "`, or add")
                    .orElse("Add");
            problems.report(
                    Code.MISSING_EVALUATE,
                    Span.NONE,
                    "The file has no `evaluate`, which is what Patina calls. " + near + " `" + Abi.SIGNATURE + "`.");
        } else if (entry != Symbol.Broken.BROKEN
                && !(entry instanceof Symbol.Callable callable && Abi.isEntry(callable.function()))) {
            Span span = globals.declarations().stream()
                    .map(Declaration.Named::name)
                    .filter(name -> name.text().equals(Abi.ENTRY))
                    .findFirst()
                    .orElseThrow()
                    .span();
            problems.report(
                    Code.EVALUATE_SIGNATURE,
                    span,
                    "Patina cannot call `evaluate` as it is declared. Write `" + Abi.SIGNATURE + "`.");
        }
    }
}
