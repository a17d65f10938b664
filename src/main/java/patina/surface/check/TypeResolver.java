package patina.surface.check;

import java.util.List;
import java.util.stream.Stream;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Expression;
import patina.surface.parse.Expression.Identifier;
import patina.surface.parse.Limits;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;

/** Types from their written form. */
final class TypeResolver {
    private final ExpressionChecker checker;
    private final Problems problems;

    TypeResolver(ExpressionChecker checker) {
        this.checker = checker;
        this.problems = checker.problems;
    }

    Type resolve(Expression written) {
        if (!(written instanceof Identifier identifier)) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH, written.span(), "A type is needed here. Write one such as `f32`.");
        }
        return checker.context.deeper(written.span(), () -> named(identifier));
    }

    /** One that a variable, member, element or result can have: any but a pointer. */
    Type storable(Expression written) {
        return storable(resolve(written), written.span());
    }

    Type storable(Type type, Span span) {
        if (type instanceof Type.Pointer) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    span,
                    "A pointer cannot be stored or returned. Keep it in a `let` or a parameter, or use the value, with"
                            + " `*`.");
        }
        return type;
    }

    Type withinLimits(Type type, Span span) {
        if (type.size() > Limits.TYPE_SIZE || type.depth() > Limits.TYPE_DEPTH) {
            throw problems.refuse(
                    Code.LIMIT_EXCEEDED,
                    span,
                    "A value may hold " + Limits.TYPE_SIZE + " numbers, nested " + Limits.TYPE_DEPTH
                            + " deep. Make this type smaller; large tables belong in a texture.");
        }
        return type;
    }

    private Type named(Identifier identifier) {
        Name name = identifier.name();
        Symbol symbol = checker.find(name);
        if (symbol != null && !(symbol instanceof Symbol.TypeName)) {
            throw Predeclared.refuseRole(
                    name, symbol instanceof Symbol.Value ? "a value" : "a function", "a type", problems);
        }
        Type plain = symbol instanceof Symbol.TypeName declared ? declared.type() : Predeclared.type(name.text());
        if (plain != null) {
            checker.refuseTemplate(identifier);
            return plain;
        }
        Type generator = Predeclared.generator(name.text());
        if (generator != null) {
            return generated(identifier, generator);
        }
        return switch (name.text()) {
            case "array" -> array(identifier);
            case "ptr" -> pointer(identifier);
            default ->
                throw Predeclared.refuseUndeclared(
                        name, "a type", Stream.concat(checker.names().all(), Predeclared.typeNames()), problems);
        };
    }

    private Type generated(Identifier identifier, Type generator) {
        Expression argument = arguments(identifier, 1, "<f32>").get(0);
        Type component = resolve(argument);
        if (generator instanceof Type.Matrix && component != Scalar.F32) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    argument.span(),
                    "A matrix holds floats, not " + component + ". Use `f32`, or an array of vectors.");
        }
        if (!(component instanceof Scalar scalar)) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    argument.span(),
                    "A vector holds scalars, not " + component + ". Use an array.");
        }
        return generator instanceof Type.Matrix ? generator : new Type.Vector(generator.count(), scalar);
    }

    private Type array(Identifier identifier) {
        if (identifier.template().size() == 1) {
            resolve(identifier.template().get(0));
            Forbidden.STORAGE.report("An array with no size", identifier.span(), problems);
            throw new Problems.Abandoned();
        }
        List<Expression> arguments = arguments(identifier, 2, "<f32, 4>");
        Type element = storable(arguments.get(0));
        long count = checker.constantInteger(arguments.get(1), "The size of an array");
        if (count <= 0) {
            throw problems.refuse(
                    Code.INVALID_CONSTANT,
                    arguments.get(1).span(),
                    "An array cannot have " + count + " elements. Give it at least one.");
        }
        return withinLimits(new Type.Array(element, (int) Math.min(count, Integer.MAX_VALUE)), identifier.span());
    }

    private Type pointer(Identifier identifier) {
        if (!identifier.template().isEmpty()) {
            addressSpace(identifier.template().get(0));
        }
        return new Type.Pointer(
                storable(arguments(identifier, 2, "<function, f32>").get(1)));
    }

    /** Only {@code function} passes. */
    void addressSpace(Expression written) {
        Name space = new Name(Attributes.word(written), written.span());
        Forbidden rule = Forbidden.ofAddressSpace(space.text());
        if (rule != null) {
            throw rule.refuse(space, problems);
        }
        if (!space.text().equals("function") || checker.find(space) != null) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    written.span(),
                    "An address space is needed here. Write `function`, and declare nothing of that name.");
        }
    }

    private List<Expression> arguments(Identifier identifier, int count, String example) {
        if (identifier.template().size() != count) {
            throw problems.refuse(
                    Code.TYPE_MISMATCH,
                    identifier.span(),
                    "As a type, " + identifier.name() + " takes " + (count == 1 ? "one argument" : "two arguments")
                            + " in angle brackets. Write it like `"
                            + identifier.name().text() + example + "`.");
        }
        return identifier.template();
    }
}
