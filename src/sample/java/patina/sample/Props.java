package patina.sample;

import java.util.function.DoubleUnaryOperator;
import patina.geometry.Scalars;
import patina.geometry.Vec3;
import patina.sample.Part.Source;

/** The furnishings. Each stands on its origin and faces +Z, except those that hang from it. */
final class Props {
    static final double COLUMN_HEIGHT = 2.2;
    /** From the hook to the flame. */
    static final double LANTERN_DROP = 0.82;

    private Props() {}

    static Figure column() {
        Part base = new Part("Base", Source.matte(0xe0cfb0), Swatch.TRAVERTINE);
        base.at(0, 0.06, 0).box(0.58, 0.12, 0.58);
        base.at(0, 0.165, 0).ring(0.23, 0.05).lathe(28, 0.24, 0, 0.21, 0.06, 0.21, 0.1);
        base.at(0, 0.27, 0).ring(0.195, 0.034);
        Part shaft = new Part("Shaft", Source.matte(0xeeeae2), Swatch.MARBLE);
        shaft.at(0, 0.27, 0).spindle(28, 6, 1.55, up -> 0.19 - 0.03 * up * up);
        Part capital = new Part("Capital", Source.matte(0xe0cfb0), Swatch.TRAVERTINE);
        capital.at(0, 1.8, 0).ring(0.168, 0.028).spindle(28, 6, 0.3, up -> 0.165 + 0.12 * up * up);
        capital.at(0, COLUMN_HEIGHT - 0.05, 0).box(0.62, 0.1, 0.62);
        for (int leaf = 0; leaf < 8; leaf++) {
            Vec3 out = Part.around(leaf / 8.0).times(leaf % 2 == 0 ? 0.19 : 0.235);
            capital.at(out.x(), leaf % 2 == 0 ? 1.93 : 1.98, out.z());
            capital.turned(leaf % 2 == 0 ? -20 : -42, 45 * leaf, 0).egg(0.062, leaf % 2 == 0 ? 0.1 : 0.17, 0.035);
        }
        return Figure.rigid("column", base, shaft, capital);
    }

    static Figure lantern() {
        Part chain = new Part("Chain", Source.metal(0x55504c), Swatch.RUSTED_IRON);
        for (int link = 0; link < 8; link++) {
            chain.at(0, -0.03 - 0.06 * link, 0).turned(90, 90 * link, 0).ring(0.033, 0.008);
        }
        Part frame = new Part("Frame", Source.metal(0x3a3028), null);
        frame.at(0, -LANTERN_DROP, 0).lathe(6, 0, 0.16, 0.21, 0.16, 0.21, 0.185, 0.08, 0.27, 0.04, 0.34, 0, 0.35);
        frame.lathe(6, 0, -0.28, 0.03, -0.22, 0.135, -0.185, 0.135, -0.16, 0, -0.16);
        for (int corner = 0; corner < 6; corner++) {
            Vec3 out = Part.around(corner / 6.0).times(0.143);
            frame.at(out.x(), -LANTERN_DROP, out.z()).turned(-9, 60 * corner, 0).box(0.022, 0.34, 0.022);
        }
        Part glass = new Part("Glass", Source.glowing(0xffc070), Swatch.LANTERN_GLOW);
        glass.at(0, -LANTERN_DROP, 0).lathe(6, 0.115, -0.16, 0.165, 0.16);
        return Figure.rigid("lantern", chain, frame, glass);
    }

    /** A ball 1 m wide round its origin, with a colour wheel in its few vertices. */
    static Figure orb() {
        Part ball = new Part("Ball", Source.matte(0xffffff), null);
        ball.sheet(
                18,
                10,
                1,
                1,
                (across, down) -> Part.around(across)
                        .times(Math.sin(Math.PI * down))
                        .with(1, Math.cos(Math.PI * down))
                        .times(0.5));
        ball.colorAt = at -> new Vec3(hue(at, 0), hue(at, 1), hue(at, 2));
        return Figure.rigid("orb", ball);
    }

    private static double hue(Vec3 at, int channel) {
        double angle = 2 * Math.PI * channel / 3;
        return Math.pow(Scalars.smoothStep(-0.35, 0.35, at.y() * Math.cos(angle) + at.x() * Math.sin(angle)), 2);
    }

    static Figure barrel() {
        double height = 0.95;
        DoubleUnaryOperator belly = up -> 0.29 + 0.075 * Math.sin(Math.PI * up);
        Part staves = new Part("Staves", Source.matte(0x9c7044), Swatch.OAK_PLANKS);
        // U runs up the side, so that planks stand upright.
        staves.sheet(
                8,
                28,
                height,
                3,
                (up, turns) -> Part.around(turns).times(belly.applyAsDouble(up)).with(1, height * up));
        staves.lathe(28, 0.29, height, 0.26, height, 0.26, height - 0.05);
        Part lid = new Part("Lid", Source.matte(0x6f4c2e), Swatch.DARK_OAK);
        lid.at(0, height - 0.05, 0).box(0.53, 0.01, 0.2).lathe(28, 0.265, 0, 0, 0);
        Part hoops = new Part("Hoops", Source.metal(0x55555a), Swatch.RUSTED_IRON);
        for (double up : new double[] {0.04, 0.26, 0.67, 0.89}) {
            double low = belly.applyAsDouble(up);
            double high = belly.applyAsDouble(up + 0.07);
            hoops.at(0, height * up, 0).lathe(28, low - 0.01, 0, low + 0.01, 0, high + 0.01, 0.066, high - 0.01, 0.066);
        }
        return Figure.rigid("barrel", staves, lid, hoops);
    }

