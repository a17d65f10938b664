package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.asset.AssetRef;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.Bloom;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.SkyImage;
import patina.scene.Transform;

/** Light in traced pictures, against what physics and the raster say. */
class TracedLightTest {
    private static final Vec3 DOWN = new Vec3(-90, 0, 0);
    private static final Actor FLOOR = Shot.box("floor", new Vec3(-200, -1, -200), new Vec3(200, 0, 200));

    private static Actor lamp(Light light, Vec3 position) {
        return Actor.create("Lamp", new Transform(position, Vec3.ZERO, Vec3.ONE), light);
    }

    /** A sphere in the corner of three walls, so that light bounces several times. */
    private static Shot furnace(Paint paint) {
        return Shot.of(
                        Shot.primitive(Shape.SPHERE, "it", new Transform(new Vec3(0, 0, -0.2), Vec3.ZERO, Vec3.ONE)),
                        Shot.box("it", new Vec3(-2, -2, -2), new Vec3(2, 2, -1)),
                        Shot.box("it", new Vec3(-2, -2, -1), new Vec3(2, -0.6, 0.5)),
                        Shot.box("it", new Vec3(-2, -0.6, -1), new Vec3(-0.7, 2, 0.5)))
                .with("it", paint)
                .with(Shot.evenSky(0.4))
                .sized(16, 16);
    }

    @ParameterizedTest
    @CsvSource({"0,1,0", "0,0.3,0.5", "1,0.05,0.5", "1,0.5,0.5", "1,1,0.5"})
    void whiteSurfacesVanishInAFurnace(double metallic, double roughness, double reflectance) {
        Paint white = Paint.color(1, 1, 1)
                .with(Standard.METALLIC, metallic)
                .with(Standard.ROUGHNESS, roughness)
                .with(Standard.REFLECTANCE, reflectance);

        Traced traced = Traced.of(furnace(white), 48);

        traced.mean(0, 0, 16).assertNear(Rgb.linear(0.4), 2);
        traced.mean(6, 6, 4).assertNear(Rgb.linear(0.4), 4);
    }

    @Test
    void aGreyWallInAFurnaceReturnsItsAlbedo() {
        Traced.of(Shot.wall(Paint.matte(0.5)).with(Shot.evenSky(0.4)).sized(8, 8), 2)
                .mean(0, 0, 8)
                .assertNear(Rgb.linear(0.2), 1);
    }

    /** Each fills half of the other's sky: wall = 0.8 (0.5 + floor / 2) and floor = wall / 2, so the floor has 0.25. */
    @Test
    void aRedWallBleedsOntoAWhiteFloor() {
        Shot shot = Shot.of(
                        FLOOR,
                        Shot.box("wall", new Vec3(-200, 0, -2), new Vec3(200, 200, -1)),
                        Shot.sun(Math.PI / 2, 0, 0, false))
                .with("floor", Paint.matte(1))
                .with("wall", Paint.matte(0).with(Standard.BASE_COLOR, 0.8, 0, 0, 1))
                .from(new Vec3(0, 0.5, 0), DOWN)
                .sized(16, 16);

        Traced.of(shot, 32).mean(0, 0, 16).assertNear(Rgb.linear(0.25, 0, 0), 3);
        Rgb.at(shot.take(), 8, 8).assertNear(Rgb.BLACK);
    }

    @Test
    void directLightAgreesWithTheRastersWithinThreeLevels() {
        Paint paint = Paint.color(0.8, 0.6, 0.4)
                .with(Standard.METALLIC, 0.4)
                .with(Standard.ROUGHNESS, 0.5)
                .map(Standard.BASE_COLOR, Paint.stripes(0xffc08040, 0xff60a0e0))
                .map(Standard.NORMAL, Paint.image(2, 2, (x, y) -> y == 0 ? 0xffb060e0 : 0xff60a0e8));
        Shot shot = Shot.wall(paint)
                .with(Shot.sun(1, -30, 20, false))
                .with(lamp(Light.of(Light.Kind.POINT).withIntensity(1).withRange(3), new Vec3(-0.6, 0.4, 1.2)))
                .with(lamp(Light.of(Light.Kind.SPOT).withIntensity(1.5).withCone(5, 40), new Vec3(0.4, -0.3, 1.5)))
                .with(lamp(Light.of(Light.Kind.POINT).withEnabled(false), new Vec3(0, 0, 0.5)));

        Traced traced = Traced.of(shot, 8);

        assertThat(traced.at(20, 20).red()).isBetween(80, 220);
        IntSummaryStatistics distance = traced.distanceFrom(shot.take());
        assertThat(distance.getMax()).isLessThanOrEqualTo(3);
        assertThat(distance.getAverage()).isLessThan(1);
    }

    @Test
    void aLightIsBlockedOnlyWhileItAndTheLevelAskForShadows() {
        Light light = Light.of(Light.Kind.POINT).withIntensity(2 * Math.PI).withRange(1000);
        Shot dark = Shot.wall(Paint.matte(0.5))
                .with(Traced.upright("black", 0, 0, 1.5, 1))
                .with("black", Paint.matte(0))
                .sized(33, 33);
        Shot shadowed = dark.with(lamp(light.withShadows(true), new Vec3(0, 0, 2)));

        Traced.of(shadowed, 1).at(16, 16).assertNear(Rgb.BLACK);
        Traced.of(shadowed.with(Shot.NIGHT.withLocalShadows(false)), 1)
                .at(16, 16)
                .assertNear(Rgb.linear(0.25));
        Traced.of(dark.with(lamp(light, new Vec3(0, 0, 2))), 1).at(16, 16).assertNear(Rgb.linear(0.25));
    }

