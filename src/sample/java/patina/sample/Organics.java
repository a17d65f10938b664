package patina.sample;

import static patina.geometry.Scalars.smoothStep;
import static patina.sample.Noise.clouds;
import static patina.sample.Noise.fraction;
import static patina.sample.Noise.hash;
import static patina.sample.Noise.value;
import static patina.sample.Texel.ramp;
import static patina.sample.Texel.rgb;

import patina.geometry.Vec3;

/** Wood, cloth, plants and water, each as a {@link Texel.Field}. */
final class Organics {
    private Organics() {}

    /** The grain runs along U. */
    static Texel oakPlanks(double u, double v) {
        Cell plank = Cell.courses(u, v, 1, 6, 0.37);
        double along = u + plank.random(50);
        double rings = fraction(30 * v + 4 * value(along, v, 2, 9, 51) + 0.7 * clouds(along, v, 4, 16, 52));
        double lateWood = smoothStep(0.4, 0.9, rings) * smoothStep(1, 0.9, rings);
        double fibres = clouds(along, v, 5, 90, 53);
        Vec3 color = ramp(0.4 * plank.random(54) + fibres - 0.26 * lateWood - 0.08, 0x66442a, 0x9c7044, 0xc49b68);
        Texel wood = Texel.of(color, 0.003 + 0.0012 * fibres + 0.0003 * lateWood, 0.45 + 0.35 * fibres);
        return Texel.of(rgb(0x2b1c11), 0, 0.9).under(wood, smoothStep(0.0005, 0.004, plank.edge()));
    }

    /** A plain weave in stripes that run along V. Pale, so that an instance can dye it. */
    static Texel wovenCloth(double u, double v) {
        int threads = 64;
        Cell crossing = Cell.courses(u, v, threads, threads, 0);
        boolean warpOnTop = (crossing.column() + crossing.row()) % 2 == 0;
        double round = Math.sin(Math.PI * fraction((warpOnTop ? u : v) * threads));
        double arch = Math.sin(Math.PI * fraction((warpOnTop ? v : u) * threads));
        int fromMiddle = Math.abs(2 * (crossing.column() % 32) - 31) / 2;
        boolean stripe = fromMiddle < 3 || fromMiddle == 5;
        double slub = hash(warpOnTop ? crossing.column() : -1 - crossing.row(), 0, 55);
        Vec3 color = rgb(stripe ? 0xa88f6e : 0xf3ead8).times(0.74 + 0.16 * round + 0.1 * slub);
        return Texel.of(color, 0.003 * round * (0.4 + 0.6 * arch), 0.95);
    }

    static Texel leaves(double u, double v) {
        return spray(u, v, 30, 0.105, 0x2c5220, 0x4f7f2a, 0x93b545);
    }

    static Texel blossom(double u, double v) {
        return spray(u, v, 60, 0.07, 0x96175a, 0xd42f88, 0xf775b4);
    }

    /** Pointed leaves that fan out from the middle, each reaching {@code reach} from its own centre to its tip. */
    private static Texel spray(double u, double v, int count, double reach, int... shades) {
        // The gaps take the leaves' colour, or filtering would give every leaf a dark rim.
        Texel top = new Texel(ramp(0.4, shades), 0, 0.6, 0, 0);
        for (int leaf = 0; leaf < count; leaf++) {
            double angle = leaf * Math.PI * (3 - Math.sqrt(5));
            double radius = (0.48 - reach) * Math.sqrt(1 - (double) leaf / count) * (0.8 + 0.2 * hash(leaf, 0, 56));
            double x = u - 0.5 - radius * Math.cos(angle);
            double y = v - 0.5 - radius * Math.sin(angle);
            double heading = angle + 2 * (hash(leaf, 0, 57) - 0.5);
            double along = (x * Math.cos(heading) + y * Math.sin(heading)) / reach;
            double across = Math.abs(y * Math.cos(heading) - x * Math.sin(heading)) / reach;
            if (along < 1 && across < 0.6 * (1 - along * along) * (1 - 0.3 * along)) {
                double rib = smoothStep(0.06, 0, across);
                Vec3 color = ramp(0.8 * hash(leaf, 0, 58) + 0.15 * along + 0.25 * rib, shades);
                top = Texel.of(color, reach * (0.3 * across - 0.15 * along * along), 0.55);
            }
        }
        return top;
    }

    static Texel water(double u, double v) {
        double drift = value(u, v, 4, 4, 59);
        double ripples = value(u + 0.1 * drift, v, 7, 9, 60) + 0.4 * value(u, v + 0.1 * drift, 17, 15, 61);
        double edge = Cell.scattered(u + 0.06 * ripples, v + 0.1 * drift, 7).edge();
        return Texel.of(
                ramp(0.22 * ripples + 0.42 * Math.exp(-90 * edge), 0x04303a, 0x0a6068, 0x4fc0b4),
                0.005 * ripples,
                0.07);
    }
}
