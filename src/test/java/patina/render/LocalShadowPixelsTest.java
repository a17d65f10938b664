package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import patina.finding.Finding;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.Light;
import patina.scene.Transform;

@Timeout(120)
class LocalShadowPixelsTest {
    private static final Light POINT =
            Light.of(Light.Kind.POINT).withIntensity(3).withRange(1000).withShadows(true);
    private static final Light SPOT = Light.of(Light.Kind.SPOT)
            .withIntensity(3)
            .withRange(1000)
            .withCone(50, 55)
            .withShadows(true);
    private static final Vec3 LAMP = new Vec3(0, 0, 1.4);

    /** Behind the eye, a fifth of the way from the lamp. Its shadow on the wall spans x from 0.3 to 0.8 and y from 0.15 to 0.65. */
    private final Actor card = Shot.primitive(
            Shape.PLANE, "card", new Transform(new Vec3(0.11, 0.08, 1.12), new Vec3(90, 0, 0), Vec3.ONE.times(0.1)));

    private static Actor lamp(Light light, Vec3 position) {
        return Actor.create("Lamp", Transform.at(position), light);
    }

    private Shot lit(Light light) {
        return Shot.wall(Paint.matte(0.8))
                .with("card", Paint.matte(0.8))
                .with(card)
                .with(lamp(light, LAMP));
    }

    private static Rgb unshadowed(double x, double y) {
        return Rgb.linear(0.8 / Math.PI * 3 * LAMP.z() / Math.pow(new Vec3(x, y, LAMP.z()).length(), 3));
    }

    @Test
    void aCardThrowsItsEnlargedShadowUnderAPointAndASpotLight() {
        for (Light light : List.of(POINT, SPOT, SPOT.withCone(70, 80))) {
            Shot shot = lit(light);
            shot.colorAt(0.35, 0.2, 0).assertNear(Rgb.BLACK);
            shot.colorAt(0.75, 0.6, 0).assertNear(Rgb.BLACK);
            for (Vec3 beside : List.of(
                    new Vec3(0.25, 0.4, 0), new Vec3(0.85, 0.4, 0), new Vec3(0.5, 0.1, 0), new Vec3(0.5, 0.7, 0))) {
                shot.colorAt(beside.x(), beside.y(), 0).assertNear(unshadowed(beside.x(), beside.y()), 3);
            }
        }
    }

    @Test
    void theLevelsSwitchAndTheLightsOwnEachTurnTheShadowOff() {
        lit(POINT).with(Shot.NIGHT.withLocalShadows(false)).colorAt(0.5, 0.4, 0).assertNear(unshadowed(0.5, 0.4), 3);
        lit(POINT.withShadows(false))
                .with(lamp(POINT.withIntensity(0), Vec3.Z))
                .colorAt(0.5, 0.4, 0)
                .assertNear(unshadowed(0.5, 0.4), 3);
    }

    @Test
    void aGrazingPointLightShadowsNoPartOfAPlainWallAndCastsToEverySide() {
        Shot wall = Shot.wall(Paint.matte(0.8));
        Vec3 low = new Vec3(0, 0, 0.2);
        Frame plain = wall.with(lamp(POINT.withShadows(false), low)).take();
        Frame shadowed = wall.with(lamp(POINT, low)).take();
        for (int i = 0; i < Shot.SIDE * Shot.SIDE; i++) {
            Rgb.at(shadowed, i % Shot.SIDE, i / Shot.SIDE).assertNear(Rgb.at(plain, i % Shot.SIDE, i / Shot.SIDE));
        }
        for (Vec3 side : List.of(Vec3.X, Vec3.Y, Vec3.X.times(-1), Vec3.Y.times(-1))) {
            Shot shot = wall.with(lamp(POINT, low))
                    .with(Shot.primitive(
                            Shape.CUBE,
                            "wall",
                            new Transform(side.times(0.3).with(2, 0.1), Vec3.ZERO, Vec3.ONE.times(0.2))));
            shot.colorAt(0.8 * side.x(), 0.8 * side.y(), 0).assertNear(Rgb.BLACK);
            assertThat(shot.colorAt(-0.8 * side.x(), -0.8 * side.y(), 0).red()).isGreaterThan(100);
        }
    }

