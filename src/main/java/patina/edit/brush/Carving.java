package patina.edit.brush;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4dc;
import patina.edit.tool.Readout;
import patina.geometry.ConvexSolid;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;

/** Takes one convex solid out of another, which leaves several. */
public final class Carving {
    /** Square cuts come first. Upright ones before level ones leave a doorway two whole posts and a lintel. */
    private static final Comparator<Face> POSTS_FIRST =
            Comparator.comparing(Carving::isSlanted).thenComparing(Carving::isLevel);
    /** A room's floor and ceiling are whole, and its walls stand between them. */
    private static final Comparator<Face> FLOORS_FIRST =
            Comparator.comparing(Carving::isSlanted).thenComparing(face -> !isLevel(face));

    private static final MathContext FEW_DIGITS = new MathContext(4);

    private Carving() {}

    /**
     * The cut faces take the look and UVs of the cutter's. A brush that the cutter only touches comes back as it is.
     *
     * @param cutter the faces of a valid brush, in the space of {@code brush}
     */
    public static Shaped subtract(Brush brush, List<Face> cutter) {
        return carve(brush, cutter, POSTS_FIRST);
    }

    /**
     * Leaves walls inside the brush's faces. The inside of each takes the look of its outside.
     *
     * @param thickness metres in the world, which {@code toWorld} leads to
     */
    public static Shaped hollow(Brush brush, double thickness, Matrix4dc toWorld) {
        List<Face> cavity = brush.faces().stream()
                .map(face -> inside(face, thickness, toWorld))
                .toList();
        if (Solids.enclosedBy(cavity).isEmpty()) {
            return new Shaped.Refused("Walls of " + Readout.metres(thickness)
                    + " would leave no room inside. Choose a finer grid, or make the brush larger.");
        }
        return carve(brush, cavity, FLOORS_FIRST);
    }

    private static Face inside(Face face, double thickness, Matrix4dc toWorld) {
        Vec3 normal = face.plane().normal();
        ShortPlane outer = ShortPlane.near(face.plane());
        double stretch = normal.transformedAsDirection(toWorld)
                .dot(FaceUvs.carried(face.plane(), toWorld).normal());
        double length = outer.direction().length();
        double shift = thickness / stretch * length;
        if (isSlanted(face)) {
            // The exact shift is a square root.
            shift = BigDecimal.valueOf(shift).round(FEW_DIGITS).doubleValue();
        }
        // Seen from the other side, the texture would read backwards.
        FaceUv uv = face.uv();
        FaceUv turnedOver = normal.dominantAxis() == 1
                ? new FaceUv(uv.uAxis(), uv.vAxis().times(-1), uv.uOffset(), 0 - uv.vOffset())
                : new FaceUv(uv.uAxis().times(-1), uv.vAxis(), 0 - uv.uOffset(), uv.vOffset());
        return new Face(face.id(), outer.moved(-shift / length).plane(), turnedOver, face.look());
    }

    private static Shaped carve(Brush brush, List<Face> cutter, Comparator<Face> order) {
        if (cutter.stream().anyMatch(face -> Solids.depthBehind(face.plane(), brush) < Solids.THINNEST)) {
            return Shaped.of(brush);
        }
        if (brush.faces().size() + cutter.size() > ConvexSolid.MAX_PLANES) {
            return Solids.TOO_MANY_FACES;
        }
        int firstNew = Solids.freshId(brush);
        List<Face> both = new ArrayList<>(brush.faces());
        for (int i = 0; i < cutter.size(); i++) {
            Face face = cutter.get(i);
            both.add(new Face(firstNew + i, face.plane(), face.uv(), face.look()));
        }
        // Only the planes that bound what is taken out need to cut.
        return Solids.enclosedBy(both)
                .map(taken -> peel(
                        brush,
                        taken.faces().stream()
                                .filter(face -> brush.face(face.part()).isEmpty())
                                .sorted(order)
                                .toList()))
                .orElse(Shaped.of(brush));
    }

    /** Each cut parts a piece from what the earlier ones have left. */
    private static Shaped peel(Brush brush, List<Face> cuts) {
        List<Brush> pieces = new ArrayList<>();
        Brush rest = brush;
        for (Face cut : cuts) {
            Optional<Brush> outside =
                    Solids.cut(rest, new Face(cut.id(), Solids.flipped(cut.plane()), cut.uv(), cut.look()));
            Optional<Brush> inside = Solids.cut(rest, cut);
            if (outside.isPresent() && inside.isPresent()) {
                pieces.add(outside.get());
                rest = inside.get();
            }
        }
        return new Shaped.Pieces(pieces);
    }

    private static boolean isSlanted(Face face) {
        Vec3 normal = face.plane().normal();
        return Math.abs(normal.get(normal.dominantAxis())) < 1 - 1e-12;
    }

    private static boolean isLevel(Face face) {
        return face.plane().normal().dominantAxis() == 1;
    }
}
