package patina.surface.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.surface.parse.Expression.Identifier;

/** What stands at the top of a file. */
public sealed interface Declaration {
    /** One that brings a name into scope. */
    sealed interface Named extends Declaration {
        Name name();
    }

    /** {@code enable}, {@code requires} or {@code diagnostic}. */
    record Directive(Name keyword, List<Expression> arguments) implements Declaration {}

    record Assertion(Expression condition) implements Declaration, Statement {}

    record Alias(Name name, Identifier type) implements Named {}

    /** A member or a parameter. */
    record Field(List<Attribute> attributes, Name name, Identifier type) {}

    record Struct(Name name, List<Field> members) implements Named {}

    record Function(
            List<Attribute> attributes,
            Name name,
            List<Field> parameters,
            List<Attribute> resultAttributes,
            @Nullable Identifier result,
            Statement.Block body)
            implements Named {}

    /** A {@code var}, {@code let}, {@code const} or {@code override}. */
    record Variable(
            List<Attribute> attributes,
            Name keyword,
            List<Expression> template,
            Name name,
            @Nullable Identifier type,
            @Nullable Expression initializer)
            implements Named, Statement {}
}
