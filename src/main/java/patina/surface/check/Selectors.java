package patina.surface.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.ir.Constant;
import patina.surface.ir.Scalar;
import patina.surface.ir.Stmt;
import patina.surface.ir.Type;
import patina.surface.parse.Problems;
import patina.surface.parse.Statement;

/** The selector and the case values of a {@code switch}. */
final class Selectors {
    private Selectors() {}

    /** @param bodies those of the clauses, already checked */
    static Stmt check(ExpressionChecker checker, Statement.Switch written, List<List<Stmt>> bodies) {
        Problems problems = checker.problems;
        List<Span> defaults = written.clauses().stream()
                .flatMap(clause -> clause.defaults().stream())
                .toList();
        if (defaults.isEmpty()) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW, written.keyword(), "A `switch` needs a default. Add `default {}`.");
        } else if (defaults.size() > 1) {
            problems.report(
                    Code.INVALID_CONTROL_FLOW, defaults.get(1), "This `switch` already has a default. Remove one.");
        }
        Operand selector = checker.value(written.selector());
        if (!(selector.type() instanceof Scalar own && own.isInteger())) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    selector.span(),
                    "A `switch` selects by an i32 or a u32, and this is " + selector.type()
                            + ". Convert it with `i32(…)`.");
        }
        List<List<Operand>> values =
                checker.context.each(written.clauses(), clause -> checker.values(clause.selectors()));
        Type type = Stream.concat(Stream.of(selector), values.stream().flatMap(List::stream))
                .map(Operand::type)
                .filter(each -> each == Scalar.I32 || each == Scalar.U32)
                .findFirst()
                .orElse(Scalar.I32);
        Set<Constant> seen = new HashSet<>();
        List<Stmt.Case> cases = new ArrayList<>();
        for (int i = 0; i < bodies.size(); i++) {
            List<Constant> constants = checker.context.each(values.get(i), value -> {
                Constant constant = checker.requireConstant(
                        new Operand(checker.convert(value, type, "The selector"), value.span()), "A case");
                if (!seen.add(constant)) {
                    problems.report(
                            Code.INVALID_CONTROL_FLOW,
                            value.span(),
                            "This `switch` already has a case " + constant.integer() + ". Remove one.");
                }
                return constant;
            });
            cases.add(new Stmt.Case(
                    constants, !written.clauses().get(i).defaults().isEmpty(), bodies.get(i)));
        }
        return new Stmt.Switch(checker.convert(selector, type), cases);
    }
}
