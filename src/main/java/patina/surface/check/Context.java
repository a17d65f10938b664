package patina.surface.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.parse.Limits;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;
import patina.surface.parse.Problems.Abandoned;

/** What all the checks of one file share. */
final class Context {
    final Problems problems;
    private int depth;
    private int variables;

    Context(Problems problems) {
        this.problems = problems;
    }

    Variable newVariable(Name name, Type type) {
        return new Variable(name.text(), ++variables, type);
    }

    /** Counts the recursion of a check, which goes on through the declarations that an expression names. */
    <T> T deeper(Span span, Supplier<T> check) {
        if (depth >= Limits.EXPRESSION_DEPTH) {
            throw problems.refuse(
                    Code.LIMIT_EXCEEDED,
                    span,
                    "This expression is more than " + Limits.EXPRESSION_DEPTH
                            + " steps deep, with the declarations that it names. Split it with `let`, or declare those"
                            + " first.");
        }
        depth++;
        try {
            return check.get();
        } finally {
            depth--;
        }
    }

    /** Checks every item, so that each reports its own mistake, before giving up for any. */
    <A, B> List<B> each(List<A> items, java.util.function.Function<A, B> check) {
        List<B> results = new ArrayList<>(items.size());
        for (A item : items) {
            B result = problems.attempt(() -> check.apply(item));
            if (result != null) {
                results.add(result);
            }
        }
        if (results.size() < items.size()) {
            throw new Abandoned();
        }
        return results;
    }
}
