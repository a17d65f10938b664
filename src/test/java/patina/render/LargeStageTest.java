package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.material.Standard;
import patina.render.gl.Canvas;
import patina.render.gl.Ranges;
import patina.render.pass.Edges;
import patina.render.pass.Eye;
import patina.render.stage.Sight;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Light;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** What keeps a large level quick and small, pinned by counting. */
class LargeStageTest {
    private static long added(ToLongFunction<RenderStats> counter, Runnable work) {
        long before = counter.applyAsLong(SharedRenderer.get().stats());
        work.run();
        return counter.applyAsLong(SharedRenderer.get().stats()) - before;
    }

    /** 1,000 of a red shape on a grid of 40 by 25 m, from so far above that each is about a pixel. */
    private static Shot field(Shape shape) {
        Shot shot = Shot.of().in(ViewMode.BASE_COLOR).from(new Vec3(20, 50, 12), new Vec3(-90, 0, 0));
        for (int i = 0; i < 1000; i++) {
            shot = shot.with(Shot.primitive(shape, "red", Transform.at(new Vec3(i % 40, 0, Math.floorDiv(i, 40)))));
        }
        return shot.with("red", Paint.color(1, 0, 0));
    }

    @Test
    void facesThatLookAwayAreNotDrawn() {
        // A cube has 12 triangles, and shows its top and at most two sides. A GPU takes a whole side of a chunk.
        assertThat(added(RenderStats::trianglesDrawn, field(Shape.CUBE)::take)).isBetween(2_000L, 9_000L);
    }

    @Test
    void farMeshesAreSimplifiedAndStillShow() {
        Shot spheres = field(Shape.SPHERE);
        long inFull = 1000L * Shape.SPHERE.mesh().triangleCount();

        assertThat(added(RenderStats::trianglesDrawn, spheres::take)).isBetween(4_000L, inFull / 8);
        Frame frame = spheres.take();
        // Discs cover π/4 of their squares, which over a backdrop of 41 makes a red of 209.
        assertThat(IntStream.range(0, 256)
                        .map(i -> frame.pixel(24 + i % 16, 24 + i / 16) >> 16 & 0xff)
                        .average()
                        .orElseThrow())
                .isBetween(170.0, 220.0);
    }

    @Test
    void aMoveUploadsOnePiece() {
        Shot cubes = field(Shape.CUBE);
        cubes.take();
        Shot moved = cubes.with(cubes.scene().actors().get(0).withTransform(Transform.at(Vec3.Y)));

        assertThat(added(RenderStats::geometryBytesUploaded, moved::take)).isEqualTo(24 * 36);
    }

    /** Each of the 1,000 cubes has one of 20 materials, and each of those an image of its own. */
    private static Shot motley() {
        Shot shot = field(Shape.CUBE);
        for (int i = 0; i < 20; i++) {
            shot = shot.with(
                    "paint" + i, Paint.color(1, 1, 1).map(Standard.BASE_COLOR, Paint.stripes(0xff004000 + 12 * i)));
        }
        Scene scene = shot.scene();
        for (int i = 0; i < 1000; i++) {
            scene = painted(scene, i, i % 20);
        }
        return shot.with(scene);
    }

    private static Scene painted(Scene scene, int actor, int paint) {
        return scene.withLook(new SurfaceId(scene.actors().get(actor).id(), 0, ""), TestAssets.look("paint" + paint));
    }

    @Test
    void aRepaintListsOnlyTheFacesOfItsTwoMaterials() {
        Shot shot = motley();
        shot.take();

        // The whole level has 50 cubes of each, with 36 indices. Then come the cube's own 24 handles.
        assertThat(added(RenderStats::batchBytesUploaded, shot.with(painted(shot.scene(), 41, 7))::take))
                .isBetween(1L, 4L * (2 * 50 * 36 + 24));
    }

    @Test
    void afterAnyEditsThePictureIsThatOfAFreshStart() {
        Random random = new Random(5);
        Shot shot = motley();
        int[] before = shot.take().argb();
        for (int step = 0; step < 120; step++) {
            Scene scene = shot.scene();
            int index = random.nextInt(200);
            Actor actor = scene.actors().get(index);
            shot = switch (random.nextInt(4)) {
                case 0 -> shot.with(scene.without(actor.id()));
                // No two faces in one plane, where the order of drawing would decide.
                case 1 ->
                    shot.with(actor.withTransform(
                            Transform.at(new Vec3(random.nextInt(40), 1, 3).plus(Vec3.ONE.times((step + 1) / 128.0)))));
                case 2 -> shot.with(painted(scene, index, random.nextInt(20)));
                default ->
                    shot.with(
                            "paint" + random.nextInt(20),
                            Paint.color(0, 0, 1).map(Standard.BASE_COLOR, Paint.stripes(0xff000080 + step)));
            };
            if (random.nextBoolean()) {
                shot.take();
            }
        }
        int[] edited = shot.take().argb();
        Shot.of().take();

        assertThat(edited).isEqualTo(shot.take().argb()).isNotEqualTo(before);
    }

