package patina.surface.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.surface.ir.Function;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.parse.Declaration;
import patina.surface.parse.Declaration.Named;
import patina.surface.parse.Expression;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;
import patina.surface.parse.Problems.Abandoned;

/** The names at the top of a file. Each is resolved when first used, so their order does not matter. */
final class Globals implements Names {
    private final Context context;
    private final Problems problems;
    private final Map<String, Symbol> abi;
    private final Map<String, Named> declared = new LinkedHashMap<>();
    private final Map<String, Symbol> resolved = new HashMap<>();
    private final List<String> resolving = new ArrayList<>();

    /** @param abi empty when the declarations are the ABI's own */
    Globals(Context context, Map<String, Symbol> abi, List<Declaration> declarations) {
        this.context = context;
        this.problems = context.problems;
        this.abi = abi;
        for (Declaration declaration : declarations) {
            if (declaration instanceof Named named) {
                Name name = named.name();
                Named first = abi.containsKey(name.text()) ? null : declared.putIfAbsent(name.text(), named);
                if (first != null) {
                    Scope.reportDuplicate(name, first.name(), problems);
                } else if (abi.containsKey(name.text())) {
                    problems.report(
                            Code.ABI_NAME_REDECLARED,
                            name.span(),
                            name
                                    + " is part of the Surface ABI, which Patina declares for you. Remove this"
                                    + " declaration, or rename it.");
                }
            }
        }
    }

    Map<String, Symbol> resolveAll() {
        declared.values().forEach(declaration -> find(declaration.name()));
        return resolved;
    }

    /** Those that count: not a second one of a name. */
    Collection<Named> declarations() {
        return declared.values();
    }

    @Override
    public Stream<String> all() {
        return Stream.concat(declared.keySet().stream(), abi.keySet().stream());
    }

    @Override
    public @Nullable Symbol find(Name name) {
        Named declaration = declared.get(name.text());
        if (declaration == null) {
            return abi.get(name.text());
        }
        Symbol symbol = resolved.get(name.text());
        if (symbol != null) {
            return symbol;
        }
        int start = resolving.indexOf(name.text());
        if (start >= 0) {
            String ring = String.join(" → ", resolving.subList(start, resolving.size())) + " → " + name.text();
            throw problems.refuse(
                    Code.RECURSION, name.span(), name + " is defined by itself: " + ring + ". Break the ring.");
        }
        resolving.add(name.text());
        symbol = Objects.requireNonNullElse(
                problems.attempt(() -> context.deeper(name.span(), () -> resolve(declaration))), Symbol.Broken.BROKEN);
        resolving.remove(resolving.size() - 1);
        resolved.put(name.text(), symbol);
        return symbol;
    }

    private Symbol resolve(Named declaration) {
        ExpressionChecker checker = new ExpressionChecker(context, this, null);
        if (declaration instanceof Declaration.Alias alias) {
            return new Symbol.TypeName(checker.types.resolve(alias.type()));
        }
        if (declaration instanceof Declaration.Struct struct) {
            return new Symbol.TypeName(struct(struct, checker));
        }
        if (declaration instanceof Declaration.Function function) {
            return new Symbol.Callable(signature(function, checker));
        }
        Declaration.Variable variable = (Declaration.Variable) declaration;
        switch (variable.keyword().text()) {
            case "var" -> throw refuseVar(variable);
            case "override" -> throw Forbidden.OVERRIDE.refuse(variable.keyword(), problems);
            case "let" ->
                throw problems.refuse(
                        Code.SYNTAX, variable.keyword().span(), "`let` works only inside a function. Use `const`.");
            default -> Attributes.check(variable.attributes(), Attributes.NONE, problems);
        }
        return new Symbol.Value(checker.constant(variable), "const");
    }

    /** Under the most telling of the rules that it breaks. */
    private Abandoned refuseVar(Declaration.Variable variable) {
        Forbidden rule = variable.type() == null
                ? null
                : Forbidden.ofName(variable.type().name().text());
        if (rule == null && !variable.template().isEmpty()) {
            rule = Forbidden.ofAddressSpace(Attributes.word(variable.template().get(0)));
        }
        if (rule == null) {
            rule = variable.attributes().isEmpty() ? Forbidden.MODULE_VAR : Forbidden.BINDING;
        }
        if (rule != Forbidden.BINDING
                && !variable.attributes().isEmpty()
                && problems.lineOf(variable.attributes().get(0).name().span())
                        != problems.lineOf(variable.name().span())) {
            Attributes.check(variable.attributes(), Attributes.NONE, problems);
        }
        return rule.refuse(variable.name(), problems);
    }

    private Type struct(Declaration.Struct struct, ExpressionChecker checker) {
        Map<String, Name> names = new LinkedHashMap<>();
        List<Type> types = context.each(struct.members(), member -> {
            Name first = names.putIfAbsent(member.name().text(), member.name());
            if (first != null) {
                Scope.reportDuplicate(member.name(), first, problems);
                throw new Abandoned();
            }
            Type type = checker.types.storable(member.type());
            MemberLayout.check(member, type, checker);
            return type;
        });
        Type.Struct.Origin origin = abi.isEmpty() ? Type.Struct.Origin.ABI : Type.Struct.Origin.FILE;
        return checker.types.withinLimits(
                new Type.Struct(struct.name().text(), origin, List.copyOf(names.keySet()), types),
                struct.name().span());
    }

    private Function signature(Declaration.Function function, ExpressionChecker checker) {
        Attributes.check(function.attributes(), Attributes.OF_FUNCTION, problems);
        if (function.attributes().stream()
                .allMatch(attribute -> Forbidden.ofAttribute(attribute.name().text()) == null)) {
            // On an entry point, which has been refused, these would only repeat that.
            Attributes.check(function.resultAttributes(), Attributes.NONE, problems);
            function.parameters()
                    .forEach(parameter -> Attributes.check(parameter.attributes(), Attributes.NONE, problems));
        }
        Expression.Identifier written = function.result();
        Type result = written == null ? Type.Nothing.NOTHING : problems.attempt(() -> checker.types.storable(written));
        List<Variable> parameters = context.each(
                function.parameters(),
                parameter -> context.newVariable(parameter.name(), checker.types.resolve(parameter.type())));
        if (result == null) {
            throw new Abandoned();
        }
        boolean mustUse = function.attributes().stream()
                .anyMatch(attribute -> attribute.name().text().equals("must_use"));
        if (mustUse && written == null) {
            problems.report(
                    Code.INVALID_ATTRIBUTE,
                    function.name().span(),
                    function.name() + " returns nothing that could be used. Remove `@must_use`.");
        }
        return new Function(function.name().text(), parameters, result, mustUse, abi.isEmpty());
    }
}
