package patina.edit.brush;

import java.util.List;
import java.util.Optional;
import patina.geometry.ConvexSolid;
import patina.geometry.Plane;
import patina.scene.Brush;

/** Cuts a brush with a plane. */
public final class Clipping {
    /** The front is the side that the plane's normal points to. */
    public enum Keep {
        FRONT,
        BACK,
        BOTH
    }

    private Clipping() {}

    /** The plane is in the brush's space. A brush that lies on one side is kept or lost whole. */
    public static Shaped clip(Brush brush, Plane plane, Keep keep) {
        if (brush.faces().size() >= ConvexSolid.MAX_PLANES) {
            return Solids.TOO_MANY_FACES;
        }
        Optional<Brush> back = behind(brush, plane);
        Optional<Brush> front = behind(brush, Solids.flipped(plane));
        if (back.isEmpty() || front.isEmpty()) {
            boolean kept = keep == Keep.BOTH || (keep == Keep.BACK) == back.isPresent();
            return new Shaped.Pieces(kept ? List.of(brush) : List.of());
        }
        return new Shaped.Pieces(
                switch (keep) {
                    case FRONT -> List.of(front.get());
                    case BACK -> List.of(back.get());
                    case BOTH -> List.of(back.get(), front.get());
                });
    }

    private static Optional<Brush> behind(Brush brush, Plane plane) {
        return Solids.cut(brush, Solids.likeNearest(brush, Solids.freshId(brush), plane));
    }
}
