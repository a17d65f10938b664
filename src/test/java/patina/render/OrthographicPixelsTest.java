package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Light;
import patina.scene.Transform;

/** Pictures of 8 by 8 metres at 8 pixels a metre, which by default look down on the origin. */
class OrthographicPixelsTest {
    private static final Actor FLOOR = Shot.box("white", new Vec3(-20, -1, -20), new Vec3(20, 0, 20));

    private static Shot plan(ViewAxis axis, Vec3 centre, Actor... actors) {
        return Shot.of(actors)
                .with("white", Paint.color(1, 1, 1))
                .with("blue", Paint.color(0, 0, 1))
                .with(new View(axis.viewOf(centre, 8), 64, 64, ViewMode.LIT));
    }

    private static Overlays drafting(double grid, boolean edges) {
        return new Overlays(new Drafting(grid, edges), Set.of(), null, 1);
    }

    @ParameterizedTest
    @EnumSource(ViewAxis.class)
    void aBoxIsEquallyLargeAtAnyDepthOnAPlainBackdrop(ViewAxis axis) {
        for (double depth : new double[] {-3000, 0, 3000}) {
            Vec3 centre = Vec3.ZERO.with(axis.axis(), depth);
            Frame frame = plan(axis, Vec3.ZERO, Shot.box("blue", centre.minus(Vec3.ONE), centre.plus(Vec3.ONE)))
                    .in(ViewMode.BASE_COLOR)
                    .take();

            assertThat(List.of(Rgb.at(frame, 24, 24), Rgb.at(frame, 39, 39))).containsOnly(Rgb.BLUE);
            assertThat(List.of(Rgb.at(frame, 23, 32), Rgb.at(frame, 32, 40))).containsOnly(Rgb.BACKDROP);
        }
    }

    @Test
    void aLampLightsTheFloorAsItDoesInPerspectiveWhereverItIsInThePicture() {
        Actor lamp = Actor.create(
                "Lamp",
                Transform.at(new Vec3(3, 1, -2.5)),
                Light.of(Light.Kind.POINT).withIntensity(1).withRange(2));
        Shot plan = plan(ViewAxis.TOP, Vec3.ZERO, FLOOR, lamp);
        Rgb fromAbove = plan.from(new Vec3(3, 4, -2.5), new Vec3(-90, 0, 0)).colorAt(3.01, 0, -2.49);

        assertThat(fromAbove.red()).isGreaterThan(100);
        plan.colorAt(3.01, 0, -2.49).assertNear(fromAbove);
        assertThat(plan.colorAt(0, 0, 0).red()).isZero();
    }

    @Test
    void theSunCastsItsShadow() {
        // From +Z at 45 degrees, so the pillar's shadow reaches 2 m towards -Z.
        Shot plan = plan(
                ViewAxis.TOP,
                Vec3.ZERO,
                FLOOR,
                Shot.box("blue", new Vec3(-1, 0, 0), new Vec3(1, 2, 1)),
                Shot.sun(3, -45, 0, true));

        assertThat(plan.colorAt(0, 0, -1.5).red()).isZero();
        assertThat(plan.colorAt(0, 0, -2.5).red()).isGreaterThan(150);
    }

    @Test
    void everyEdgeOfABrushShowsThroughTheRoofAndFollowsAnEdit() {
        Actor crate = Shot.box("blue", new Vec3(-1, -3, -1), new Vec3(1, -2, 1));
        // Half a pixel off centre, so that a line fills one row of pixels.
        Shot plan =
                plan(ViewAxis.TOP, new Vec3(0.0625, 0, 0.0625), FLOOR, crate).with(drafting(0, true));
        Shot mirrored = plan.with(crate.withTransform(new Transform(Vec3.ZERO, Vec3.ZERO, new Vec3(-2, 1, 1))));

        for (int side : new int[] {-1, 1}) {
            assertThat(plan.colorAt(side, 0, 0).red()).isGreaterThan(200);
            assertThat(plan.colorAt(0, 0, side).red()).isGreaterThan(200);
            assertThat(mirrored.colorAt(2 * side, 0, 0).red()).isGreaterThan(200);
            assertThat(mirrored.colorAt(side, 0, 0).red()).isLessThan(40);
        }
        assertThat(plan.colorAt(0, 0, 0).red()).as("no diagonal").isLessThan(40);
    }

    @ParameterizedTest
    @EnumSource(ViewAxis.class)
    void theGridLiesInTheViewsPlaneAndFollowsItsSize(ViewAxis axis) {
        Vec3 centre = Vec3.ONE.times(96);
        Viewpoint view = axis.viewOf(centre, 8);
        Shot plan = plan(axis, centre).with(new View(view, 255, 255, ViewMode.BASE_COLOR));
        // About 32 pixels a metre. The row is a quarter of a metre off the line through the middle.
        Frame coarse = plan.with(drafting(2, false)).take();
        Frame fine = plan.with(drafting(0.5, false)).take();

        assertThat(Rgb.at(coarse, 127 + 64, 135).red()).isGreaterThan(Rgb.BACKDROP.red() + 10);
        assertThat(Rgb.at(coarse, 127 + 16, 135)).isEqualTo(Rgb.BACKDROP);
        assertThat(Rgb.at(fine, 127 + 16, 135).red()).isGreaterThan(Rgb.BACKDROP.red() + 10);
        assertThat(Rgb.at(fine, 127 + 8, 135)).isEqualTo(Rgb.BACKDROP);
    }
}
