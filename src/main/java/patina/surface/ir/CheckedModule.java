package patina.surface.ir;

import java.util.List;

/** @param definitions what {@code evaluate} can reach, each after those that it calls, so {@code evaluate} is last */
public record CheckedModule(List<Definition> definitions, boolean readsWorld, boolean setsNormal) {
    public record Definition(Function function, List<Stmt> body) {}
}
