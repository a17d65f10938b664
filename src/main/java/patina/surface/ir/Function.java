package patina.surface.ir;

import java.util.List;

/** A signature. A provided function is the ABI's, and the renderer defines it. */
public record Function(String name, List<Variable> parameters, Type result, boolean mustUse, boolean isProvided) {}
