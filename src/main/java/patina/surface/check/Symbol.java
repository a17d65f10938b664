package patina.surface.check;

import patina.finding.Span;
import patina.surface.ir.Expr;
import patina.surface.ir.Function;
import patina.surface.ir.Type;

/** What a declared name stands for. */
sealed interface Symbol {
    /** Its kind is {@code const}, {@code let}, {@code var} or {@code parameter}. */
    record Value(Expr expr, String kind) implements Symbol {}

    record TypeName(Type type) implements Symbol {}

    record Callable(Function function) implements Symbol {}

    /** Seen from a {@code continuing} block: a declaration that this {@code continue} can jump over. */
    record Skipped(Span jump) implements Symbol {}

    /** A declaration with a reported mistake. What uses it is passed over in silence. */
    enum Broken implements Symbol {
        BROKEN
    }
}
