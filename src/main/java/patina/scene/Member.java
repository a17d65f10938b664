package patina.scene;

import java.util.Optional;

/**
 * An actor that a placed prefab shows: in world space, with its overrides, and under an id derived from its way there.
 *
 * @param origin the placed prefab, with what the parts of all this actor's surfaces start with
 */
public record Member(Actor actor, SurfaceId origin) {
    /** What the level calls one of this actor's surfaces. */
    public SurfaceId inLevel(int component, String part) {
        return new SurfaceId(origin.actor(), origin.component(), origin.part() + component + "/" + part);
    }

    /** Undoes {@link #inLevel}; empty for a surface of another actor. */
    Optional<SurfaceId> own(SurfaceId inLevel) {
        if (inLevel.component() != origin.component() || !inLevel.part().startsWith(origin.part())) {
            return Optional.empty();
        }
        return PlacedPrefab.surfaceAt(actor.id() + "/"
                        + inLevel.part().substring(origin.part().length()))
                .filter(surface -> surface.component() < actor.components().size()
                        && actor.components().get(surface.component()) instanceof Surfaced);
    }
}
