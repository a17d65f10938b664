package patina.surface.parse;

import java.util.List;

public record Attribute(Name name, List<Expression> arguments) {}
