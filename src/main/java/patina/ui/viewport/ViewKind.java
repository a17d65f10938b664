package patina.ui.viewport;

import java.util.List;
import java.util.Optional;
import patina.asset.Encode;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;

/** The ways in which a viewport looks at the level. */
public enum ViewKind {
    PERSPECTIVE,
    TOP,
    FRONT,
    SIDE;

    public static ViewKind of(Viewpoint viewpoint) {
        return viewpoint.isOrthographic()
                ? List.of(SIDE, TOP, FRONT).get(viewpoint.forward().dominantAxis())
                : PERSPECTIVE;
    }

    public String label() {
        return Encode.word(this);
    }

    Optional<ViewAxis> axis() {
        return this == PERSPECTIVE ? Optional.empty() : Optional.of(ViewAxis.valueOf(name()));
    }
}
