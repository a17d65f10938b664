package patina.bench;

import java.util.SplittableRandom;
import patina.geometry.Vec3;
import patina.model.image.Png;

/** Images of tiling with joints, as PNG files. Each seed gives another. */
final class Tiles {
    private Tiles() {}

    static byte[] colour(int seed, int side) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] tint = random.ints(3, 90, 240).toArray();
        int tile = side >> (1 + seed % 3);
        double[] shades = random.doubles(64, 0.7, 1).toArray();
        byte[] texels = new byte[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            int x = i % side;
            int y = i / side;
            double shade = x % tile < 2 || y % tile < 2 ? 0.35 : shades[8 * (y / tile) + x / tile];
            shade *= 1 - 0.03 * random.nextInt(3);
            for (int channel = 0; channel < 3; channel++) {
                texels[3 * i + channel] = (byte) (tint[channel] * shade);
            }
        }
        return Png.encode(side, side, 3, texels);
    }

    static byte[] normal(int seed, int side) {
        double waves = 2 * Math.PI * (2 + seed) / side;
        byte[] texels = new byte[3 * side * side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                Vec3 normal = new Vec3(Math.sin(waves * x), Math.sin(waves * y), 6).normalized();
                for (int axis = 0; axis < 3; axis++) {
                    texels[3 * (y * side + x) + axis] = (byte) Math.round(127.5 * (normal.get(axis) + 1));
                }
            }
        }
        return Png.encode(side, side, 3, texels);
    }
}
