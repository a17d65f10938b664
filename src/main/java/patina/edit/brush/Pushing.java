package patina.edit.brush;

import java.util.List;
import java.util.Optional;
import patina.geometry.Plane;
import patina.geometry.ShortPlane;
import patina.scene.Brush;
import patina.scene.Face;

/** Moves a face along its normal. Distances are in the brush's space, and positive outwards. */
public final class Pushing {
    private Pushing() {}

    /** The other faces stay in their planes; one that no longer touches the solid is dropped. */
    public static Shaped push(Brush brush, Face face, double distance) {
        if (distance == 0) {
            return Shaped.of(brush);
        }
        Face moved = moved(face, distance);
        Optional<Brush> pushed = Solids.enclosedBy(brush.faces().stream()
                .map(each -> each.id() == face.id() ? moved : each)
                .toList());
        if (pushed.isEmpty()) {
            return new Shaped.Refused(
                    distance < 0
                            ? "The face would pass through the other side, and leave no solid."
                            : "The brush would reach more than 100 km from its actor.");
        }
        return pushed.get().face(face.part()).isPresent()
                ? Shaped.of(pushed.get())
                : new Shaped.Refused("The face would vanish, because the faces around it meet before that.");
    }

    /** Two brushes: pulled out, the brush and a new one on its face; pushed in, the brush in two parts. */
    public static Shaped split(Brush brush, Face face, double distance) {
        Shaped pushed = push(brush, face, distance);
        if (distance == 0 || !(pushed instanceof Shaped.Pieces pieces)) {
            return pushed;
        }
        Brush inner = distance > 0 ? brush : pieces.brushes().get(0);
        Brush whole = distance > 0 ? pieces.brushes().get(0) : brush;
        Plane joint = Solids.flipped(inner.face(face.part()).orElseThrow().plane());
        return Solids.cut(whole, Solids.likeNearest(brush, Solids.freshId(brush), joint))
                .<Shaped>map(outer -> new Shaped.Pieces(List.of(inner, outer)))
                .orElse(new Shaped.Refused("The new brush would have no thickness."));
    }

    private static Face moved(Face face, double distance) {
        return new Face(face.id(), ShortPlane.near(face.plane()).moved(distance).plane(), face.uv(), face.look());
    }
}
