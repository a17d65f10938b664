package patina.sample;

import static patina.geometry.Scalars.smoothStep;
import static patina.sample.Noise.clouds;
import static patina.sample.Noise.fraction;
import static patina.sample.Noise.value;
import static patina.sample.Texel.blend;
import static patina.sample.Texel.ramp;
import static patina.sample.Texel.rgb;

import patina.geometry.Vec3;

/** Stone, plaster and fired clay, each as a {@link Texel.Field}. */
final class Stonework {
    private Stonework() {}

    static Texel sandstoneBlocks(double u, double v) {
        Cell block = Cell.courses(u, v, 3, 6, 0.42);
        double shift = block.random(1);
        double strata = clouds(u + shift, v + shift, 3, 22, 2);
        double grain = clouds(u + shift, v, 24, 3);
        double edge = block.edge() - 0.016 * Math.max(0, clouds(u, v, 14, 4) - 0.45);
        Vec3 color = ramp(0.6 * block.random(5) + 0.9 * strata - 0.25, 0xb98b58, 0xd2ab76, 0xe2c596)
                .times((0.86 + 0.28 * grain) * (0.88 + 0.12 * smoothStep(0, 0.02, edge)));
        Texel stone = Texel.of(
                color, 0.004 * smoothStep(0, 0.012, edge) + 0.005 * grain + 0.004 * strata, 0.75 + 0.2 * grain);
        return mortar(u, v, 0x8d7658).under(stone, smoothStep(0.001, 0.004, edge));
    }

    static Texel brick(double u, double v) {
        Cell brick = Cell.courses(u, v, 4, 12, 0.5);
        double grain = clouds(u + brick.random(1), v, 20, 6);
        double edge = brick.edge() - 0.02 * Math.max(0, clouds(u, v, 18, 7) - 0.42);
        Vec3 fired = ramp(0.75 * brick.random(8) + grain - 0.38, 0x743625, 0xa44d30, 0xb9643c, 0xcc8a5a);
        Vec3 color = blend(fired, rgb(0xd8c3a5), 0.4 * smoothStep(0.55, 0.75, clouds(u, v, 5, 9)));
        Texel clay = Texel.of(color, 0.005 * smoothStep(0.002, 0.012, edge) + 0.008 * grain, 0.7 + 0.3 * grain);
        return mortar(u, v, 0xb9a88c).under(clay, smoothStep(0.004, 0.007, edge));
    }

    static Texel travertine(double u, double v) {
        double strata = clouds(u, v + 0.04 * value(u, v, 3, 3, 10), 2, 12, 11);
        double pores = smoothStep(0.63, 0.72, clouds(u, v, 18, 56, 12) + 0.35 * (0.5 - strata));
        Vec3 color = ramp(2 * strata - 0.5, 0xcdb691, 0xe0cfb0, 0xece0c8).times(0.92 + 0.16 * clouds(u, v, 6, 13));
        return Texel.of(blend(color, rgb(0x9c8260), 0.55 * pores), 0.003 * strata - 0.0014 * pores, 0.6 + 0.3 * pores);
    }

    static Texel marble(double u, double v) {
        double bold = Math.abs(Math.sin(Math.PI * (u + 2 * v + 2.4 * clouds(u, v, 3, 14))));
        double fine = Math.abs(Math.sin(Math.PI * (3 * u - v + 3.6 * clouds(u, v, 4, 15))));
        double fade = smoothStep(0.3, 0.65, clouds(u, v, 3, 16));
        double vein = 0.5 * smoothStep(0.14, 0, bold) * fade
                + 0.22 * smoothStep(0.7, 0, bold)
                + 0.24 * smoothStep(0.12, 0, fine);
        Vec3 ground = ramp(2 * clouds(u, v, 5, 17) - 0.5, 0xdcd8d0, 0xf3f0e9);
        return Texel.of(blend(ground, rgb(0x62646b), vein), -0.0002 * vein, 0.18 + 0.2 * vein);
    }

    static Texel cobbles(double u, double v) {
        Cell stone = Cell.scattered(u + 0.02 * value(u, v, 9, 9, 18), v + 0.02 * value(u, v, 9, 9, 19), 9);
        double grain = clouds(u, v, 24, 20);
        double dome = 1 - Math.exp(-stone.edge() * 70);
        Vec3 color = ramp(stone.random(21), 0x6f6c6a, 0x948a7c, 0xb3a085, 0x8a7562)
                .times((0.75 + 0.5 * grain) * (0.75 + 0.25 * dome));
        Texel earth = Texel.of(ramp(2 * clouds(u, v, 6, 22) - 0.5, 0x4a3f31, 0x4d5230), 0.006 * grain, 0.95);
        return earth.under(
                Texel.of(color, 0.016 * dome + 0.004 * grain, 0.4 + 0.4 * grain),
                smoothStep(0.002, 0.006, stone.edge()));
    }

