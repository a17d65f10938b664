package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.Light;
import patina.scene.Playheads;
import patina.scene.SceneAssets;
import patina.scene.Transform;

class CameraMovesTest {
    private static final Viewpoint START = new Viewpoint(new Vec3(1, 2, 8), new Vec3(-15, 20, 0), 60);
    private static final Vec3 POINT = new Vec3(-1, 0.5, 1);

    private static Vec3 onScreen(Viewpoint from) {
        return from.project(POINT, 800, 600);
    }

    private static void assertNear(Vec3 actual, Vec3 expected) {
        assertThat(actual.minus(expected).length()).as("%s", actual).isLessThan(1e-9);
    }

    @Test
    void lookingTurnsOnTheSpotAndStopsShortOfStraightDown() {
        assertNear(CameraMoves.look(START, 110, -15).forward(), Vec3.X);
        assertThat(CameraMoves.look(START, 0, 500))
                .isEqualTo(new Viewpoint(START.position(), new Vec3(-89, 20, 0), 60));
    }

    @Test
    void orbitingKeepsThePivotInItsPlace() {
        Viewpoint orbited = CameraMoves.orbit(START, POINT, 70, 25);

        assertNear(onScreen(orbited), onScreen(START));
        assertThat(orbited.rotationDegrees()).isEqualTo(new Vec3(-40, -50, 0));
    }

    @ParameterizedTest
    @EnumSource(ViewAxis.class)
    void anOrthographicViewPansZoomsAboutAPointAndFramesWithoutLeavingItsPlane(ViewAxis axis) {
        Viewpoint plan = axis.viewOf(new Vec3(2, 3, 4), 12);
        Viewpoint zoomed = CameraMoves.dolly(plan, POINT, 2);
        Viewpoint framed = plan.framing(Aabb.around(POINT, 5), 4.0 / 3);

        assertNear(
                onScreen(CameraMoves.pan(plan, POINT, 30, -12, 600)),
                onScreen(plan).plus(new Vec3(30, -12, 0)));
        assertNear(onScreen(zoomed), onScreen(plan));
        assertThat(zoomed.orthoHeight()).isBetween(8.66, 8.68);
        assertNear(onScreen(framed), new Vec3(400, 300, onScreen(plan).z()));
        assertThat(framed.orthoHeight()).isBetween(10.9, 11.1);
    }

    @Test
    void panningTakesTheGrabbedPointAlong() {
        assertNear(
                onScreen(CameraMoves.pan(START, POINT, 30, -12, 600)),
                onScreen(START).plus(new Vec3(30, -12, 0)));
    }

    @Test
    void aDollyNearsThePointUnderThePointerAndCanPassIt() {
        assertNear(
                onScreen(CameraMoves.dolly(START, POINT, 1)),
                onScreen(START).with(2, 0.85 * onScreen(START).z()));
        assertThat(onScreen(CameraMoves.dolly(START, POINT, -1)).z())
                .isGreaterThan(onScreen(START).z());
        assertThat(CameraMoves.dolly(START.movedTo(Vec3.Z.times(0.01)), Vec3.ZERO, 1)
                        .position()
                        .z())
                .isNegative();
    }

    @Test
    void flyingUpIsStraightUpWhateverThePitch() {
        assertNear(CameraMoves.fly(START, new Vec3(0, 2, -1)).position(), new Vec3(1, 4, 8).plus(START.forward()));
    }

    @Test
    void framingCentresAnActorWithoutBoundsAndIgnoresAnEmptySelection(@TempDir Path folder) throws Exception {
        SceneAssets assets = new TestProject(folder).open().catalog();
        Actor light = Actor.create("Lamp", Transform.at(POINT), Light.of(Light.Kind.POINT));

        Viewpoint framed = CameraMoves.frame(START, List.of(light), assets, Playheads.START, 1);

        assertNear(onScreen(framed).with(2, 0), new Vec3(400, 300, 0));
        assertThat(onScreen(framed).z()).isBetween(1.0, 4.0);
        assertThat(CameraMoves.frame(START, List.of(), assets, Playheads.START, 1))
                .isEqualTo(START);
    }
}
