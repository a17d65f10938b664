package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** Pins the causes of speed by counting. */
class WorkDoneTest {
    private static RenderStats stats() {
        return SharedRenderer.get().stats();
    }

    private static List<Long> uploads() {
        return List.of(stats().geometryBytesUploaded(), stats().meshUploads(), stats().skinUploads());
    }

    private static long drawCallsOf(Shot shot) {
        long before = stats().drawCalls();
        shot.take();
        return stats().drawCalls() - before;
    }

    /** 4,000 brushes and as many primitives in 50 materials, over 80 by 50 m. */
    private static Shot field() {
        Shot shot = Shot.of().in(ViewMode.BASE_COLOR).from(new Vec3(40, 60, 25), new Vec3(-90, 0, 0));
        for (int i = 0; i < 4000; i++) {
            Vec3 corner = new Vec3(i % 80, 0, Math.floorDiv(i, 80));
            shot = shot.with(Shot.box("m" + i % 50, corner, corner.plus(Vec3.ONE.times(0.5))))
                    .with(Shot.primitive(Shape.CUBE, "m" + i % 50, Transform.at(corner.with(1, 2))));
        }
        for (int i = 0; i < 50; i++) {
            shot = shot.with("m" + i, Paint.color(i / 50.0, 0, 0));
        }
        return shot;
    }

    @Test
    void thousandsOfActorsTakeAFewDrawCallsAndNoneWhenOutOfView() {
        Shot field = field();

        assertThat(drawCallsOf(field)).isBetween(2L, 24L);
        assertThat(drawCallsOf(field.from(new Vec3(40, 60, 25), new Vec3(90, 0, 0))))
                .isZero();
    }

    @Test
    void movingABrushUploadsItsChunkAndNotTheLevel() {
        Shot field = field();
        long start = stats().geometryBytesUploaded();
        field.take();
        long loaded = stats().geometryBytesUploaded();

        field.with(field.scene().actors().get(0).withTransform(Transform.at(Vec3.Y)))
                .take();

        assertThat(stats().geometryBytesUploaded() - loaded).isPositive().isLessThan((loaded - start) / 8);
    }

    @Test
    void assigningAndEditingMaterialsUploadsNoGeometryOrJoints() {
        Actor skinned = Models.playing("model", "Rise");
        Actor brush = Shot.box("plain", new Vec3(-1, -1, -1), new Vec3(0, -0.5, 0));
        Actor cube = Shot.primitive(Shape.CUBE, "plain", Transform.at(new Vec3(0.5, -1, -0.5)));
        Shot shot = Shot.of(skinned, brush, cube)
                .with("model", Models.skinned())
                .with("plain", Paint.color(1, 1, 1))
                .with("new", Paint.color(0, 1, 0))
                .in(ViewMode.BASE_COLOR)
                .at(0.5);
        shot.take();
        List<Long> before = uploads();

        Scene assigned = shot.scene()
                .withLook(new SurfaceId(skinned.id(), 0, "left"), TestAssets.look("new"))
                .withLook(new SurfaceId(brush.id(), 0, "5"), TestAssets.look("new"))
                .withLook(new SurfaceId(cube.id(), 0, ""), TestAssets.look("new"));
        assertAssignedShow(shot.with(assigned), Rgb.GREEN);
        long batchBytes = stats().batchBytesUploaded();
        assertAssignedShow(shot.with(assigned).with("new", Paint.color(1, 0, 1)), Rgb.MAGENTA);
        assertThat(stats().batchBytesUploaded())
                .as("an edit of a value changes its row alone")
                .isEqualTo(batchBytes);
        assertAssignedShow(
                shot.with(assigned)
                        .with("new", Paint.color(1, 1, 1).map(Standard.BASE_COLOR, Paint.stripes(0xff000000))),
                Rgb.BLACK);
        assertThat(shot.colorAt(-0.5, 0.5, 0)).isEqualTo(Rgb.RED);

        assertThat(uploads()).isEqualTo(before);
    }

