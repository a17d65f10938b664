package patina.render.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import patina.geometry.Aabb;
import patina.geometry.Vec3;

/** Some faces of a chunk in groups. Made on any thread, with no OpenGL. */
final class FaceList {
    /** A face's number takes the low bits of its sorting key: a chunk has at most 1,024 pieces of 512 faces. */
    private static final int FACE_BITS = 20;

    private static final int DEPTH_BITS = 16;
    private static final int SIDE_SHIFT = FACE_BITS + DEPTH_BITS;
    private static final int GROUP_SHIFT = SIDE_SHIFT + 3;

    final List<FaceGroup> groups = new ArrayList<>();

    private final Aabb bounds;
    private final List<MaterialState> states = new ArrayList<>();
    private final IdentityHashMap<MaterialState, Integer> groupByState = new IdentityHashMap<>();

    /** The pieces have their vertices written, and lie within the bounds. Only faces in a wanted state are listed. */
    FaceList(Collection<? extends Piece> members, int surface, Predicate<MaterialState> wanted, Aabb bounds) {
        this.bounds = bounds;
        int most = 0;
        for (Piece member : members) {
            most += ((FlatPiece) member).faceCount();
        }
        FlatPiece[] pieces = new FlatPiece[most];
        int[] faces = new int[most];
        int[] firstVertices = new int[most];
        long[] keys = new long[most];
        int count = 0;

        for (Piece member : members) {
            FlatPiece piece = (FlatPiece) member;
            int firstVertex = piece.firstVertex;
            for (int face = 0; face < piece.faceCount(); face++) {
                int corners = piece.cornersOf(face);
                int own = piece.surfaceOf(face);
                if (corners > 0
                        && (surface == Chunk.EVERY_SURFACE || surface == own)
                        && wanted.test(piece.rows.get(own).state)) {
                    pieces[count] = piece;
                    faces[count] = face;
                    firstVertices[count] = firstVertex;
                    keys[count] = keyOf(piece, face) | count;
                    count++;
                }
                firstVertex += corners;
            }
        }
        Arrays.sort(keys, 0, count);

        int from = 0;
        while (from < count) {
            int number = (int) (keys[from] >> GROUP_SHIFT);
            int to = from;
            while (to < count && keys[to] >> GROUP_SHIFT == number) {
                to++;
            }
            FaceGroup group = new FaceGroup(states.get(number), to - from);
            Extent extent = new Extent();
            for (; from < to; from++) {
                int at = (int) keys[from] & ((1 << FACE_BITS) - 1);
                int corners = pieces[at].cornersOf(faces[at]);
                group.add(pieces[at], faces[at], firstVertices[at], corners, (int) (keys[from] >> SIDE_SHIFT) & 7);
                extent.add(pieces[at].bounds);
            }
            group.bounds = extent.box();
            groups.add(group);
        }
    }

    private long keyOf(FlatPiece piece, int face) {
        int at = FaceGroup.FACTS * face;
        int side = FaceGroup.sideOf(piece.facts, at);
        Vec3 outer = side % 2 == 0 ? bounds.max() : bounds.min();
        double metresIn = FaceGroup.along(side, outer.x(), outer.y(), outer.z())
                - FaceGroup.along(side, piece.facts[at + 3], piece.facts[at + 4], piece.facts[at + 5]);
        long depth = Math.max(0, Math.min((1 << DEPTH_BITS) - 1, (long) (64 * metresIn)));
        long group = groupOf(piece.rows.get(piece.surfaceOf(face)).state);
        return (group << GROUP_SHIFT) | ((long) side << SIDE_SHIFT) | (depth << FACE_BITS);
    }

    /** A face that blends is a group by itself, since it is sorted among the others by its distance. */
    private int groupOf(MaterialState state) {
        Integer known = groupByState.get(state);
        if (known != null) {
            return known;
        }
        if (!state.blends()) {
            groupByState.put(state, states.size());
        }
        states.add(state);
        return states.size() - 1;
    }
}
