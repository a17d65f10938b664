package patina.surface.parse;

import java.util.List;

/** {@code @name(arguments)} as written. The span of its name includes the {@code @}. */
public record Attribute(Name name, List<Expression> arguments) {}
