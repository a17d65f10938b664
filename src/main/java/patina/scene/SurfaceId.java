package patina.scene;

/**
 * One slot, primitive surface or brush face.
 *
 * @param component an index into the actor's components
 * @param part see {@link Surfaced}
 */
public record SurfaceId(ActorId actor, int component, String part) {}
