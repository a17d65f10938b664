package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.geometry.Ray;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.Environment;
import patina.scene.Light;
import patina.scene.Transform;

class LightPixelsTest {
    /** With an odd side, the middle pixel looks straight at the origin. */
    private static Shot wall(Paint paint) {
        return Shot.wall(paint).sized(65, 65);
    }

    private static Actor lamp(Light.Kind kind, Vec3 position, double intensity, double range) {
        return Actor.create(
                "Lamp",
                Transform.at(position),
                new Light(kind, true, LinearColor.WHITE, intensity, range, 20, 40, false));
    }

    /** The irradiance on the wall under a point light, by the formula in the manual. */
    private static double irradiance(double intensity, double range, double height, double aside) {
        double distance = Math.hypot(height, aside);
        return intensity / (distance * distance) * Math.pow(1 - Math.pow(distance / range, 4), 2) * height / distance;
    }

    /** The x on the wall of the middle of a column of pixels. */
    private static double wallX(int column) {
        return (column + 0.5) / 65 * 2 - 1;
    }

    @Test
    void directionalLightsFollowLambertsLawAndAddUp() {
        Shot shot = wall(Paint.matte(0.5)).with(Shot.sun(Math.PI, 0, 60, false));

        shot.colorAt(0, 0, 0).assertNear(Rgb.linear(0.25), 1);
        shot.with(Shot.sun(0.4 * Math.PI, 0, 0, false)).colorAt(0, 0, 0).assertNear(Rgb.linear(0.45), 1);
    }