    /** Draws it from far above, as a GPU would be given it. */
    private Runnable asForAGpu(Shot shot) {
        Sight far = new Sight(box -> true, new Vec3(0, 500, 0), Vec3.Y.times(-1), false, 1e-3, 0, false);
        return () -> SharedRenderer.get()
                .submit(gpu -> {
                    try (Stages.Lease lease = gpu.stages().lease(this, gpu);
                            Canvas canvas = new Canvas(4, 4, 0, gpu.counters())) {
                        lease.follow(shot.request());
                        canvas.bindScene();
                        gpu.painter().lookThrough(new Eye(shot.view().viewpoint(), 1, 1));
                        gpu.painter().cover(lease.stage.seen(far), true, false);
                    }
                    return true;
                })
                .join();
    }

    @Test
    void aMaterialThatManyFarChunksShareIsOneDrawCall() {
        Shot shot = motley();
        Scene spread = shot.scene();
        for (int i = 0; i < 1000; i++) {
            // Ten chunks in a row, each with five cubes of every material.
            spread = spread.with(spread.actors()
                    .get(i)
                    .withTransform(Transform.at(new Vec3(32 * Math.floorDiv(i, 100), 0, i % 100 / 10.0))));
        }

        assertThat(added(RenderStats::drawCalls, asForAGpu(shot.with(spread)))).isEqualTo(20);
    }

    @Test
    void aGpuIsGivenShortRunsWholeAndLongOnesBySide() {
        // In the fullest chunk four materials have 32 cubes each, which is enough to leave out the three sides that
        // look away.
        assertThat(added(RenderStats::trianglesDrawn, asForAGpu(motley()))).isEqualTo(12 * 1000 - 4 * 32 * 6);
    }

    @Test
    void aDraftOfAPlanKeepsTheEdgesOfItsLargestBrushes() {
        Scene scene = Scene.of(Shot.box("white", new Vec3(-12, 0, -12), new Vec3(12, 1, 12)));
        for (int i = 0; i < 800; i++) {
            Vec3 corner = new Vec3(i % 40 / 4.0 - 5, 0, Math.floorDiv(i, 40) / 2.0 - 5);
            scene = scene.with(Shot.box("white", corner, corner.plus(Vec3.ONE.times(0.1))));
        }
        FrameRequest request = Shot.of().with(scene).request();
        Eye eye = new Eye(ViewAxis.TOP.viewOf(Vec3.ZERO, 32), 1, Aabb.around(Vec3.ZERO, 16));
        IntFunction<int[]> lines = draftFaces -> SharedRenderer.get()
                .submit(gpu -> {
                    try (Stages.Lease lease = gpu.stages().lease(this, gpu);
                            Canvas canvas = new Canvas(64, 64, 0, gpu.counters())) {
                        lease.follow(request);
                        gpu.painter().beginFrame();
                        canvas.clear(new Canvas.Clearing(false, true, 0, 0));
                        gpu.painter().lookThrough(eye);
                        Edges.draw(gpu.painter(), lease.stage, eye.sight(64, draftFaces, false), 1);
                        int[] argb = new int[64 * 64];
                        canvas.readInto(argb);
                        return argb;
                    }
                })
                .join();

        // Four faces stand for twelve lines: the floor's, whose outline has 48 pixels a side.
        assertThat(IntStream.of(lines.apply(4)).filter(pixel -> pixel != 0)).hasSizeBetween(4 * 46, 4 * 50);
        assertThat(IntStream.of(lines.apply(0)).filter(pixel -> pixel != 0)).hasSizeGreaterThan(4 * 50 + 20);
    }

    @Test
    void aShadowMapThatHasScrolledIsThatOfAFreshStart() {
        Actor sun = Shot.sun(Math.PI, -50, 30, true);
        Shot shot = Shot.of(sun, Shot.box("white", new Vec3(-90, -1, -90), new Vec3(90, 0, 90)))
                .with("white", Paint.matte(0.5));
        for (int i = 0; i < 400; i++) {
            Vec3 at = new Vec3(i % 20 * 4 - 40, 1.5, Math.floorDiv(i, 20) * 4 - 40);
            shot = shot.with(Shot.primitive(Shape.CUBE, "white", Transform.at(at)));
        }
        Vec3 down = new Vec3(-90, 0, 0);
        Shot start = shot.from(new Vec3(-14, 12, 9), down);
        Shot end = shot.from(new Vec3(3, 12, -8), down);
        start.take();
        shot.from(new Vec3(-5, 12, 2), down).take();
        Frame scrolled = end.take();
        Shot.of(sun, Shot.box("white", Vec3.ZERO, Vec3.ONE)).take();

        assertThat(scrolled.argb()).isEqualTo(end.take().argb());
        assertThat(IntStream.of(scrolled.argb()).filter(pixel -> (pixel & 0xff) == 0))
                .hasSizeBetween(100, 1500);
    }

