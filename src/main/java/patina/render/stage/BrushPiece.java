package patina.render.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Matrix4d;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceFrame;
import patina.scene.Surfaced;
import patina.scene.Transform;

/** A brush, whose faces are its surfaces. */
final class BrushPiece extends FlatPiece {

    /** A direction that no edge is likely to be square to. */
    private static final Vec3 SKEW = new Vec3(1, Math.E, Math.PI);

    private final Brush brush;
    private final Transform transform;

    BrushPiece(Brush brush, Transform transform) {
        super(brush.solid().bounds().transformed(transform.matrix()));
        this.brush = brush;
        this.transform = transform;
    }

    @Override
    List<String> parts() {
        return brush.faces().stream().map(Face::part).toList();
    }

    @Override
    List<MaterialKey> materials(Surfaced component) {
        List<Face> faces = ((Brush) component).faces();
        List<MaterialKey> keys = new ArrayList<>(faces.size());
        for (Face face : faces) {
            keys.add(new MaterialKey.Assigned(face.look()));
        }
        return keys;
    }

    @Override
    int cornersOf(int face) {
        return brush.solid().polygons().get(face).size();
    }

    @Override
    int faceCount() {
        return brush.faces().size();
    }

    @Override
    int surfaceOf(int face) {
        return face;
    }

    /** Two faces run along each edge in opposite ways, and only one of them gives it. */
    @Override
    void writeEdges(IntConsumer out) {
        boolean reversed = transform.matrix().determinant3x3() < 0;
        int first = firstVertex;
        for (List<Vec3> polygon : brush.solid().polygons()) {
            int last = polygon.size() - 1;
            for (int from = 0; from <= last; from++) {
                int to = from == last ? 0 : from + 1;
                if (polygon.get(to).minus(polygon.get(from)).dot(SKEW) >= 0) {
                    out.accept(first + (reversed ? last - from : from));
                    out.accept(first + (reversed ? last - to : to));
                }
            }
            first += polygon.size();
        }
    }

    @Override
    void writeFaces(VertexWriter out) {
        Matrix4d toWorld = transform.matrix();
        for (int i = 0; i < brush.faces().size(); i++) {
            Face face = brush.faces().get(i);
            FaceFrame frame = FaceFrame.of(face, toWorld);
            List<Vec3> polygon = brush.solid().polygons().get(i);
            out.beginFace(frame.normal(), frame.tangent(), frame.upSign());
            for (int corner = 0; corner < polygon.size(); corner++) {
                Vec3 local = polygon.get(frame.mirrored() ? polygon.size() - 1 - corner : corner);
                out.corner(
                        local.transformedAsPoint(toWorld),
                        face.uv().u(local),
                        face.uv().v(local));
            }
            out.endFace();
        }
    }
}
