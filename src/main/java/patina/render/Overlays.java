package patina.render;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.scene.ActorId;

/**
 * What the editor draws over a scene.
 *
 * @param pixelScale device pixels per logical pixel, which keeps lines equally wide on every screen
 */
public record Overlays(
        Drafting drafting, Set<ActorId> selected, @Nullable Highlight highlight, double pixelScale) {
    public static final Overlays NONE = new Overlays(Drafting.NONE, Set.of(), null, 1);

    public Overlays {
        selected = Set.copyOf(selected);
    }
}