    @Test
    void viewsOfOneGroupUploadTheLevelOnce() throws InterruptedException {
        FrameRequest request = field(Shape.CUBE).request();
        long before = SharedRenderer.get().stats().geometryBytesUploaded();
        try (Viewer first = new Viewer(SharedRenderer.get(), this);
                Viewer second = new Viewer(SharedRenderer.get(), this)) {
            first.view.show(request);
            Frame shown = first.finished().frame();
            second.view.show(request);

            assertThat(second.finished().frame().argb()).isEqualTo(shown.argb());
        }
        assertThat(SharedRenderer.get().stats().geometryBytesUploaded() - before)
                .isEqualTo(1000 * 24 * 36);
    }

    @Test
    void aShadowThatIsMendedInPlaceIsThatOfAFreshStart() {
        Actor box = Shot.box("white", new Vec3(-1, 1, -1), new Vec3(0, 2, 0));
        Actor sun = new Actor(
                new ActorId(1),
                "Sun",
                new Transform(Vec3.ZERO, new Vec3(-60, 0, 0), Vec3.ONE),
                List.of(Light.of(Light.Kind.DIRECTIONAL)));
        Shot shot = Shot.of(
                        sun,
                        box,
                        Shot.box("white", new Vec3(-9, -1, -9), new Vec3(9, 0, 9)),
                        Shot.box("white", new Vec3(2, 0, 2), new Vec3(3, 4, 3)))
                .with("white", Paint.color(1, 1, 1))
                .from(new Vec3(0, 12, 0), new Vec3(-90, 0, 0));
        Frame before = shot.take();
        Shot moved = shot.with(
                box.withTransform(Transform.at(box.transform().translation().plus(Vec3.X.times(2)))));
        Frame mended = moved.take();
        Shot.of(sun, Shot.box("white", Vec3.ZERO, Vec3.ONE)).take();

        assertThat(mended.argb()).isEqualTo(moved.take().argb()).isNotEqualTo(before.argb());
    }

    @Test
    void imagesInUseKeepToTheBudgetAndComeBackWithRoom() {
        int[] blackAndWhite = new int[64];
        Arrays.setAll(blackAndWhite, i -> i % 2 == 0 ? 0xff000000 : 0xffffffff);
        Shot wall = Shot.wall(Paint.color(1, 1, 1).map(Standard.BASE_COLOR, Paint.stripes(blackAndWhite)))
                .in(ViewMode.BASE_COLOR);
        try (RenderService service = RenderService.start()) {
            Frame sharp = service.render(wall.request()).join();
            long budget = service.stats().imageBytes() / 2 - 1;
            long usual = service.submit(gpu -> gpu.textures().limitTo(budget)).join();
            Frame blurred = service.render(wall.request()).join();

            assertThat(service.stats().imageBytes()).isBetween(1L, budget);
            assertThat(blurred.pixel(32, 32) & 0xff)
                    .as("half the light, in sRGB")
                    .isBetween(186, 190);
            assertThat(blurred.argb()).isNotEqualTo(sharp.argb());

            service.submit(gpu -> gpu.textures().limitTo(usual)).join();
            assertThat(service.render(wall.request()).join().argb()).isEqualTo(sharp.argb());
        }
    }

    @Test
    void rangesNeverOverlapAndAllComeBack() {
        Random random = new Random(3);
        Ranges ranges = new Ranges();
        BitSet used = new BitSet();
        List<int[]> held = new ArrayList<>();
        for (int step = 0; step < 5000 || !held.isEmpty(); step++) {
            if (step < 5000 && held.size() < random.nextInt(100)) {
                int length = 1 + random.nextInt(20);
                int start = ranges.take(length);
                assertThat(used.get(start, start + length).isEmpty()).isTrue();
                used.set(start, start + length);
                held.add(new int[] {start, length});
            } else if (!held.isEmpty()) {
                int[] range = held.remove(random.nextInt(held.size()));
                ranges.giveBack(range[0], range[1]);
                used.clear(range[0], range[0] + range[1]);
            }
            assertThat(ranges.end()).isEqualTo(used.length()).isLessThan(2000);
        }
    }
}
