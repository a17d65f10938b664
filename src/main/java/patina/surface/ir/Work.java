package patina.surface.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts operations as a driver meets them: with every call inlined, and the body of each loop once. */
public final class Work {
    /** A software driver expands each of these into dozens of instructions. */
    private static final Set<String> TRANSCENDENTAL = Set.of(
            "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 log log2 pow".split(" "));

    private static final int TRANSCENDENTAL_OPERATIONS = 16;

    private final Map<String, Long> byFunction = new HashMap<>();

    public Work(CheckedModule module) {
        // Capped, since calls can double the count at every level.
        module.definitions()
                .forEach(each -> byFunction.put(each.function().name(), Math.min(of(each.body()), Integer.MAX_VALUE)));
    }

    public long ofFunction(String name) {
        return byFunction.getOrDefault(name, 0L);
    }

    public long of(List<Stmt> statements) {
        long sum = 0;
        for (Stmt statement : statements) {
            sum += of(statement);
        }
        return sum;
    }

    private long of(Stmt statement) {
        if (statement instanceof Stmt.Declare declare) {
            return of(declare.value());
        }
        if (statement instanceof Stmt.Assign assign) {
            return of(assign.target()) + of(assign.value());
        }
        if (statement instanceof Stmt.Evaluate evaluate) {
            return of(evaluate.value());
        }
        if (statement instanceof Stmt.Block block) {
            return of(block.body());
        }
        if (statement instanceof Stmt.If branch) {
            return 1 + of(branch.condition()) + of(branch.then()) + of(branch.otherwise());
        }
        if (statement instanceof Stmt.Switch selection) {
            return of(selection.selector())
                    + selection.cases().stream()
                            .mapToLong(each -> 1 + each.values().size() + of(each.body()))
                            .sum();
        }
        if (statement instanceof Stmt.Loop loop) {
            return 1
                    + (loop.condition() == null ? 0 : of(loop.condition()))
                    + of(loop.body())
                    + (loop.update() == null ? 0 : of(loop.update()))
                    + of(loop.continuing());
        }
        return statement instanceof Stmt.Return jump && jump.value() != null ? of(jump.value()) : 0;
    }

    private long of(Expr expr) {
        long sum = own(expr);
        for (Expr operand : expr.operands()) {
            sum += of(operand);
        }
        return sum;
    }

    private long own(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return 1 + ofFunction(call.function().name());
        }
        if (expr instanceof Expr.Builtin builtin) {
            return TRANSCENDENTAL.contains(builtin.name()) ? TRANSCENDENTAL_OPERATIONS : 1;
        }
        if (expr instanceof Expr.Index index && !(index.index() instanceof Constant)) {
            // A variable that is indexed at run time cannot stay in registers, and compile time grows with its square.
            return index.type() instanceof Type.Reference
                    ? 1 + index.container().size() * index.container().count() / 32
                    : 1;
        }
        return expr instanceof Expr.Binary || expr instanceof Expr.Unary || expr instanceof Expr.Construct ? 1 : 0;
    }
}
