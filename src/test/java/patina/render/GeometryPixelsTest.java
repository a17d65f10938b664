package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.SurfaceId;
import patina.scene.Transform;

class GeometryPixelsTest {
    private static final Paint RED = Paint.color(1, 0, 0);
    private static final Paint BLUE = Paint.color(0, 0, 1);

    private static Shot colors(Actor... actors) {
        return Shot.of(actors).with("red", RED).with("blue", BLUE).in(ViewMode.BASE_COLOR);
    }

    @Test
    void backFacesShowOnlyWhenDoubleSided() {
        Shot behind = Shot.wall(RED).in(ViewMode.BASE_COLOR).from(Vec3.Z.times(-1), new Vec3(0, 180, 0));

        assertThat(behind.colorAt(0, 0, 0)).isEqualTo(Rgb.BACKDROP);
        assertThat(behind.with("wall", RED.doubleSided()).colorAt(0, 0, 0)).isEqualTo(Rgb.RED);
    }

    @Test
    void aMirroredActorStillShowsItsOutside() {
        Transform mirrored = new Transform(Vec3.ZERO, Vec3.ZERO, new Vec3(1, 1, -1));
        Actor brush = Shot.box("red", Vec3.ONE.times(-0.5), Vec3.ONE.times(0.5));

        for (Actor actor : List.of(brush, Shot.primitive(Shape.CUBE, "red", Transform.IDENTITY))) {
            colors(actor.withTransform(mirrored))
                    .in(ViewMode.NORMAL)
                    .colorAt(0, 0, 0.5)
                    .assertNear(Rgb.normal(0, 0, 1));
        }
    }

    @Test
    void eachFaceOfABrushHasItsOwnMaterial() {
        Actor brush = Shot.box("red", Vec3.ONE.times(-0.5), Vec3.ONE.times(0.5));
        Shot shot = colors(brush).from(new Vec3(1.5, 0, 1.5), new Vec3(0, 45, 0));
        shot = shot.with(shot.scene().withLook(new SurfaceId(brush.id(), 0, "1"), TestAssets.look("blue")));

        assertThat(shot.colorAt(0.5, 0, 0)).isEqualTo(Rgb.BLUE);
        assertThat(shot.colorAt(0, 0, 0.5)).isEqualTo(Rgb.RED);
    }

    @Test
    void aSlantedEdgeIsAntiAliased() {
        Frame frame = colors(Shot.primitive(
                        Shape.CUBE, "red", new Transform(Vec3.Z.times(-0.5), new Vec3(0, 0, 10), Vec3.ONE)))
                .take();

        assertThat(Arrays.stream(frame.argb()).distinct())
                .as("inside, outside and three shares between")
                .hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void aMissingModelIsACheckeredUnitCubeUntilItLoads() {
        Shot shot = colors(Models.placed("model", Transform.at(Vec3.Z.times(-0.5))));

        assertThat(shot.colorAt(0.375, 0.125, 0)).isEqualTo(Rgb.MAGENTA);
        assertThat(shot.colorAt(0.6, 0, 0)).isEqualTo(Rgb.BACKDROP);
        assertThat(shot.with("model", Models.still(Models.square(0, 2, Map.of()), BLUE))
                        .colorAt(0.375, 0.125, 0))
                .isEqualTo(Rgb.BLUE);
    }

    @Test
    void jointsMoveVerticesByTheirWeights() {
        Shot rest = colors(Models.playing("model", "Rise")).with("model", Models.skinned());
        Shot risen = rest.at(0.7);

        assertThat(rest.colorAt(-0.5, 0, 0)).isEqualTo(Rgb.RED);
        assertThat(risen.colorAt(-0.5, 0.45, 0)).isEqualTo(Rgb.BACKDROP);
        assertThat(risen.colorAt(-0.5, 0.55, 0)).isEqualTo(Rgb.RED);
        assertThat(risen.colorAt(0.5, 0.1, 0)).isEqualTo(Rgb.BACKDROP);
        assertThat(risen.colorAt(0.5, 0.2, 0)).isEqualTo(Rgb.BLUE);
        assertThat(risen.from(new Vec3(-0.5, 0.7, 0.1), Vec3.ZERO).colorAt(-0.5, 0.7, 0))
                .as("with its rest pose out of view")
                .isEqualTo(Rgb.RED);
    }

    @Test
    void morphTargetsFollowThePlayhead() {
        Shot shot = colors(Models.playing("model", "Slide")).with("model", Models.morphing());

        assertThat(shot.colorAt(0, 0, 0)).isEqualTo(Rgb.RED);
        assertThat(shot.at(0.6).colorAt(0.35, 0, 0)).isEqualTo(Rgb.BACKDROP);
        assertThat(shot.at(0.6).colorAt(0.45, 0, 0)).isEqualTo(Rgb.RED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.005, 1, 3000})
    void depthTellsSurfacesApartAtEveryScale(double distance) {
        Vec3 size = Vec3.ONE.times(4 * distance);
        Actor front =
                Shot.primitive(Shape.PLANE, "red", new Transform(Vec3.Z.times(-distance), new Vec3(90, 0, 0), size));
        Actor back = Shot.box("blue", size.times(-1), size.with(2, -1.0001 * distance));

        assertThat(colors(front, back)
                        .from(Vec3.ZERO, new Vec3(5, 10, 0))
                        .take()
                        .argb())
                .containsOnly(0xffff0000);
    }

    @Test
    void aCentimetrePropShowsInFrontOfAMountainKilometresAway() {
        Vec3 far = new Vec3(2000, 0, 2000);
        Shot shot = colors(
                        Shot.primitive(Shape.CUBE, "red", new Transform(far, Vec3.ZERO, Vec3.ONE.times(0.01))),
                        Shot.box("blue", new Vec3(-9000, -9000, -3000), new Vec3(9000, 9000, -2000)))
                .from(far.plus(Vec3.Z.times(0.02)), Vec3.ZERO);
        Frame frame = shot.take();

        assertThat(List.of(Rgb.at(frame, 23, 32), Rgb.at(frame, 19, 32))).containsExactly(Rgb.RED, Rgb.BLUE);
    }
}