    @Test
    void everyOneOfManyLightsCounts() {
        Shot shot = Shot.wall(Paint.matte(0.5))
                .from(new Vec3(0, 0, 0.01), Vec3.ZERO)
                .sized(8, 8);
        for (int i = 0; i < 50; i++) {
            // Together they give 2 pi at two metres.
            Light light = Light.of(Light.Kind.POINT)
                    .withIntensity(2 * Math.PI * (i + 1) / 1275)
                    .withRange(1000);
            shot = shot.with(lamp(light.withShadows(i % 2 == 0), new Vec3(0, 0, 2)));
        }

        Traced.of(shot, 8).mean(0, 0, 8).assertNear(Rgb.linear(0.25));
    }

    /** A bounce finds the lamp once in 300 tries, so only rays that are aimed at it can light each pixel in two. */
    @Test
    void aSmallGlowingSurfaceIsSampled() {
        Actor lamp =
                Shot.primitive(Shape.PLANE, "lamp", new Transform(Vec3.Y, new Vec3(180, 0, 0), Vec3.ONE.times(0.1)));
        Shot shot = Shot.of(FLOOR, lamp)
                .with("floor", Paint.matte(0.8))
                .with("lamp", Traced.glowing(1, 0.5, 0).with(Standard.EMISSIVE_STRENGTH, 100))
                .from(new Vec3(0, 0.02, 0), DOWN)
                .sized(8, 8);

        Traced traced = Traced.of(shot, 2);

        for (int i = 0; i < 8; i++) {
            traced.at(i, i).assertNear(Rgb.linear(0.8 / Math.PI, 0.4 / Math.PI, 0), 3);
        }
    }

    /** The sun is one texel, just above the horizon, and the image is turned so that it stands before the wall. */
    @Test
    void theSunOfAnEnvironmentImageIsSampled() {
        Paint panorama = Paint.matte(1)
                .map(Standard.BASE_COLOR, Paint.image(64, 32, (x, y) -> x == 32 && y == 15 ? 0xffffffff : 0xff000000));
        Environment sky = Shot.NIGHT.withImage(new SkyImage(true, AssetRef.typed("sky"), 180, 200));
        Shot shot = Shot.wall(Paint.matte(0.5)).with("sky", panorama).with(sky).sized(16, 16);
        double steradians = Math.pow(Math.PI / 32, 2);

        Traced traced = Traced.of(shot, 8);

        Rgb expected = Rgb.linear(0.5 / Math.PI * 200 * steradians);
        traced.mean(0, 0, 16).assertNear(expected, 4);
        traced.at(5, 9).assertNear(expected, 16);
        Traced.of(shot.with(sky.withImage(sky.image().withRotation(0))), 1)
                .mean(0, 0, 16)
                .assertNear(Rgb.BLACK);
    }

    @Test
    void fogAndExposureActAsInTheRaster() {
        Fog fog =
                Fog.OFF.withEnabled(true).withColor(new LinearColor(0, 0, 0.3)).withDensity(Math.log(2));
        Shot shot = Shot.wall(Traced.glowing(0.2, 0, 0))
                .with(Shot.NIGHT.withFog(fog).withExposure(true, 1))
                .sized(33, 33);

        Traced.of(shot, 1).at(16, 16).assertNear(Rgb.linear(0.2, 0, 0.3));
    }

    @Test
    void whatIsTooBrightBlooms() {
        Shot shot = Shot.of(Traced.upright("lamp", 0, 0, 0, 0.25)).with("lamp", Traced.glowing(20, 20, 20));

        Traced.of(shot, 1).at(32, 24).assertNear(Rgb.BLACK);
        assertThat(Traced.of(shot.with(Shot.NIGHT.withBloom(Bloom.OFF.withEnabled(true))), 1)
                        .at(32, 24)
                        .red())
                .isGreaterThan(40);
    }

    /** A lone sample sees the sky or the black wall, so unfiltered each pixel would be black or twice the mean. */
    /** Only some rays meet a blended surface, so its highlight is as noisy as it is bright. */
    @Test
    void theFilterDoesNotScatterAHighlightOverItsSurroundings() {
        Paint glass = Paint.color(0.2, 0.2, 0.2)
                .with(Standard.BASE_COLOR, 0.2, 0.2, 0.2, 0.5)
                .with(Standard.ROUGHNESS, 0.1)
                .with(Standard.REFLECTANCE, 1)
                .blended();
        Shot shot = Shot.wall(glass).with(Shot.sun(3, 0, 0, false));

        Traced traced = Traced.of(shot, 24);

        Frame raster = shot.take();
        for (int x = 38; x < 48; x++) {
            traced.at(x, 32).assertNear(Rgb.at(raster, x, 32), 12);
        }
    }

    @Test
    void earlyNoiseIsSmoothedAndColoursKeepTheirEdges() {
        Actor floor = Shot.primitive(Shape.PLANE, "floor", new Transform(Vec3.ZERO, Vec3.ZERO, Vec3.ONE.times(2)));
        Shot shot = Shot.of(floor, Shot.box("black", new Vec3(-200, 0, -3), new Vec3(200, 200, -2)))
                .with("floor", Paint.matte(1).map(Standard.BASE_COLOR, Paint.stripes(0xffff0000, 0xff00ff00)))
                .with("black", Paint.matte(0))
                .with(Shot.evenSky(0.6))
                .from(Vec3.Y, DOWN);

        Traced traced = Traced.of(shot, 1);

        for (int y = 8; y < 56; y += 4) {
            traced.at(31, y).assertNear(Rgb.linear(0.3, 0, 0), 35);
            traced.at(32, y).assertNear(Rgb.linear(0, 0.3, 0), 35);
        }
    }
}
