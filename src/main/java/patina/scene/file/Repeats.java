package patina.scene.file;

import org.jspecify.annotations.Nullable;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.FaceUv;

/**
 * Gives one object for the directions, planes and UV frames that a level says again and again, which halves its memory.
 * Each has one slot, and a clash only forgets. Threads share it with no lock, as the values are immutable.
 */
final class Repeats {
    private final @Nullable Vec3[] vectors;
    private final @Nullable Plane[] planes;
    private final @Nullable FaceUv[] uvs;
    private final int mask;

    /** For a text of that many characters. */
    Repeats(int characters) {
        int slots = Integer.highestOneBit(Math.max(1, Math.min(characters / 256, 1 << 14)));
        vectors = new Vec3[slots];
        planes = new Plane[slots];
        uvs = new FaceUv[slots];
        mask = slots - 1;
    }

    /** Of any sum that mixes the numbers. Most have few bits, all high, so the hash is taken from the top. */
    private int slot(double mixed) {
        long bits = Double.doubleToRawLongBits(mixed);
        return (int) (((bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L) >>> 44) & mask;
    }

    private static double mix(double x, double y, double z) {
        return x + Math.PI * y + 7 * Math.E * z;
    }

    private static boolean same(Vec3 known, double x, double y, double z) {
        return known.x() == x && known.y() == y && known.z() == z;
    }

    Vec3 vector(double x, double y, double z) {
        int slot = slot(mix(x, y, z));
        Vec3 known = vectors[slot];
        if (known == null || !same(known, x, y, z)) {
            known = new Vec3(x, y, z);
            vectors[slot] = known;
        }
        return known;
    }

    Plane plane(Plane plane) {
        Vec3 normal = plane.normal();
        int slot = slot(mix(normal.x(), normal.y(), normal.z()) + 101.3 * plane.distance());
        Plane known = planes[slot];
        if (known == null
                || Double.compare(known.distance(), plane.distance()) != 0
                || !same(known.normal(), normal.x(), normal.y(), normal.z())) {
            known = new Plane(vector(normal.x(), normal.y(), normal.z()), plane.distance());
            planes[slot] = known;
        }
        return known;
    }

    FaceUv uv(Vec3 u, Vec3 v, double uOffset, double vOffset) {
        int slot = slot(mix(u.x(), u.y(), u.z()) + 31.7 * mix(v.x(), v.y(), v.z()) + 997.1 * mix(uOffset, vOffset, 0));
        FaceUv known = uvs[slot];
        if (known == null
                || known.uOffset() != uOffset
                || known.vOffset() != vOffset
                || !same(known.uAxis(), u.x(), u.y(), u.z())
                || !same(known.vAxis(), v.x(), v.y(), v.z())) {
            known = new FaceUv(u, v, uOffset, vOffset);
            uvs[slot] = known;
        }
        return known;
    }
}
