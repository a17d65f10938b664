package patina.render.stage;

import java.util.function.IntConsumer;
import patina.geometry.Aabb;

/** A piece of flat faces that are merged with those of others. Each face is a fan with vertices of its own. */
abstract class FlatPiece extends Piece {
    private static final float[] UNWRITTEN = {};

    /** Where its vertices start in the {@link FaceStore}; negative until they have a place. */
    int firstVertex = -1;
    /** {@link FaceGroup#FACTS} for each face, once its vertices are written. */
    float[] facts = UNWRITTEN;

    /** Rises with each piece that joins its chunk. Faces in one plane are drawn in this order. */
    long turn;

    FlatPiece(Aabb bounds) {
        super(bounds);
    }

    abstract int faceCount();

    /** None for a plane that does not touch its solid. */
    abstract int cornersOf(int face);

    /** An index into {@link #rows}. */
    abstract int surfaceOf(int face);

    /** Every face in turn, counter-clockwise from its front. Any thread. */
    abstract void writeFaces(VertexWriter out);

    /** Pairs of vertices, if it has edges to show. */
    void writeEdges(IntConsumer out) {}

    final int vertexCount() {
        int count = 0;
        for (int face = 0; face < faceCount(); face++) {
            count += cornersOf(face);
        }
        return count;
    }
}
