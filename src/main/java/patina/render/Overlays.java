package patina.render;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.scene.ActorId;
import patina.scene.SurfaceId;

/**
 * What the editor draws over a scene.
 *
 * @param pixelScale device pixels per logical pixel, which keeps lines equally wide on every screen
 * @param faces the selected faces, which are marked in place of {@code selected} if there are any
 */
public record Overlays(
        Drafting drafting,
        Set<ActorId> selected,
        @Nullable Highlight highlight,
        double pixelScale,
        Set<SurfaceId> faces) {
    public static final Overlays NONE = new Overlays(Drafting.NONE, Set.of(), null, 1);

    public Overlays {
        selected = Set.copyOf(selected);
        faces = Set.copyOf(faces);
    }

    public Overlays(Drafting drafting, Set<ActorId> selected, @Nullable Highlight highlight, double pixelScale) {
        this(drafting, selected, highlight, pixelScale, Set.of());
    }
}
