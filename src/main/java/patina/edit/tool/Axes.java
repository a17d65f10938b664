package patina.edit.tool;

import java.util.List;
import patina.geometry.Vec3;

/** The axes of the world. */
public final class Axes {
    static final List<Vec3> WORLD = List.of(Vec3.X, Vec3.Y, Vec3.Z);

    private Axes() {}

    /** The one of the six directions along them that is nearest. */
    public static Vec3 nearest(Vec3 direction) {
        int axis = direction.dominantAxis();
        return Vec3.ZERO.with(axis, direction.get(axis) < 0 ? -1 : 1);
    }
}
