package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.LinearColor;
import patina.material.Standard;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.Transform;

/** Exposure, fog, ambient occlusion and bloom. */
@Timeout(120)
class EffectPixelsTest {
    private static final Fog FOG = Fog.OFF
            .withEnabled(true)
            .withColor(new LinearColor(0.6, 0.1, 0.3))
            .withRange(0.5, 2)
            .withDensity(0.8);
    private static final AmbientOcclusion OCCLUSION = new AmbientOcclusion(true, 3, 1);
    private static final Bloom BLOOM = new Bloom(true, 1, 0.25, 0.6);

    private static Paint glowing(double radiance) {
        return Paint.matte(0).with(Standard.EMISSIVE, 1, 1, 1, 1).with(Standard.EMISSIVE_STRENGTH, radiance);
    }

    private static double light(Rgb pixel) {
        return LinearColor.decode(pixel.green() / 255.0);
    }

    private static Rgb fogged(double radiance, double visibility) {
        return Rgb.linear(
                radiance * visibility + 0.6 * (1 - visibility),
                radiance * visibility + 0.1 * (1 - visibility),
                radiance * visibility + 0.3 * (1 - visibility));
    }

    @Test
    void exposureCountsOnlyWhileItIsOn() {
        Shot wall = Shot.wall(Paint.matte(0.5));
        wall.with(Shot.evenSky(0.4).withExposure(true, 1.5))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(0.2 * Math.pow(2, 1.5)));
        wall.with(Shot.evenSky(0.4).withExposure(false, 1.5)).colorAt(0, 0, 0).assertNear(Rgb.linear(0.2));
    }

    @Test
    void eachKindOfFogFollowsItsFormulaOverTheDistanceFromTheEye() {
        Shot wall = Shot.wall(Paint.matte(0.5)).sized(128, 128);
        double depth = new Vec3(0.7, 0.5, 1).length() - 0.5;
        Environment sky = Shot.evenSky(0.8);
        wall.with(sky.withFog(FOG.withMode(Fog.Mode.LINEAR)))
                .colorAt(0.7, 0.5, 0)
                .assertNear(fogged(0.4, 1 - depth / 1.5));
        wall.with(sky.withFog(FOG.withMode(Fog.Mode.EXPONENTIAL)))
                .colorAt(0.7, 0.5, 0)
                .assertNear(fogged(0.4, Math.exp(-0.8 * depth)));
        wall.with(sky.withFog(FOG.withMode(Fog.Mode.SQUARED)))
                .colorAt(0.7, 0.5, 0)
                .assertNear(fogged(0.4, Math.exp(-Math.pow(0.8 * depth, 2))));
        wall.with(sky.withFog(FOG.withRange(1.5, 2))).colorAt(0.7, 0.5, 0).assertNear(Rgb.linear(0.4));
        wall.with(sky.withFog(FOG.withEnabled(false))).colorAt(0.7, 0.5, 0).assertNear(Rgb.linear(0.4));
    }

    @Test
    void fogCoversAnUnlitSurfaceAndTheSkyUpToItsHaze() {
        Shot.wall(Paint.matte(0.4).with(Standard.UNLIT, 1))
                .with(Shot.NIGHT.withFog(FOG))
                .colorAt(0, 0, 0)
                .assertNear(fogged(0.4, Math.exp(-0.4)));

        Shot sky = Shot.of().sized(129, 129);
        // Half way up the haze.
        double rise = Math.tan(Math.asin(0.3));
        sky.with(Shot.evenSky(0.4).withFog(FOG.withHaze(0.6)))
                .colorAt(0, rise, 0)
                .assertNear(fogged(0.4, 0.5), 4);
        sky.with(Shot.evenSky(0.4).withFog(FOG.withHaze(0)))
                .colorAt(0, -rise, 0)
                .assertNear(Rgb.linear(0.4));
    }

    private static Shot corner(Environment environment) {
        return Shot.of(
                        Shot.box("paint", new Vec3(-20, -1, -1), new Vec3(20, 0, 20)),
                        Shot.box("paint", new Vec3(-20, 0, -1), new Vec3(20, 20, 0)))
                .with("paint", Paint.matte(0.5))
                .with(environment)
                .from(new Vec3(0, 3, 3), new Vec3(-45, 0, 0))
                .sized(192, 192);
    }

    @Test
    void aWallHidesHalfOfTheSkyFromTheFloorAtItsFoot() {
        Environment sky = Shot.evenSky(1);
        double open = light(corner(sky.withOcclusion(OCCLUSION)).colorAt(0, 0, 0.15)) / 0.5;
        assertThat(open).isCloseTo(0.5, within(0.12));
        corner(sky.withOcclusion(OCCLUSION.withIntensity(2)))
                .colorAt(0, 0, 0.15)
                .assertNear(Rgb.linear(0.5 * open * open));
        corner(sky.withOcclusion(OCCLUSION.withEnabled(false)))
                .colorAt(0, 0, 0.15)
                .assertNear(Rgb.linear(0.5));
    }

    @Test
    void whatIsFartherThanTheRadiusHidesNothing() {
        Environment sky = Shot.evenSky(1);
        assertThat(light(corner(sky.withOcclusion(OCCLUSION)).colorAt(0, 0, 0.6)))
                .isLessThan(0.42);
        corner(sky.withOcclusion(OCCLUSION.withRadius(0.4))).colorAt(0, 0, 0.6).assertNear(Rgb.linear(0.5), 1);
    }

    @Test
    void anOrthographicViewHasOcclusionButNoFog() {
        View plan = new View(Viewpoint.orthographic(new Vec3(0, 3, 3), new Vec3(-45, 0, 0), 6), 192, 192, ViewMode.LIT);
        Shot shot =
                corner(Shot.evenSky(1).withOcclusion(OCCLUSION.withRadius(1.5))).with(plan);
        assertThat(light(shot.colorAt(0, 0, 0.15)) / 0.5).isBetween(0.45, 0.7);
        shot.colorAt(0, 0, 2).assertNear(Rgb.linear(0.5), 1);
        corner(Shot.evenSky(1).withFog(FOG)).with(plan).colorAt(0, 0, 2).assertNear(Rgb.linear(0.5));
    }

    @Test
    void occlusionLeavesTheLightOfLampsAndGlowAlone() {
        corner(Shot.NIGHT.withOcclusion(OCCLUSION))
                .with("paint", Paint.matte(0.5).with(Standard.EMISSIVE, 0.1, 0.1, 0.1, 1))
                .with(Shot.sun(2, -30, 0, false))
                .colorAt(0, 0, 0.15)
                .assertNear(Rgb.linear(0.1 + 0.5 / Math.PI * 2 * 0.5));
    }

    private static Shot lamp(double radiance, Environment environment) {
        // Four pixels a side.
        return Shot.of(Shot.primitive(
                        Shape.PLANE, "lamp", new Transform(Vec3.ZERO, new Vec3(90, 0, 0), Vec3.ONE.times(0.125))))
                .with("lamp", glowing(radiance))
                .with(environment);
    }

    private static double lightAroundTheLamp(Frame frame) {
        double sum = 0;
        for (int y = 0; y < Shot.SIDE; y++) {
            for (int x = 0; x < Shot.SIDE; x++) {
                sum += Math.max(Math.abs(x - 31.5), Math.abs(y - 31.5)) > 2 ? light(Rgb.at(frame, x, y)) : 0;
            }
        }
        return sum;
    }

    @Test
    void bloomAddsItsShareOfTheExposedLightAboveTheThreshold() {
        Environment night = Shot.NIGHT.withExposure(true, 1).withBloom(BLOOM.withThreshold(0.2));
        Shot wall = Shot.wall(glowing(0.3));
        wall.with(night).colorAt(0, 0, 0).assertNear(Rgb.linear(0.6 + 0.25 * (0.6 - 0.2)));
        wall.with(night.withBloom(BLOOM)).colorAt(0, 0, 0).assertNear(Rgb.linear(0.6));
        wall.with(night.withBloom(night.bloom().withEnabled(false)))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(0.6));
    }

    @Test
    void theGlowGrowsWithLightThatIsFarPastWhiteAndWidensWithTheSpread() {
        Environment wide = Shot.NIGHT.withBloom(BLOOM.withSpread(1));
        for (double radiance : List.of(6.0, 21.0)) {
            // Some of it lands on the lamp itself.
            assertThat(lightAroundTheLamp(lamp(radiance, wide).take()) / (16 * 0.25 * (radiance - 1)))
                    .isBetween(0.92, 1.01);
        }
        assertThat(light(lamp(21, wide).colorAt(0.35, 0, 0))).isGreaterThan(0.01);
        lamp(21, Shot.NIGHT.withBloom(BLOOM.withSpread(0))).colorAt(0.35, 0, 0).assertNear(Rgb.BLACK, 0);
        assertThat(lightAroundTheLamp(lamp(21, Shot.NIGHT).take())).isZero();
    }

    @Test
    void withNoGlowTheBloomsPathGivesThePlainPictureWithItsSmoothEdges() {
        Shot plain = lamp(50, Shot.evenSky(0.1)).from(new Vec3(0, 0, 0.2), new Vec3(0, 0, 20));
        Frame expected = plain.take();
        Frame developed =
                plain.with(Shot.evenSky(0.1).withBloom(BLOOM.withIntensity(0))).take();
        for (int i = 0; i < Shot.SIDE * Shot.SIDE; i++) {
            Rgb.at(developed, i % Shot.SIDE, i / Shot.SIDE).assertNear(Rgb.at(expected, i % Shot.SIDE, i / Shot.SIDE));
        }
    }

    @Test
    void anEffectThatIsOffMakesNoDrawCallAndADraftHasNoOcclusion() {
        Environment on = Shot.evenSky(1).withOcclusion(OCCLUSION).withBloom(BLOOM);
        Shot off = Shot.wall(Paint.matte(0.5))
                .with(on.withOcclusion(OCCLUSION.withEnabled(false)).withBloom(BLOOM.withEnabled(false)));
        long before = SharedRenderer.get().stats().drawCalls();
        off.take();

        assertThat(SharedRenderer.get().stats().drawCalls() - before)
                .as("depth, colour and sky")
                .isLessThanOrEqualTo(3);
        assertThat(Passes.shading(on, List.of(), ViewMode.LIT, true).effects()).isEmpty();
    }
}
