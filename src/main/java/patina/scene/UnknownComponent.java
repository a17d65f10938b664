package patina.scene;

/** A component that could not be understood. It does nothing, and a save keeps its text. */
public record UnknownComponent(String name, String text) implements Component {}
