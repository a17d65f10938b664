package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ImageSource;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.render.context.GlContext;
import patina.render.context.Unavailable;
import patina.scene.Transform;

@Timeout(120)
class RenderServiceTest {
    private static final Shot RED_WALL = Shot.wall(Paint.color(1, 0, 0)).in(ViewMode.BASE_COLOR);

    private final RenderService service = SharedRenderer.get();

    private static Finding failureOf(CompletableFuture<?> future) {
        return ((FindingException) catchThrowableOfType(CompletionException.class, future::join)
                        .getCause())
                .finding();
    }

    /** A service that does nothing until the gate opens, so that requests can pile up. */
    private static RenderService startBehind(CompletableFuture<Void> gate) {
        return RenderService.start(() -> {
            gate.join();
            return GlContext.open();
        });
    }

    @Test
    void theDriverIsNamed() {
        assertThat(service.driver().join()).containsPattern(", OpenGL [34]\\.\\d");
    }

    @Test
    void withoutOpenGlEverythingFailsWithTheReason() throws InterruptedException {
        try (RenderService broken = RenderService.start(() -> {
                    throw Unavailable.because("there is no driver");
                });
                Viewer viewer = new Viewer(broken)) {
            Finding reason = failureOf(broken.driver());

            assertThat(reason.code()).isEqualTo(Code.OPENGL_UNAVAILABLE);
            assertThat(reason.message()).contains("there is no driver");
            assertThat(failureOf(broken.render(RED_WALL.request()))).isEqualTo(reason);
            assertThat(failureOf(broken.materialPicture(ResolvedMaterial.DEFAULT, 8, 8, ViewMode.LIT)))
                    .isEqualTo(reason);
            assertThat(viewer.failures.take()).isEqualTo(reason);
        }
    }

    @ParameterizedTest
    @CsvSource({"0,10", "10,-1", "8193,10", "8000,8000"})
    void aSizePastTheLimitsIsRefusedAndTheNextPictureIsFine(int width, int height) {
        Finding refusal = failureOf(service.render(RED_WALL.sized(width, height).request()));

        assertThat(refusal.code()).isEqualTo(Code.LIMIT_EXCEEDED);
        assertThat(refusal.message()).contains(width + " x " + height);
        assertThat(RED_WALL.colorAt(0, 0, 0)).isEqualTo(Rgb.RED);
    }

    @Test
    void theLiveViewGoesFirstItsNewestRequestWinsAndCancelledPicturesAreSkipped() throws InterruptedException {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        try (RenderService gated = startBehind(gate);
                Viewer viewer = new Viewer(gated)) {
            gated.materialPicture(ResolvedMaterial.DEFAULT, 8, 8, ViewMode.BASE_COLOR)
                    .cancel(false);
            CompletableFuture<Integer> framesBeforeThumbnail = gated.materialPicture(
                            ResolvedMaterial.DEFAULT, 8, 8, ViewMode.BASE_COLOR)
                    .thenApply(frame -> viewer.frames.size());
            FrameRequest newest = RED_WALL.request();
            viewer.view.show(RED_WALL.sized(9, 9).request());
            viewer.view.show(newest);
            gate.complete(null);

            assertThat(framesBeforeThumbnail.join()).isEqualTo(1);
            assertThat(viewer.finished().request()).isSameAs(newest);
            assertThat(gated.stats().frames()).isEqualTo(2);
        }
        assertThat(RED_WALL.colorAt(0, 0, 0))
                .as("another service, after that one closed")
                .isEqualTo(Rgb.RED);
    }

    @Test
    void aViewLeadsOnlyTheOthersOfItsGroupAndTheyAllFinish() throws InterruptedException {
        Object group = new Object();
        try (Viewer leader = new Viewer(service, group);
                Viewer pane = new Viewer(service, group);
                Viewer stranger = new Viewer(service)) {
            leader.view.lead(true);
            assertThat(List.of(leader, pane, stranger))
                    .filteredOn(other -> leader.view.leads(other.view))
                    .containsExactly(pane);

            FrameRequest large = RED_WALL.sized(640, 480).request();
            for (int step = 0; step < 3; step++) {
                pane.view.show(large);
                leader.view.show(large);
                leader.frames.take();
            }
            assertThat(pane.finished().frame().pixel(320, 240)).isEqualTo(0xffff0000);
        }
    }

