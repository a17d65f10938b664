package patina.surface.check;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import patina.finding.Code;
import patina.finding.Span;
import patina.finding.Spelling;
import patina.surface.parse.Attribute;
import patina.surface.parse.Declaration;
import patina.surface.parse.Expression;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;

/** Checks attributes and directives. None that is accepted changes what an evaluator computes. */
final class Attributes {
    static final Set<String> NONE = Set.of();
    static final Set<String> OF_FUNCTION = Set.of("must_use", "diagnostic");
    static final Set<String> OF_MEMBER = Set.of("align", "size");
    static final Set<String> OF_STATEMENT = Set.of("diagnostic");

    private static final List<String> SEVERITIES = List.of("error", "warning", "info", "off");
    private static final List<String> FEATURES = List.of(
            "packed_4x8_integer_dot_product",
            "pointer_composite_access",
            "unrestricted_pointer_parameters",
            "readonly_and_readwrite_storage_textures",
            "uniform_buffer_standard_layout",
            "subgroup_id",
            "subgroup_uniformity",
            "texture_and_sampler_let",
            "texture_formats_tier1",
            "linear_indexing",
            "immediate_address_space");

    private final Problems problems;

    /** The severity given to each rule so far. */
    private final Map<String, String> severities = new HashMap<>();

    /** For one list of attributes, or for the directives of one file. */
    Attributes(Problems problems) {
        this.problems = problems;
    }

    static void check(List<Attribute> attributes, Set<String> allowed, Problems problems) {
        if (!attributes.isEmpty()) {
            new Attributes(problems).check(attributes, allowed);
        }
    }

    private void check(List<Attribute> attributes, Set<String> allowed) {
        Set<String> seen = new HashSet<>();
        Set<Forbidden> broken = EnumSet.noneOf(Forbidden.class);
        for (Attribute attribute : attributes) {
            String name = attribute.name().text();
            Span span = attribute.name().span();
            Forbidden rule = Forbidden.ofAttribute(name);
            int arguments = name.equals("must_use") ? 0 : 1;
            if (rule != null) {
                if (broken.add(rule)) {
                    rule.report("`@" + name + "`", span, problems);
                }
            } else if (!allowed.contains(name)) {
                problems.report(
                        Code.INVALID_ATTRIBUTE,
                        span,
                        "`@" + name + "` cannot stand here. " + Spelling.hint(name, new TreeSet<>(allowed)));
            } else if (name.equals("diagnostic")) {
                diagnostic(attribute.arguments(), span, false);
            } else if (!seen.add(name)) {
                problems.report(Code.INVALID_ATTRIBUTE, span, "`@" + name + "` is given twice. Remove one.");
            } else if (attribute.arguments().size() != arguments) {
                problems.report(
                        Code.INVALID_ATTRIBUTE,
                        span,
                        "`@" + name + "` takes "
                                + (arguments == 0
                                        ? "no argument. Remove the parentheses."
                                        : "one argument. Give it a number of bytes."));
            }
        }
    }

    void directive(Declaration.Directive directive) {
        Name keyword = directive.keyword();
        if (keyword.text().equals("diagnostic")) {
            diagnostic(directive.arguments(), keyword.span(), true);
            return;
        }

        for (Expression argument : directive.arguments()) {
            String name = word(argument);
            if (keyword.text().equals("enable")) {
                Forbidden.ofExtension(name).report("`enable " + name + "`", argument.span(), problems);
            } else if (!FEATURES.contains(name)) {
                problems.report(
                        Code.UNKNOWN_NAME,
                        argument.span(),
                        "Patina does not have this language extension. " + Spelling.hint(name, FEATURES.subList(0, 3)));
            }
        }
    }

    /** Directives may repeat a rule with the same severity, and attributes may not. */
    private void diagnostic(List<Expression> arguments, Span span, boolean mayRepeat) {
        String rule = arguments.size() != 2
                ? ""
                : arguments.get(1) instanceof Expression.Member member
                        ? word(member.base()) + "." + member.member().text()
                        : word(arguments.get(1));
        if (rule.isEmpty() || rule.startsWith(".")) {
            problems.report(
                    Code.INVALID_ATTRIBUTE,
                    span,
                    "`diagnostic` takes a severity and a rule. Write it as `diagnostic(off, derivative_uniformity)`.");
            return;
        }
        String severity = word(arguments.get(0));
        if (!SEVERITIES.contains(severity)) {
            problems.report(
                    Code.INVALID_ATTRIBUTE,
                    arguments.get(0).span(),
                    "This is not a severity. " + Spelling.hint(severity, SEVERITIES));
            return;
        }
        String earlier = severities.putIfAbsent(rule, severity);
        if (earlier != null && !(mayRepeat && earlier.equals(severity))) {
            problems.report(
                    Code.INVALID_ATTRIBUTE, span, "The rule `" + rule + "` already has a severity. Remove one.");
        }
    }

    /** Empty unless the expression is a plain name. */
    static String word(Expression expression) {
        return expression instanceof Expression.Identifier identifier
                        && identifier.template().isEmpty()
                ? identifier.name().text()
                : "";
    }
}
