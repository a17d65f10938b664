package patina.edit.brush;

import java.util.ArrayList;
import java.util.List;
import patina.edit.tool.Drawing;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Mark;
import patina.geometry.Plane;
import patina.geometry.Points;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;

/** The outlines of what a plane makes of some brushes, worked out once and drawn many times. */
final class ClipPreview {
    /** Pixels from the cut to the words that name its sides. */
    private static final double LABEL_GAP = 42;

    private final List<PlacedBrush> brushes;
    private final Plane plane;
    private final List<List<Vec3>> front = new ArrayList<>();
    private final List<List<Vec3>> back = new ArrayList<>();
    private final List<List<Vec3>> cuts = new ArrayList<>();

    ClipPreview(List<PlacedBrush> brushes, Plane plane) {
        this.brushes = brushes;
        this.plane = plane;
        for (PlacedBrush placed : brushes) {
            collect(placed, Clipping.Keep.FRONT, front);
            collect(placed, Clipping.Keep.BACK, back);
        }
    }

    private void collect(PlacedBrush placed, Clipping.Keep side, List<List<Vec3>> polygons) {
        if (Clipping.clip(placed.brush(), placed.local(plane), side) instanceof Shaped.Pieces pieces) {
            for (Brush piece : pieces.brushes()) {
                for (Face face : piece.faces()) {
                    if (placed.brush().face(face.part()).isPresent()) {
                        polygons.add(placed.polygonOf(piece, face));
                    } else if (side == Clipping.Keep.BACK) {
                        cuts.add(placed.polygonOf(piece, face));
                    }
                }
            }
        }
    }

    boolean isOf(List<PlacedBrush> otherBrushes, Plane otherPlane) {
        return brushes.equals(otherBrushes) && plane.equals(otherPlane);
    }

    void draw(Drawing drawing, Lens lens, Clipping.Keep keep) {
        Ink frontInk = keep == Clipping.Keep.BACK ? Ink.REFUSED : Ink.ACCENT;
        Ink backInk = keep == Clipping.Keep.FRONT ? Ink.REFUSED : Ink.ACCENT;
        drawSide(drawing, front, frontInk);
        drawSide(drawing, back, backInk);
        cuts.forEach(cut -> drawing.polygon(cut, Ink.HOT));
        if (!cuts.isEmpty()) {
            Vec3 centre = Points.centre(cuts.stream().map(Points::centre).toList());
            Vec3 sight = lens.sightTo(centre);
            Vec3 seen = plane.normal().minus(sight.times(sight.dot(plane.normal())));
            Vec3 gap = (seen.length() < 0.01 ? lens.up() : seen.normalized())
                    .times(LABEL_GAP * lens.metresPerPixel(centre));
            drawing.label(centre.plus(gap), "Front", frontInk);
            drawing.label(centre.minus(gap), "Back", backInk);
        }
    }

    private static void drawSide(Drawing drawing, List<List<Vec3>> polygons, Ink ink) {
        for (List<Vec3> polygon : polygons) {
            if (ink == Ink.REFUSED) {
                drawing.add(new Mark.Fill(polygon, ink, 0.2));
            }
            drawing.outline(polygon, ink);
        }
    }
}
