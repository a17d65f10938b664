package patina.sample;

import patina.geometry.Scalars;

/** Repeatable randomness. The noise repeats over the unit square, so a texture made of it has no seams. */
final class Noise {
    private Noise() {}

    /** 0 to 1. */
    static double hash(int x, int y, int seed) {
        int bits = x * 0x27d4eb2d + y * 0x165667b1 + seed * 0x3c6ef372;
        bits = (bits ^ (bits >>> 15)) * 0x85ebca6b;
        bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
        return ((bits ^ (bits >>> 16)) >>> 8) / (double) (1 << 24);
    }

    /** Smooth noise from 0 to 1, with that many bumps across and down the square. */
    static double value(double u, double v, int across, int down, int seed) {
        int x = (int) Math.floor(u * across);
        int y = (int) Math.floor(v * down);
        int left = Math.floorMod(x, across);
        int right = Math.floorMod(x + 1, across);
        int top = Math.floorMod(y, down);
        int bottom = Math.floorMod(y + 1, down);
        double along = Scalars.smoothStep(0, 1, u * across - x);
        return mix(
                mix(hash(left, top, seed), hash(right, top, seed), along),
                mix(hash(left, bottom, seed), hash(right, bottom, seed), along),
                Scalars.smoothStep(0, 1, v * down - y));
    }

    /** Five octaves of {@link #value}: mostly between 0.3 and 0.7. */
    static double clouds(double u, double v, int across, int down, int seed) {
        double sum = 0;
        double total = 0;
        double weight = 1;
        for (int octave = 0; octave < 5; octave++) {
            // The shift keeps the octaves' lattices from lining up into visible squares.
            double shift = 0.137 * octave;
            sum += weight * value(u + shift, v + 2 * shift, across << octave, down << octave, seed + 101 * octave);
            total += weight;
            weight *= 0.58;
        }
        return sum / total;
    }

    static double clouds(double u, double v, int bumps, int seed) {
        return clouds(u, v, bumps, bumps, seed);
    }

    static double mix(double from, double to, double amount) {
        return from + (to - from) * amount;
    }

    static double fraction(double value) {
        return value - Math.floor(value);
    }
}