    /** Nearly white, so that an instance can paint it. */
    static Texel plaster(double u, double v) {
        double wash = clouds(u, v, 4, 23);
        double trowel = clouds(u + 0.1 * wash, v, 9, 24);
        double crack = smoothStep(0.004, 0, Math.abs(clouds(u, v, 3, 25) - 0.5))
                * smoothStep(0.55, 0.7, value(u, v, 4, 4, 26));
        Vec3 color = ramp(1.5 * wash + 0.7 * clouds(u, v, 16, 2, 27) - 0.55, 0xd3c9b8, 0xebe4d6, 0xf7f2e8);
        return Texel.of(color.times(1 - 0.25 * crack), 0.007 * trowel - 0.0006 * crack, 0.7 + 0.3 * trowel);
    }

    /** Octagons, with a small cream tile where four of them meet. */
    static Texel terracottaTiles(double u, double v) {
        Cell tile = Cell.courses(u, v, 5, 5, 0);
        double toInset = (0.8 - Math.abs(fraction(5 * u) - 0.5) - Math.abs(fraction(5 * v) - 0.5)) / 5 / Math.sqrt(2);
        double edge = toInset < 0 ? -toInset : Math.min(tile.edge(), toInset);
        double wear = clouds(u + tile.random(28), v + tile.random(29), 9, 30);
        Vec3 color = toInset < 0
                ? ramp(wear, 0xc9b48f, 0xf0e3c8)
                : ramp(0.55 * tile.random(31) + 1.1 * wear - 0.32, 0x9a5236, 0xb96f48, 0xd09667);
        Texel clay = Texel.of(color, 0.002 * smoothStep(0, 0.008, edge) + 0.003 * wear + 0.002, 0.25 + 0.5 * wear);
        return mortar(u, v, 0x8a7660).under(clay, smoothStep(0.0012, 0.0036, edge));
    }

    /** V runs down the slope. */
    static Texel roofTiles(double u, double v) {
        Cell tile = Cell.courses(u, v, 8, 5, 0);
        double down = fraction(5 * v);
        double across = (fraction(8 * u) - 0.5) / (0.36 + 0.08 * down);
        double barrel = Math.sqrt(Math.max(0, 1 - across * across));
        double grain = clouds(u, v, 14, 32);
        Vec3 fired = ramp(0.7 * tile.random(33) + grain - 0.35, 0x8c4228, 0xbd6238, 0xd9955e);
        Vec3 color = fired.times((0.4 + 0.6 * barrel) * (0.5 + 0.5 * smoothStep(0, 0.16, down)));
        return Texel.of(color, 0.035 * barrel + 0.01 * down + 0.003 * grain, 0.8);
    }

    static Texel glazedMosaic(double u, double v) {
        int count = 26;
        Cell piece = Cell.courses(u, v, count, count, 0);
        int x = Math.abs(piece.column() % 13 - 6);
        int y = Math.abs(piece.row() % 13 - 6);
        int[] rings = {
            0xe0a93a, 0xe0a93a, 0x173f7a, 0xf0e8d2, 0x1f9aa3, 0x1f9aa3, 0xf0e8d2, 0x173f7a, 0x173f7a, 0x1d5fa0,
            0x1f9aa3, 0xf0e8d2, 0xe0a93a
        };
        Vec3 color = rgb(rings[x + y]).times(0.78 + 0.26 * piece.random(34));
        double tilt = (fraction(u * count) - 0.5) * (piece.random(35) - 0.5)
                + (fraction(v * count) - 0.5) * (piece.random(36) - 0.5);
        Texel glaze = Texel.of(color, 0.002 + 0.002 * smoothStep(0, 0.006, piece.edge()) + 0.004 * tilt, 0.14);
        return mortar(u, v, 0x8f8a7c).under(glaze, smoothStep(0.0008, 0.003, piece.edge()));
    }

    private static Texel mortar(double u, double v, int color) {
        double grit = value(u, v, 128, 128, 37);
        return Texel.of(rgb(color).times(0.88 + 0.24 * grit), 0.002 + 0.0008 * grit, 0.95);
    }
}
