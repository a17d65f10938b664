package patina.surface.ir;

import java.util.List;

/** @param isProvided true for one of the ABI, which the renderer defines */
public record Function(String name, List<Variable> parameters, Type result, boolean mustUse, boolean isProvided) {}
