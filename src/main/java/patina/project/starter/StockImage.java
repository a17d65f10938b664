package patina.project.starter;

import patina.geometry.Scalars;
import patina.geometry.Vec3;
import patina.model.image.Png;

/** The small images that the stock materials start with. Each is a formula of U and V, and repeats. */
enum StockImage {
    /** Greys round one half, so that doubled they keep a surface's brightness. */
    TILES,
    /** Its alpha rises from the middle of each hole. */
    LATTICE,
    /** A packed map: polished metal studs on a rough plate. */
    STUDS,
    /** Pools of coloured light, for a second texture. */
    GLOW,
    /** A sunset over hills, with the sun in its alpha. */
    PANORAMA;

    private static final int HEIGHT = 128;

    byte[] toPng() {
        int width = this == PANORAMA ? 4 * HEIGHT : HEIGHT;
        int height = this == PANORAMA ? 2 * HEIGHT : HEIGHT;
        byte[] rgba = new byte[4 * width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double[] texel = at((x + 0.5) / width, (y + 0.5) / height);
                for (int channel = 0; channel < 4; channel++) {
                    rgba[4 * (y * width + x) + channel] =
                            Png.quantized((float) texel[channel], this != STUDS && channel < 3);
                }
            }
        }
        return Png.encode(width, height, 4, rgba);
    }

    /** Linear RGBA. */
    private double[] at(double u, double v) {
        double x = 4 * u % 1 - 0.5;
        double y = 4 * v % 1 - 0.5;
        double radius = Math.hypot(x, y);
        return switch (this) {
            case TILES -> {
                double tile = ((int) (4 * u) + (int) (4 * v)) % 2 == 0 ? 0.7 : 0.4;
                double grey = tile * (1 - 0.7 * Scalars.smoothStep(0.42, 0.48, Math.max(Math.abs(x), Math.abs(y))));
                yield new double[] {grey, grey, grey, 1};
            }
            case LATTICE -> new double[] {1, 1, 1, 1.3 * radius};
            case STUDS -> {
                double stud = Scalars.smoothStep(0.37, 0.33, radius);
                yield new double[] {0.5 + 1.1 * x * stud, 0.5 - 1.1 * y * stud, 0.85 - 0.65 * stud, stud};
            }
            case GLOW -> {
                double warm = 0.5 + 0.5 * Math.sin(2 * Math.PI * (2 * u + v));
                double cool = 0.5 + 0.5 * Math.cos(2 * Math.PI * (u - v));
                yield new double[] {
                    0.06 + 0.94 * warm, 0.15 + 0.35 * warm + 0.3 * cool, 0.1 + 0.8 * cool * (1 - warm), 1
                };
            }
            case PANORAMA -> sunset(u, v);
        };
    }

    private static double[] sunset(double u, double v) {
        double ridge = 0.48 + 0.02 * Math.sin(6 * Math.PI * u) + 0.012 * Math.sin(22 * Math.PI * u);
        double sky = Scalars.smoothStep(ridge + 0.004, ridge - 0.004, v);
        double sun = Scalars.smoothStep(0.06, 0.035, Math.hypot(2 * (u - 0.12), v - 0.33));
        Vec3 air = mix(new Vec3(0.08, 0.22, 0.65), new Vec3(1, 0.62, 0.3), Math.pow(Scalars.smoothStep(0, 0.5, v), 3));
        Vec3 land = mix(new Vec3(0.03, 0.02, 0.03), new Vec3(0.4, 0.22, 0.1), Scalars.smoothStep(0.48, 0.85, v));
        Vec3 color = mix(mix(land, air, sky), Vec3.ONE, sun);
        return new double[] {color.x(), color.y(), color.z(), sun};
    }

    private static Vec3 mix(Vec3 from, Vec3 to, double share) {
        return from.plus(to.minus(from).times(share));
    }
}