    private static void assertAssignedShow(Shot shot, Rgb color) {
        assertThat(List.of(shot.colorAt(-0.5, 0.5, 0), shot.colorAt(-0.5, -0.75, 0), shot.colorAt(0.5, -0.75, 0)))
                .containsOnly(color);
        assertThat(shot.colorAt(0.5, 0.25, 0)).as("the other slot").isEqualTo(Rgb.BLUE);
    }

    @Test
    void playingASkinUploadsItsJointsOnceAndNoMesh() {
        Shot shot = Shot.of(Models.playing("model", "Rise"))
                .with("model", Models.skinned())
                .in(ViewMode.BASE_COLOR);
        shot.take();
        List<Long> before = uploads();

        shot.at(0.3).take();

        assertThat(uploads()).containsExactly(before.get(0), before.get(1), before.get(2) + 1);
    }

    @Test
    void anImageIsUploadedOnceForEveryViewAndReturn() {
        Paint paint = Paint.color(1, 1, 1).map(Standard.BASE_COLOR, Paint.stripes(0xff123456, 0xff654321));
        long before = stats().textureUploads();

        Shot.wall(paint).in(ViewMode.BASE_COLOR).take();
        Shot.of().take();
        SharedRenderer.get()
                .materialPicture(paint.material(), 8, 8, ViewMode.BASE_COLOR)
                .join();

        assertThat(stats().textureUploads()).isEqualTo(before + 1);
    }

    @Test
    void whatLeavesTheSceneIsFreed() {
        Shot empty = Shot.of().in(ViewMode.BASE_COLOR);
        empty.take();
        long before = stats().liveObjects();

        Shot full = empty.with(Models.playing("skin", "Rise"))
                .with(Models.playing("morph", "Slide"))
                .with(Shot.box("none", Vec3.ZERO, Vec3.ONE))
                .with("skin", Models.skinned())
                .with("morph", Models.morphing());
        for (int step = 0; step < 5; step++) {
            full.at(step / 5.0).take();
        }
        assertThat(stats().liveObjects()).isGreaterThan(before);
        empty.take();

        assertThat(stats().liveObjects()).isEqualTo(before);
    }

    @Test
    void afterAnyEditsThePictureIsThatOfAFreshStart() {
        Random random = new Random(11);
        Shot shot = Shot.of()
                .with("model", Models.skinned())
                .in(ViewMode.BASE_COLOR)
                .from(new Vec3(16, 0, 7), Vec3.ZERO);
        for (int round = 0; round < 12; round++) {
            for (int edit = 0; edit < 8; edit++) {
                shot = edited(shot, random);
                shot.take();
            }
            Frame followed = shot.take();
            Shot.of().take();

            assertThat(followed.argb()).isEqualTo(shot.take().argb());
        }
    }

    /** The actors straddle the border of two chunks, at x = 16. */
    private static Shot edited(Shot shot, Random random) {
        ActorId id = new ActorId(random.nextInt(10));
        String material = "m" + random.nextInt(4);
        Transform place =
                Transform.at(new Vec3(random.nextDouble(12, 20), random.nextDouble(-4, 4), random.nextDouble()));
        Paint paint = Paint.color(random.nextDouble(), random.nextDouble(), 1);
        return switch (random.nextInt(8)) {
            case 0 -> shot.with(shot.scene().without(id));
            case 1 -> shot.with(material, paint);
            case 2 ->
                shot.with(
                        material, paint.map(Standard.BASE_COLOR, Paint.stripes(0xff000000 | random.nextInt(3) << 15)));
            case 3 -> shot.at(random.nextDouble());
            case 4 ->
                shot.with(new Actor(
                        id, "Skin", place, Models.playing("model", "Rise").components()));
            case 5 ->
                shot.with(new Actor(id, "Cube", place, List.of(new Primitive(Shape.CUBE, TestAssets.look(material)))));
            case 6 ->
                shot.with(new Actor(
                        id,
                        "Brush",
                        place,
                        List.of(Camera.DEFAULT, Brush.box(Aabb.around(Vec3.ZERO, 1), TestAssets.look(material)))));
            default ->
                shot.scene()
                        .actor(id)
                        .map(actor -> shot.with(actor.withTransform(place)))
                        .orElse(shot);
        };
    }
}
