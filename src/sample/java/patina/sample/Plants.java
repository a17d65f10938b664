package patina.sample;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import patina.geometry.Vec3;
import patina.sample.Part.Source;

/** Models whose foliage is cards with a cutout texture. */
final class Plants {
    private Plants() {}

    static Figure lemonTree() {
        Random random = new Random(1);
        Part pot = new Part("Pot", Source.matte(0xc0744a), Swatch.FIRED_CLAY);
        pot.lathe(28, 0.22, 0, 0.3, 0.2, 0.345, 0.46, 0.38, 0.47, 0.38, 0.55, 0.33, 0.55, 0.32, 0.48);
        Part trunk = new Part("Trunk", Source.matte(0x4a3826), null);
        trunk.lathe(12, 0.33, 0.49, 0.06, 0.5, 0.04, 0.6, 0.03, 1.5);
        Part leaves = leaves(Swatch.VINE_LEAVES);
        Part lemons = new Part("Lemons", Source.matte(0xf5cc28), null);
        Vec3 crown = new Vec3(0, 1.55, 0);
        for (int card = 0; card < 130; card++) {
            Vec3 out = Part.scatter(random);
            leaves.card(
                    crown.plus(out.times(0.2 + 0.3 * random.nextDouble())), out.plus(Vec3.Y.times(0.4)), 0.55, random);
        }
        for (int lemon = 0; lemon < 22; lemon++) {
            Vec3 at = crown.plus(Part.scatter(random).times(0.53));
            lemons.at(at.x(), at.y(), at.z()).egg(0.04, 0.052, 0.04);
        }
        return Figure.rigid("lemon_tree", pot, trunk, leaves, lemons);
    }

    static Figure cypress() {
        Random random = new Random(2);
        double height = 10;
        DoubleUnaryOperator girth = up -> 0.95 * Math.sin(Math.PI * Math.pow(up, 0.65));
        Part heart = new Part("Heart", Source.matte(0x1b2c16), null);
        heart.spindle(10, 12, height, up -> 0.75 * girth.applyAsDouble(up));
        Part leaves = leaves(Swatch.CYPRESS_LEAVES);
        for (int card = 0; card < 700; card++) {
            double up = 0.05 + 0.95 * random.nextDouble();
            Vec3 out = Part.around(random.nextDouble());
            Vec3 centre = out.times(0.85 * girth.applyAsDouble(up)).with(1, height * up);
            leaves.card(centre, out.with(1, 0.3), 1.05 - 0.55 * up, random);
        }
        return Figure.rigid("cypress", heart, leaves);
    }

    /** A mound three metres long that lies along X and trails down on its +Z side. */
    static Figure bougainvillea() {
        Random random = new Random(3);
        Part leaves = leaves(Swatch.VINE_LEAVES);
        Part blossom = new Part("Blossom", Source.foliage(Organics::blossom), Swatch.BOUGAINVILLEA);
        for (int card = 0; card < 230; card++) {
            double x = 3 * (random.nextDouble() - 0.5);
            double fullness = Math.cos(x * 0.9);
            Vec3 out = Part.scatter(random).plus(new Vec3(0, 0.6, 0.5));
            Vec3 centre = out.times(0.2 * fullness).with(0, x);
            if (card % 2 == 0) {
                double trail = fullness * (0.75 + 0.55 * Math.sin(7 * x + 1));
                centre = new Vec3(x, -trail * random.nextDouble(), 0.2 + 0.14 * random.nextDouble());
                out = new Vec3(0, 0.4, 1);
            }
            boolean flowering = Math.sin(4 * x + 5 * centre.y()) + 2 * random.nextDouble() > 1.1;
            (flowering ? blossom : leaves).card(centre, out, 0.5, random);
        }
        return Figure.rigid("bougainvillea", leaves, blossom);
    }

    private static Part leaves(Swatch swatch) {
        return new Part("Leaves", Source.foliage(Organics::leaves), swatch);
    }
}
