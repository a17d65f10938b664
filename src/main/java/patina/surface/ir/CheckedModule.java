package patina.surface.ir;

import java.util.List;
import java.util.Set;

/** What {@code evaluate} can reach, each function after those that it calls, so {@code evaluate} is last. */
public record CheckedModule(List<Definition> definitions, boolean readsWorld, boolean setsNormal) {
    /** In {@code written} are the variables that it changes, and the pointer parameters that it writes through. */
    public record Definition(Function function, List<Stmt> body, Set<Variable> written) {}
}
