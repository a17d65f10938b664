package patina.edit.tool;

import java.util.List;
import patina.geometry.Vec3;
import patina.scene.Actor;

/** One thing drawn over the picture, never hidden by the level. Places are in world space, and sizes in pixels. */
public sealed interface Mark {
    record Line(Vec3 from, Vec3 to, Ink ink, double width, boolean dashed) implements Mark {}

    /** A convex polygon with no outline. */
    record Fill(List<Vec3> corners, Ink ink, double opacity) implements Mark {}

    record Handle(Vec3 at, Ink ink, boolean round, double width) implements Mark {}

    /** The icon that stands for an actor. */
    record Icon(Vec3 at, Actor actor, Ink ink) implements Mark {}

    /** Text on a plate that is centred on the point. */
    record Label(Vec3 at, String text, Ink ink) implements Mark {}
}
