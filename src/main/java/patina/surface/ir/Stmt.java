package patina.surface.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A checked statement. */
public sealed interface Stmt {
    record Declare(Variable variable, Expr value) implements Stmt {}

    record Assign(Expr target, Expr value) implements Stmt {}

    /** An expression that is there for its effects, if it has any. */
    record Evaluate(Expr value) implements Stmt {}

    record Block(List<Stmt> body) implements Stmt {}

    record If(Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {}

    record Case(List<Constant> values, boolean isDefault, List<Stmt> body) {}

    record Switch(Expr selector, List<Case> cases) implements Stmt {}

    /**
     * Any of the three loops.
     *
     * @param condition tested before each pass
     * @param update that of a {@code for}, which sees nothing that the body declares
     * @param continuing runs after each pass, sees what the body declares, and may break
     */
    record Loop(
            @Nullable Expr condition,
            List<Stmt> body,
            @Nullable Stmt update,
            List<Stmt> continuing) implements Stmt {}

    record Return(@Nullable Expr value) implements Stmt {}

    enum Jump implements Stmt {
        BREAK,
        CONTINUE
    }
}
