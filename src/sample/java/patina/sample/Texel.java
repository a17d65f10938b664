package patina.sample;

import patina.geometry.Vec3;

/**
 * One point of a surface.
 *
 * @param color sRGB, 0 to 1
 * @param height in widths of the texture, so that slopes are true at any resolution
 */
record Texel(Vec3 color, double height, double roughness, double metallic, double alpha) {
    /** A surface as a function of the unit square, with V running down the image. */
    interface Field {
        Texel at(double u, double v);
    }

    static Texel of(Vec3 color, double height, double roughness) {
        return new Texel(color, height, roughness, 0, 1);
    }

    static Texel metal(Vec3 color, double height, double roughness) {
        return new Texel(color, height, roughness, 1, 1);
    }

    static Vec3 rgb(int hex) {
        return new Vec3(hex >> 16, (hex >> 8) & 255, hex & 255).times(1 / 255.0);
    }

    /** The colour at {@code position}, 0 to 1, of a gradient through evenly spaced stops. */
    static Vec3 ramp(double position, int... stops) {
        double scaled = Math.max(0, Math.min(0.9999, position)) * (stops.length - 1);
        int stop = (int) scaled;
        return blend(rgb(stops[stop]), rgb(stops[stop + 1]), scaled - stop);
    }

    static Vec3 blend(Vec3 from, Vec3 to, double amount) {
        return from.plus(to.minus(from).times(amount));
    }

    Texel under(Texel top, double cover) {
        return new Texel(
                blend(color, top.color, cover),
                Noise.mix(height, top.height, cover),
                Noise.mix(roughness, top.roughness, cover),
                Noise.mix(metallic, top.metallic, cover),
                Noise.mix(alpha, top.alpha, cover));
    }
}
