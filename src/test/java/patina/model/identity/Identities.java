package patina.model.identity;

import patina.geometry.Aabb;

/** Parts of a {@link DrawIdentity} for tests. */
public final class Identities {
    /** What a sidecar that leaves them out reads as. */
    public static final DrawIdentity.Traits NO_TRAITS =
            new DrawIdentity.Traits("", Aabb.EMPTY, Sketch.EMPTY, Sketch.EMPTY);

    private Identities() {}
}