    @Test
    void aClosedServiceCancelsWhatIsAskedOfIt() {
        RenderService closed = RenderService.start();
        closed.close();

        assertThat(closed.render(RED_WALL.request())).isCancelled();
    }

    @Test
    void afterItsFirstFrameALiveViewDoesNotWaitForImagesAndDrawsNothingOnceFinished() throws InterruptedException {
        Shot shot = RED_WALL.with(
                "wall",
                Paint.color(1, 1, 1).map(Standard.BASE_COLOR, Paint.stripes(0xff00ff00, 0xff00ff00, 0xff00ff00)));
        try (Viewer viewer = new Viewer(service)) {
            viewer.view.show(RED_WALL.request());
            viewer.finished();
            viewer.view.show(shot.request());

            assertThat(viewer.frames.take().finished()).isFalse();
            assertThat(viewer.finished().frame().argb()).containsOnly(0xff00ff00);
            long frames = service.stats().frames();
            // A picture is drawn only when no live view has work left.
            RED_WALL.take();
            assertThat(service.stats().frames()).isEqualTo(frames + 1);
            assertThat(viewer.frames).isEmpty();
        }
    }

    @Test
    void theFirstFrameOfALiveViewHasItsImages() throws InterruptedException {
        Shot shot = RED_WALL.with(
                "wall",
                Paint.color(1, 1, 1)
                        .map(Standard.BASE_COLOR, Paint.stripes(0xff0000ff, 0xff0000ff, 0xff0000ff, 0xff0000ff)));
        try (Viewer viewer = new Viewer(service)) {
            viewer.view.show(shot.request());

            assertThat(viewer.frames.take().frame().argb()).containsOnly(0xff0000ff);
        }
    }

    @Test
    void aStreamOfRequestsEndsInTheFullPictureOfTheLast() throws InterruptedException {
        Shot shot = Shot.of(Shot.primitive(Shape.SPHERE, "grey", Transform.IDENTITY), Shot.sun(3, -30, 20, true))
                .with("grey", Paint.matte(0.5))
                .sized(900, 600);
        try (Viewer viewer = new Viewer(service)) {
            for (int step = 0; step < 3; step++) {
                viewer.view.show(shot.from(new Vec3(step, 0, 2), Vec3.ZERO).request());
                assertThat(viewer.frames.take().frame().width()).isLessThanOrEqualTo(900);
            }
            FrameRequest last = shot.request();
            viewer.view.show(last);
            Viewer.Shown shown = viewer.finished();
            while (!shown.request().equals(last)) {
                shown = viewer.finished();
            }

            assertThat(shown.frame().argb()).isEqualTo(shot.take().argb());
        }
    }

    @Test
    void closingALiveViewFreesWhatItHeld() throws InterruptedException {
        RED_WALL.take();
        long before = service.stats().liveObjects();
        try (Viewer viewer = new Viewer(service)) {
            viewer.view.show(RED_WALL.with(new Overlays(
                            Drafting.NONE,
                            Set.of(RED_WALL.scene().actors().get(0).id()),
                            null,
                            1))
                    .request());
            viewer.finished();
            assertThat(service.stats().liveObjects()).isGreaterThan(before);
        }
        // The thread may pick up the first picture just before it notices the close.
        RED_WALL.take();
        RED_WALL.take();

        assertThat(service.stats().liveObjects()).isEqualTo(before);
    }

    @Test
    void aBrokenImageIsMagentaAndReportedOnce() {
        List<Finding> findings = new CopyOnWriteArrayList<>();
        service.onFindings(findings::add);
        Paint torn = Paint.color(1, 1, 1)
                .map(Standard.BASE_COLOR, new ImageSource.Embedded("assets/torn.png", new byte[] {1, 2, 3}));

        assertThat(RED_WALL.with("wall", torn).colorAt(0, 0, 0)).isEqualTo(Rgb.MAGENTA);
        RED_WALL.take();
        RED_WALL.with("wall", torn).take();

        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(Code.INVALID_IMAGE);
            assertThat(finding.place().file()).isEqualTo("assets/torn.png");
        });
    }
}