    static Figure bench() {
        Part legs = new Part("Legs", Source.matte(0xe0cfb0), Swatch.TRAVERTINE);
        Part seat = new Part("Seat", Source.matte(0x9c7044), Swatch.OAK_PLANKS);
        Part cushions = new Part("Cushions", Source.matte(0x35558c), Swatch.INDIGO_CLOTH);
        seat.at(0, 0.44, 0).box(1.9, 0.08, 0.52);
        for (int side = -1; side <= 1; side += 2) {
            legs.at(0.7 * side, 0.04, 0).box(0.24, 0.08, 0.5);
            legs.at(0.7 * side, 0.21, 0).box(0.14, 0.26, 0.34);
            legs.at(0.7 * side, 0.37, 0).box(0.22, 0.06, 0.46);
            for (int face = -1; face <= 1; face += 2) {
                int up = face;
                cushions.at(0.42 * side, 0.53, 0)
                        .sheet(
                                12,
                                12,
                                1,
                                0.6,
                                (across, down) -> new Vec3(
                                        0.74 * (across - 0.5),
                                        0.07
                                                * up
                                                * Math.pow(
                                                        Math.abs(Math.sin(Math.PI * across) * Math.sin(Math.PI * down)),
                                                        0.4),
                                        0.46 * up * (down - 0.5)));
            }
        }
        return Figure.rigid("bench", legs, seat, cushions);
    }

    static Figure amphora() {
        Part body = new Part("Body", Source.matte(0xc0744a), Swatch.FIRED_CLAY);
        body.lathe(
                28, 0.14, 0, 0.14, 0.03, 0.09, 0.07, 0.15, 0.18, 0.22, 0.34, 0.265, 0.5, 0.275, 0.6, 0.25, 0.7, 0.18,
                0.78, 0.1, 0.83, 0.08, 0.9, 0.085, 1, 0.12, 1.06, 0.09, 1.06, 0.06, 0.95, 0, 0.9);
        Part band = new Part("Band", Source.matte(0x1f6a93), Swatch.GLAZED_MOSAIC);
        band.lathe(28, 0.245, 0.44, 0.254, 0.44, 0.27, 0.5, 0.28, 0.6, 0.263, 0.68, 0.25, 0.68);
        Part handles = new Part("Handles", Source.matte(0x9a5236), Swatch.FIRED_CLAY);
        for (int side = -1; side <= 1; side += 2) {
            handles.at(0.15 * side, 0.86, 0).turned(90, 0, 0).ring(0.105, 0.02);
        }
        return Figure.rigid("amphora", body, band, handles);
    }

    static Figure fountain() {
        Part bowl = new Part("Bowls", Source.metal(0xc97b54), Swatch.VERDIGRIS_COPPER);
        bowl.lathe(36, 0.1, 0.6, 0.34, 0.64, 0.54, 0.73, 0.64, 0.86, 0.7, 0.88, 0.7, 0.91, 0.62, 0.91, 0.56, 0.84);
        bowl.lathe(28, 0.05, 1.2, 0.18, 1.23, 0.28, 1.32, 0.32, 1.33, 0.32, 1.36, 0.27, 1.36, 0.24, 1.31);
        bowl.at(0, 1.55, 0).egg(0.07, 0.11, 0.07);
        Part stem = new Part("Stem", Source.matte(0xeeeae2), Swatch.MARBLE);
        stem.lathe(24, 0.32, 0, 0.32, 0.18, 0.2, 0.22, 0.11, 0.32, 0.16, 0.44, 0.1, 0.55, 0.16, 0.63);
        stem.lathe(24, 0.13, 0.85, 0.06, 0.96, 0.09, 1.06, 0.05, 1.2, 0.05, 1.35, 0.03, 1.47);
        Part water = new Part("Water", Source.matte(0x0f5f68), Swatch.STILL_WATER);
        water.lathe(36, 0.62, 0.89, 0, 0.89).lathe(28, 0.27, 1.345, 0, 1.345);
        return Figure.rigid("fountain", bowl, stem, water);
    }

    static Figure banner() {
        Part.Sheet drape = (across, down) -> new Vec3(
                0.8 * (across - 0.5),
                -down * (1.75 - 0.5 * Math.abs(across - 0.5)),
                0.035 * down * Math.sin(15 * across + 2 * down));
        Part cloth = new Part("Cloth", Source.matte(0x35558c), Swatch.INDIGO_CLOTH);
        cloth.sheet(16, 8, 1, 2, drape);
        Part rod = new Part("Rod", Source.metal(0xddb05c), Swatch.BRASS);
        rod.turned(0, 0, 90).lathe(10, 0.02, -0.48, 0.02, 0.48);
        rod.at(-0.5, 0, 0).ball(0.04).at(0.5, 0, 0).ball(0.04);
        Part emblem = new Part("Emblem", Source.metal(0xf3d184), Swatch.BRASS);
        emblem.at(0, -0.65, 0.03).egg(0.13, 0.13, 0.02);
        for (int ray = 0; ray < 12; ray++) {
            emblem.turned(0, 0, 30).lathe(4, 0.025, 0.15, 0, ray % 2 == 0 ? 0.3 : 0.24);
        }
        return Figure.rigid("banner", cloth, rod, emblem);
    }
}
