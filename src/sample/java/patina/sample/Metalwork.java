package patina.sample;

import static patina.geometry.Scalars.smoothStep;
import static patina.sample.Noise.clouds;
import static patina.sample.Noise.value;
import static patina.sample.Texel.ramp;
import static patina.sample.Texel.rgb;

/** Metals and what grows or is painted on them, each as a {@link Texel.Field}. */
final class Metalwork {
    private Metalwork() {}

    static Texel brass(double u, double v) {
        double tarnish = smoothStep(0.4, 0.75, clouds(u, v, 4, 40));
        double brushing = value(u, v, 5, 170, 41);
        return Texel.metal(
                ramp(0.7 * tarnish + 0.15 * brushing, 0xf3d184, 0xddb05c, 0xa57c3a),
                0.002 * value(u, v, 14, 14, 42) + 0.00012 * brushing,
                0.27 + 0.18 * tarnish + 0.07 * brushing);
    }

    static Texel verdigrisCopper(double u, double v) {
        double growth = 0.65 * clouds(u, v, 5, 43) + 0.35 * clouds(u, v, 18, 3, 44);
        double crust = clouds(u, v, 22, 45);
        double dent = smoothStep(0, 0.035, Cell.scattered(u, v, 14).edge());
        Texel copper = Texel.metal(
                ramp(smoothStep(0.36, 0.5, growth), 0xeba078, 0xc97b54, 0x6e4a36), -0.0012 * dent, 0.05 + 0.7 * growth);
        Texel verdigris = Texel.of(
                ramp(2.6 * (growth - 0.47) + crust - 0.3, 0x2f7468, 0x55ab97, 0x9bd6bf), 0.003 * crust - 0.001, 0.85);
        return copper.under(verdigris, smoothStep(0.46, 0.53, growth + 0.15 * (crust - 0.5)));
    }

    static Texel rustedIron(double u, double v) {
        double growth = clouds(u, v, 5, 46);
        double flakes = clouds(u, v, 26, 47);
        Texel iron = Texel.metal(ramp(flakes, 0x55555a, 0x8b8a8c), 0.001 * flakes, 0.3 + 0.35 * flakes);
        Texel rust = Texel.of(
                ramp(2 * (growth - 0.45) + 1.3 * flakes - 0.45, 0x3d2419, 0x7a3c1e, 0xb4652b),
                0.005 * flakes - 0.001,
                0.9);
        return iron.under(rust, smoothStep(0.43, 0.54, growth + 0.25 * (flakes - 0.5)));
    }

    /** The paint is white and the chips are dark, so that a base colour tints only the paint. */
    static Texel paintedMetal(double u, double v) {
        double wear = clouds(u, v, 18, 48);
        double scuffs = clouds(u, v, 4, 49);
        Texel paint = Texel.of(ramp(2 * scuffs - 0.5, 0xdadada, 0xffffff), 0.0008 + 0.001 * wear, 0.15 + 0.35 * scuffs);
        return paint.under(Texel.metal(rgb(0x4a4440), 0, 0.6), smoothStep(0.7, 0.72, wear));
    }
}
