package patina.render.stage;

import java.nio.ByteOrder;
import org.joml.Vector3d;
import patina.geometry.Vec3;

/** Packs the faces of pieces as the {@link FaceStore} holds them, and notes what culling needs to know of each. */
final class VertexWriter {
    /** Position and UV as floats, and normal and tangent as four shorts each. */
    static final int INTS_PER_VERTEX = 9;

    private static final boolean LITTLE_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;

    final int[] vertices;

    private final int[] frame = new int[4];
    private final Vector3d first = new Vector3d();
    private final Vector3d previous = new Vector3d();
    private final Vector3d current = new Vector3d();
    private final Vector3d sum = new Vector3d();
    private final Vector3d doubleArea = new Vector3d();
    private float[] facts = {};
    private int next;
    private int nextFact;
    private int corners;

    VertexWriter(int vertexCount) {
        vertices = new int[INTS_PER_VERTEX * vertexCount];
    }

    void write(FlatPiece piece) {
        facts = new float[FaceGroup.FACTS * piece.faceCount()];
        nextFact = 0;
        piece.writeFaces(this);
        piece.facts = facts;
    }

    void beginFace(Vec3 normal, Vec3 tangent, double upSign) {
        frame[0] = shorts(normal.x(), normal.y());
        frame[1] = shorts(normal.z(), 0);
        frame[2] = shorts(tangent.x(), tangent.y());
        frame[3] = shorts(tangent.z(), upSign);
        corners = 0;
        sum.zero();
        previous.zero();
        doubleArea.zero();
    }

    /** In world space. */
    void corner(Vec3 position, double u, double v) {
        put(position.x());
        put(position.y());
        put(position.z());
        put(u);
        put(v);
        for (int value : frame) {
            vertices[next++] = value;
        }
        current.set(position.x(), position.y(), position.z());
        if (corners++ == 0) {
            first.set(current);
        }
        sum.add(current);
        doubleArea.add(previous.cross(current.sub(first)));
        previous.set(current);
    }

    void endFace() {
        for (int axis = 0; axis < 3; axis++) {
            facts[nextFact + axis] = (float) (doubleArea.get(axis) / 2);
            facts[nextFact + 3 + axis] = (float) (sum.get(axis) / Math.max(1, corners));
        }
        nextFact += FaceGroup.FACTS;
    }

    private void put(double value) {
        vertices[next++] = Float.floatToRawIntBits((float) value);
    }

    private static int shorts(double first, double second) {
        int a = (int) Math.rint(first * Short.MAX_VALUE) & 0xffff;
        int b = (int) Math.rint(second * Short.MAX_VALUE) & 0xffff;
        return LITTLE_ENDIAN ? a | (b << 16) : (a << 16) | b;
    }
}
