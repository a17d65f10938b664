package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** The sun shines down at 45 degrees towards -X, so a shadow lies as far to the left as its caster is high. */
class ShadowPixelsTest {
    private static final Rgb SUNLIT = Rgb.linear(0.5 * Math.sqrt(0.5));

    private static Shot floor(double reach, double pitch) {
        return Shot.of(
                        Shot.box("grey", new Vec3(-reach, -1, -reach), new Vec3(reach, 0, reach)),
                        Shot.sun(Math.PI, pitch, 90, true))
                .with("grey", Paint.matte(0.5))
                .from(new Vec3(-2, 1, 0), new Vec3(-90, 0, 0));
    }

    private static Actor roof(String material) {
        return Shot.primitive(Shape.PLANE, material, Transform.at(new Vec3(0, 2, 0)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {15, 2000})
    void aShadowIsSharpAndSoftEdgedInAHallAndInALargeLevel(double reach) {
        Shot shot = floor(reach, -45).with(roof("grey"));

        assertThat(shot.colorAt(-1.62, 0, 0)).isEqualTo(Rgb.BLACK);
        shot.colorAt(-1.38, 0, 0).assertNear(SUNLIT, 1);
        Frame close = shot.from(new Vec3(-1.5, 0.15, 0), new Vec3(-90, 0, 0)).take();
        assertThat(IntStream.range(0, Shot.SIDE)
                        .map(x -> Rgb.at(close, x, 32).red())
                        .distinct())
                .hasSizeGreaterThan(6);
    }

    @Test
    void aFarShadowIsThereToo() {
        Shot shot = floor(2000, -45)
                .with(Shot.primitive(
                        Shape.PLANE, "grey", new Transform(new Vec3(900, 400, 0), Vec3.ZERO, Vec3.ONE.times(200))))
                .from(new Vec3(0, 700, 0), new Vec3(-90, 0, 0));

        assertThat(shot.colorAt(500, 0, 0)).isEqualTo(Rgb.BLACK);
        shot.colorAt(300, 0, 0).assertNear(SUNLIT, 1);
    }

    @ParameterizedTest
    @CsvSource({"15,-90", "15,-50", "15,-8", "2000,-30"})
    void anOpenFloorDoesNotShadowItself(double reach, double pitch) {
        Frame frame = floor(reach, pitch)
                .from(new Vec3(0, reach / 10, 0), new Vec3(-75, 20, 0))
                .take();

        for (int i = 0; i < Shot.SIDE * Shot.SIDE; i++) {
            Rgb.at(frame, i % Shot.SIDE, i / Shot.SIDE)
                    .assertNear(Rgb.linear(0.5 * Math.sin(Math.toRadians(-pitch))), 1);
        }
    }

    @Test
    void aShadowStartsAtTheFootOfItsCaster() {
        Shot shot = floor(15, -45)
                .with(Shot.box("grey", new Vec3(0, 0, -1), new Vec3(0.02, 1, 1)))
                .from(new Vec3(-0.1, 0.1, 0), new Vec3(-90, 0, 0));

        assertThat(shot.colorAt(-0.005, 0, 0)).isEqualTo(Rgb.BLACK);
    }

    /** The floor runs on under the wall, so a pixel on the crease may show it and have its centre in the dark there. */
    @Test
    void aSunlitCreaseHasNoDarkDashes() {
        Shot corner = Shot.of(
                        Shot.box("grey", new Vec3(-9, -1, -9), new Vec3(9, 0, 9)),
                        Shot.box("grey", new Vec3(-9, 0, -1), new Vec3(9, 4, 0)))
                .with("grey", Paint.matte(0.5))
                .from(new Vec3(0, 2, 3), new Vec3(-30, 20, 0));
        Frame plain = corner.with(Shot.sun(Math.PI, -40, 0, false)).take();
        Frame shadowed = corner.with(Shot.sun(Math.PI, -40, 0, true)).take();

        for (int i = 0; i < Shot.SIDE * Shot.SIDE; i++) {
            Rgb.at(shadowed, i % Shot.SIDE, i / Shot.SIDE).assertNear(Rgb.at(plain, i % Shot.SIDE, i / Shot.SIDE), 3);
        }
    }

    @Test
    void cutoutLetsTheSunThroughItsHoles() {
        Paint holed = Paint.matte(0.5).map(Standard.BASE_COLOR, Paint.stripes(0x4dffffff, 0xffffffff));
        Shot shot = floor(15, -45).with(roof("roof"));

        shot.with("roof", holed.cutout(0.5)).colorAt(-2.25, 0, 0).assertNear(SUNLIT, 1);
        assertThat(shot.with("roof", holed.cutout(0.5)).colorAt(-1.75, 0, 0)).isEqualTo(Rgb.BLACK);
        assertThat(shot.with("roof", holed.cutout(0.2)).colorAt(-2.25, 0, 0)).isEqualTo(Rgb.BLACK);
    }

    @Test
    void aSunWithoutShadowsCastsNone() {
        Shot shot = floor(15, -45).with(roof("grey"));
        Actor sun = shot.scene().actors().get(1);

        shot.with(shot.scene().without(sun.id()))
                .with(Shot.sun(Math.PI, -45, 90, false))
                .colorAt(-2, 0, 0)
                .assertNear(SUNLIT, 1);
    }

    @Test
    void theMapIsDrawnAgainOnlyWhenAShadowCanDiffer() {
        Actor roof = roof("roof");
        Shot shot = floor(15, -45).with(roof).with("roof", Paint.matte(0.5));
        shot.take();
        long drawn = SharedRenderer.get().stats().shadowMapsDrawn();

        shot.from(new Vec3(5, 3, 5), Vec3.ZERO).take();
        SharedRenderer.get()
                .materialPicture(ResolvedMaterial.DEFAULT, 16, 16, ViewMode.LIT)
                .join();
        shot.with("roof", Paint.matte(0.1)).take();
        shot.with(shot.scene().withLook(new SurfaceId(roof.id(), 0, ""), TestAssets.look("grey")))
                .take();
        assertThat(SharedRenderer.get().stats().shadowMapsDrawn()).isEqualTo(drawn);

        shot.with(roof.withTransform(Transform.at(new Vec3(5, 2, 0))))
                .colorAt(-2, 0, 0)
                .assertNear(SUNLIT, 1);
        assertThat(SharedRenderer.get().stats().shadowMapsDrawn()).isEqualTo(drawn + 1);
    }
}
