package patina.render.stage;

import java.util.Arrays;
import patina.geometry.Aabb;
import patina.geometry.Vec3;

/**
 * The faces of one chunk that have one material state. They are sorted by the side that they look to, so that all that
 * look away can be left out at once, and then outermost first, which is front to back for every eye that sees them.
 */
final class FaceGroup {
    /** Per face: its normal times its area, and its middle. */
    static final int FACTS = 6;

    /** The six directions along the axes, and last every other. */
    static final int SIDES = 7;

    /** Of each direction, whose sign is + at an even place. Floors come first, since they hide the most from above. */
    private static final int[] AXES = {1, 1, 2, 2, 0, 0};

    final MaterialState state;
    final float[] facts;
    /** Per face: its first vertex, and its number of corners. */
    final int[] fans;
    /** Where the indices of each side start among its own, and last where they end. */
    final int[] sideStarts = new int[SIDES + 1];

    /** Per face. */
    final FlatPiece[] pieces;

    /** Orders the groups of a chunk by their first faces. */
    long turn = Long.MAX_VALUE;

    /** Where its indices start in the {@link FaceStore}, once they are there. */
    int firstIndex;

    Aabb bounds = Aabb.EMPTY;
    /** Square metres. */
    float largestArea;

    /** Per direction, how far along it the hindmost face lies. */
    private final float[] hindmost = new float[SIDES];

    private int count;

    FaceGroup(MaterialState state, int faces) {
        this.state = state;
        facts = new float[FACTS * faces];
        fans = new int[2 * faces];
        pieces = new FlatPiece[faces];

        Arrays.fill(hindmost, Float.POSITIVE_INFINITY);
    }

    /** The side of the face whose facts start there. */
    static int sideOf(float[] facts, int at) {
        float x = Math.abs(facts[at]);
        float y = Math.abs(facts[at + 1]);
        float z = Math.abs(facts[at + 2]);
        float askew = 1e-6f * (x + y + z);
        int side = x + z < askew ? 0 : x + y < askew ? 2 : y + z < askew ? 4 : SIDES - 1;
        return side < SIDES - 1 && facts[at + AXES[side]] < 0 ? side + 1 : side;
    }

    /** How far a point is along the direction of a side; 0 for the last side. */
    static double along(int side, double x, double y, double z) {
        double place = side < 2 ? y : side < 4 ? z : side < 6 ? x : 0;
        return side % 2 == 0 ? place : -place;
    }

    /** Faces come in the order of their sides. */
    void add(FlatPiece piece, int face, int firstVertex, int corners, int side) {
        int at = FACTS * count;
        System.arraycopy(piece.facts, FACTS * face, facts, at, FACTS);
        fans[2 * count] = firstVertex;
        fans[2 * count + 1] = corners;
        pieces[count] = piece;
        turn = Math.min(turn, (piece.turn << 16) + face);
        count++;
        for (int later = side + 1; later <= SIDES; later++) {
            sideStarts[later] += 3 * (corners - 2);
        }
        hindmost[side] = Math.min(hindmost[side], (float) along(side, facts[at + 3], facts[at + 4], facts[at + 5]));
        largestArea = Math.max(largestArea, (float)
                Math.sqrt(facts[at] * facts[at] + facts[at + 1] * facts[at + 1] + facts[at + 2] * facts[at + 2]));
    }

    int faceCount() {
        return count;
    }

    int indexCount() {
        return sideStarts[SIDES];
    }

    /** Puts {@link #indexCount} indices. */
    void putTriangles(int[] out, int at) {
        int next = at;
        for (int face = 0; face < count; face++) {
            int first = fans[2 * face];
            for (int corner = 2; corner < fans[2 * face + 1]; corner++) {
                out[next++] = first;
                out[next++] = first + corner - 1;
                out[next++] = first + corner;
            }
        }
    }

    /** Whether some face of that side may turn its front to the sight. */
    boolean mayShow(int side, Sight sight) {
        Vec3 forward = sight.forward();
        Vec3 eye = sight.position();
        return side == SIDES - 1
                || (sight.parallel()
                        ? along(side, forward.x(), forward.y(), forward.z()) < 0
                        : along(side, eye.x(), eye.y(), eye.z()) > hindmost[side]);
    }
}
