package patina.scene;

/** One aspect of an actor. */
public sealed interface Component permits Surfaced, Light, Camera, Properties, UnknownComponent {}