    @Test
    void aLightHasItsColourAndADisabledOneIsDark() {
        Light orange = new Light(Light.Kind.DIRECTIONAL, true, new LinearColor(1, 0.5, 0), Math.PI, 0, 0, 0, false);
        Light off = new Light(Light.Kind.POINT, false, LinearColor.WHITE, 50, 10, 0, 0, false);

        wall(Paint.matte(0.5))
                .with(Actor.create("Lights", Transform.at(Vec3.Z), orange, off))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(0.5, 0.25, 0), 1);
    }

    @Test
    void aHighlightHasTheHeightOfTheGgxLobe() {
        // Head on, D = 1 / (π α²), V = 1/4 and F = f0. The gain for multiple bounces is under 2% at this f0.
        double alpha = 0.5 * 0.5;
        double expected = 4 * 0.04 / (4 * Math.PI * alpha * alpha);

        wall(Paint.color(0, 0, 0))
                .with(Shot.sun(4, 0, 0, false))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(expected));
    }

    @Test
    void aPointLightFallsWithTheSquareAndEndsAtItsRange() {
        Frame frame = wall(Paint.matte(0.5))
                .with(lamp(Light.Kind.POINT, Vec3.Z.times(0.5), 1, 0.9))
                .take();

        for (int column = 10; column < 55; column++) {
            Rgb.at(frame, column, 32).assertNear(Rgb.linear(0.5 / Math.PI * irradiance(1, 0.9, 0.5, wallX(column))));
        }
        assertThat(Rgb.at(frame, 60, 32)).isEqualTo(Rgb.BLACK);
    }

    @Test
    void aSpotLightFadesFromItsInnerAngleToItsOuter() {
        Frame frame =
                wall(Paint.matte(0.5)).with(lamp(Light.Kind.SPOT, Vec3.Z, 3, 5)).take();
        double inner = Math.cos(Math.toRadians(20));
        double outer = Math.cos(Math.toRadians(40));

        for (int column = 0; column < 65; column++) {
            double cone = Math.max(0, Math.min(1, (1 / Math.hypot(1, wallX(column)) - outer) / (inner - outer)));
            Rgb.at(frame, column, 32)
                    .assertNear(Rgb.linear(0.5 / Math.PI * irradiance(3, 5, 1, wallX(column)) * cone * cone));
        }
    }

    @Test
    void hundredsOfLightsAllShineAtEveryDepth() {
        Random random = new Random(7);
        List<Vec3> lamps = Stream.generate(() -> new Vec3(random.nextDouble(-8, 8), 0.5, random.nextDouble(-30, 2)))
                .limit(250)
                .toList();
        Shot shot = Shot.of(Shot.box("floor", new Vec3(-99, -1, -99), new Vec3(99, 0, 99)))
                .with("floor", Paint.matte(0.5))
                .from(new Vec3(0, 4, 3), new Vec3(-50, 10, 0));
        for (Vec3 lamp : lamps) {
            shot = shot.with(lamp(Light.Kind.POINT, lamp, 0.2, 2));
        }
        Frame frame = shot.take();

        for (int y = 4; y < Shot.SIDE; y++) {
            for (int x = 0; x < Shot.SIDE; x++) {
                Ray ray = shot.view().viewpoint().rayThrough(x + 0.5, y + 0.5, Shot.SIDE, Shot.SIDE);
                Vec3 point = ray.origin()
                        .plus(ray.direction().times(-4 / ray.direction().y()));
                double sum = lamps.stream()
                        .filter(lamp -> lamp.minus(point).length() < 2)
                        .mapToDouble(
                                lamp -> irradiance(0.2, 2, 0.5, Math.hypot(lamp.x() - point.x(), lamp.z() - point.z())))
                        .sum();
                Rgb.at(frame, x, y).assertNear(Rgb.linear(0.5 / Math.PI * sum), 4);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0,0.2", "0,0.9", "1,0.2", "1,0.9"})
    void aWhiteSphereVanishesInAnEvenSky(double metallic, double roughness) {
        Frame frame = Shot.of(Shot.primitive(Shape.SPHERE, "white", Transform.IDENTITY))
                .with(
                        "white",
                        Paint.color(1, 1, 1).with(Standard.METALLIC, metallic).with(Standard.ROUGHNESS, roughness))
                .with(Shot.evenSky(0.5))
                .take();

        for (int x = 0; x < Shot.SIDE; x++) {
            Rgb.at(frame, x, 32).assertNear(Rgb.linear(0.5));
        }
    }

    @Test
    void aMirrorShowsTheSkyAboveAndTheGroundBelow() {
        Environment sky = new Environment(
                new LinearColor(0, 0, 0.6), new LinearColor(0, 0.6, 0), new LinearColor(0.6, 0, 0), 1, 0);
        Shot shot = Shot.of(Shot.primitive(Shape.CUBE, "mirror", Transform.IDENTITY))
                .with(
                        "mirror",
                        Paint.color(0.5, 0.5, 0.5).with(Standard.METALLIC, 1).with(Standard.ROUGHNESS, 0))
                .with(sky);

        shot.from(Vec3.Y.times(2), new Vec3(-90, 0, 0)).colorAt(0, 0.5, 0).assertNear(Rgb.linear(0, 0, 0.3), 3);
        shot.from(Vec3.Y.times(-2), new Vec3(90, 0, 0)).colorAt(0, -0.5, 0).assertNear(Rgb.linear(0.3, 0, 0), 3);
        shot.from(Vec3.Y.times(2), new Vec3(90, 0, 0)).colorAt(0, 9, 0).assertNear(Rgb.linear(0, 0, 0.6), 1);
    }

    @Test
    void aFloorGathersTheSkyByTheCosine() {
        // The integral of 2 y (1 - y)^4 from 0 to 1, the horizon's share of the light, is 1/15.
        Environment sky = new Environment(
                new LinearColor(0.6, 0.6, 0.6), new LinearColor(0, 0, 0), new LinearColor(0, 0, 0), 1, 0);

        Shot.of(Shot.primitive(Shape.CUBE, "floor", Transform.IDENTITY))
                .with("floor", Paint.matte(1))
                .with(sky)
                .from(Vec3.Y, new Vec3(-90, 0, 0))
                .colorAt(0, 0.5, 0)
                .assertNear(Rgb.linear(0.6 * 14 / 15), 3);
    }

    @Test
    void occlusionDimsTheSkyAndNotTheLights() {
        Paint occluded = Paint.matte(1)
                .with(Standard.OCCLUSION_STRENGTH, 0.5)
                .map(Standard.OCCLUSION, Paint.stripes(0xff33ffff));

        wall(occluded)
                .with(Shot.evenSky(0.5))
                .with(Shot.sun(0.2 * Math.PI, 0, 0, false))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(0.5 * 0.6 + 0.2), 1);
    }

    @Test
    void emissionIsColourTimesStrengthTimesMap() {
        Paint glowing = Paint.matte(0)
                .with(Standard.EMISSIVE, 0.3, 0.2, 0.1, 1)
                .with(Standard.EMISSIVE_STRENGTH, 2)
                .map(Standard.EMISSIVE, Paint.stripes(0xffbcff00));

        wall(glowing).colorAt(0, 0, 0).assertNear(Rgb.linear(0.3, 0.4, 0), 1);
    }

    @Test
    void exposureIsInStopsAndBrightColoursBendTowardsWhite() {
        Shot shot = wall(Paint.matte(0).with(Standard.EMISSIVE, 0.5, 0.125, 0, 1));
        double peak = 1 - 0.24 * 0.24 / (4 + 0.24 - 0.76);
        double white = 1 - 1 / (0.15 * (4 - peak) + 1);

        shot.with(exposed(-1)).colorAt(0, 0, 0).assertNear(Rgb.linear(0.25, 0.0625, 0), 1);
        shot.with(exposed(3))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(peak, peak * (0.25 * (1 - white) + white), peak * white), 1);
    }

    private static Environment exposed(double stops) {
        return new Environment(LinearColor.WHITE, LinearColor.WHITE, LinearColor.WHITE, 0, stops);
    }
}
