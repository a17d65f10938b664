package patina.surface.ir;

/**
 * A parameter, {@code let} or {@code var}. A {@code var} has a reference type.
 *
 * @param id unique in the module
 */
public record Variable(String name, int id, Type type) implements Expr {}