    @Test
    void theWallsOfACornerDoNotShadowEachOtherAlongTheirCrease() {
        Shot corner = Shot.of(
                        Shot.box("wall", new Vec3(-9, -9, -1), new Vec3(9, 9, 0)),
                        Shot.box("wall", new Vec3(-9, -1, 0), new Vec3(9, 0, 9)))
                .with("wall", Paint.matte(0.8))
                .from(new Vec3(0, 0.3, 0.3), new Vec3(-45, 0, 0));
        for (Vec3 place : List.of(new Vec3(0.7, 2, 2.2), new Vec3(2, 1.3, 3), new Vec3(-1, 3, 1))) {
            Light light = POINT.withIntensity(12);
            Frame plain = corner.with(lamp(light.withShadows(false), place)).take();
            Frame shadowed = corner.with(lamp(light, place)).take();
            int darkened = IntStream.range(0, Shot.SIDE * Shot.SIDE)
                    .map(i -> (plain.argb()[i] & 0xff) - (shadowed.argb()[i] & 0xff))
                    .max()
                    .orElseThrow();
            assertThat(darkened).as("levels of 255, under a light at %s", place).isLessThanOrEqualTo(2);
        }
    }

    @Test
    void lightPassesThroughTheHolesOfACutout() {
        Shot shot = lit(SPOT)
                .with(
                        "card",
                        Paint.matte(0.8)
                                .map(Standard.BASE_COLOR, Paint.stripes(0x00ffffff, 0x00ffffff, 0xffffffff, 0xffffffff))
                                .cutout(0.5));
        shot.colorAt(0.42, 0.4, 0).assertNear(unshadowed(0.42, 0.4), 3);
        shot.colorAt(0.68, 0.4, 0).assertNear(Rgb.BLACK);
    }

    private static long mapsDrawnFor(Shot shot) {
        long before = SharedRenderer.get().stats().shadowMapsDrawn();
        shot.take();
        return SharedRenderer.get().stats().shadowMapsDrawn() - before;
    }

    @Test
    void aMapIsDrawnAgainOnlyWhenWhatItShowsHasChanged() {
        Shot shot = lit(POINT.withRange(5));
        assertThat(mapsDrawnFor(shot)).isEqualTo(6);

        assertThat(mapsDrawnFor(shot.from(new Vec3(0.2, 0, 2), Vec3.ZERO))).isZero();
        assertThat(mapsDrawnFor(shot.with(Shot.box("wall", Vec3.ONE.times(20), Vec3.ONE.times(21)))))
                .isZero();
        Shot moved = shot.with(card.withTransform(
                new Transform(new Vec3(-0.11, 0.08, 1.12), new Vec3(90, 0, 0), Vec3.ONE.times(0.1))));
        assertThat(mapsDrawnFor(moved)).isEqualTo(1);
        moved.colorAt(0.5, 0.4, 0).assertNear(unshadowed(0.5, 0.4), 3);
        moved.colorAt(-0.5, 0.4, 0).assertNear(Rgb.BLACK);
    }

    @Test
    void pastTheBudgetTheFarthestLightShinesWithoutAShadow() {
        Shot crowded = lit(POINT);
        for (int i = 1; i < 8; i++) {
            crowded = crowded.with(lamp(POINT.withIntensity(0), new Vec3(0.01 * i, 0, 1)));
        }
        List<Finding> findings = new CopyOnWriteArrayList<>();
        Consumer<Finding> listener = findings::add;
        SharedRenderer.get().onFindings(listener);
        crowded.colorAt(0.5, 0.4, 0).assertNear(Rgb.BLACK);
        crowded.with(lamp(SPOT.withIntensity(0), Vec3.Z)).colorAt(0.5, 0.4, 0).assertNear(unshadowed(0.5, 0.4), 3);
        SharedRenderer.get().removeListener(listener);
        assertThat(findings).anyMatch(finding -> finding.message().contains("more than 48 shadow maps"));
    }
}
