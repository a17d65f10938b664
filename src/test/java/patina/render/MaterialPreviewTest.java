package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import patina.finding.Finding;
import patina.geometry.Shape;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.model.Model;
import patina.render.context.GlContext;

@Timeout(120)
class MaterialPreviewTest {
    private static final int SIDE = 48;
    private static final ResolvedMaterial GOLD = Paint.color(1, 0.7, 0.2)
            .with(Standard.METALLIC, 1)
            .with(Standard.ROUGHNESS, 0.3)
            .material();

    private final RenderService service = SharedRenderer.get();

    private static Paint glowing() {
        return Paint.matte(0).with(Standard.EMISSIVE, 0, 0.5, 0, 1);
    }

    private Frame take(MaterialPreview preview, Paint paint) {
        return service.render(preview.request(paint.material(), SIDE, SIDE)).join();
    }

    private static List<Rgb> pixels(Frame frame) {
        return IntStream.range(0, SIDE * SIDE)
                .mapToObj(i -> Rgb.at(frame, i % SIDE, i / SIDE))
                .toList();
    }

    @Test
    void theDefaultIsTheThumbnailOnPlainGrey() throws InterruptedException {
        Frame thumbnail =
                service.materialPicture(GOLD, SIDE, SIDE, ViewMode.LIT).join();
        try (Viewer viewer = new Viewer(service)) {
            viewer.view.show(MaterialPreview.DEFAULT.request(GOLD, SIDE, SIDE));
            List<Rgb> preview = pixels(viewer.finished().frame());

            assertThat(Set.copyOf(preview)).hasSizeGreaterThan(100);
            for (int i = 0; i < SIDE * SIDE; i++) {
                Rgb own = Rgb.at(thumbnail, i % SIDE, i / SIDE);
                int grey = Rgb.BACKDROP.red() * (255 - (thumbnail.argb()[i] >>> 24)) / 255;
                preview.get(i).assertNear(new Rgb(own.red() + grey, own.green() + grey, own.blue() + grey));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyShapeStaysInsideThePicture(Shape shape) {
        Frame frame = take(new MaterialPreview(shape, null, 45, -35, 0), glowing());

        Rgb.at(frame, SIDE / 2, SIDE / 2).assertNear(Rgb.linear(0, 0.5, 0), 12);
        for (int i = 0; i < SIDE; i++) {
            assertThat(List.of(
                            Rgb.at(frame, i, 0),
                            Rgb.at(frame, i, SIDE - 1),
                            Rgb.at(frame, 0, i),
                            Rgb.at(frame, SIDE - 1, i)))
                    .containsOnly(Rgb.BACKDROP);
        }
    }

    @Test
    void aPlaneFacesTheCameraWithItsImageUpright() {
        Paint cornered = Paint.matte(0)
                .with(Standard.EMISSIVE, 0.5, 0.5, 0.5, 1)
                .map(Standard.EMISSIVE, Paint.image(2, 2, (x, y) -> x + y == 0 ? 0xffff0000 : 0xff0000ff));

        Frame frame = take(new MaterialPreview(Shape.PLANE, null, 0, 0, 0), cornered);

        Rgb.at(frame, 14, 14).assertNear(Rgb.linear(0.5, 0, 0), 12);
        Rgb.at(frame, 34, 14).assertNear(Rgb.linear(0, 0, 0.5), 12);
        Rgb.at(frame, 14, 34).assertNear(Rgb.linear(0, 0, 0.5), 12);
    }

    @Test
    void aModelShowsTheMaterialInEverySlot() {
        List<Rgb> pixels = pixels(take(new MaterialPreview(Shape.SPHERE, Models.skinned(), 0, 0, 0), glowing()));

        assertThat(pixels).allMatch(pixel -> Math.max(pixel.red(), pixel.blue()) <= Rgb.BACKDROP.red());
        assertThat(pixels).filteredOn(pixel -> pixel.green() > 180).hasSizeGreaterThan(100);
    }

    @Test
    void theLightsTurnAboutYTheSameWayAsTheCamera() {
        Frame start = take(MaterialPreview.DEFAULT, Paint.matte(0.5));
        Frame lightTurned = take(new MaterialPreview(Shape.SPHERE, null, 0, -12, 90), Paint.matte(0.5));
        Frame bothTurned = take(new MaterialPreview(Shape.SPHERE, null, 90, -12, 90), Paint.matte(0.5));

        assertThat(Rgb.at(start, 12, 16).red())
                .isGreaterThan(Rgb.at(start, 36, 16).red());
        assertThat(Rgb.at(lightTurned, 12, 16).red())
                .isLessThan(Rgb.at(lightTurned, 36, 16).red());
        Rgb.at(bothTurned, 12, 16).assertNear(Rgb.at(start, 12, 16));
    }

    @Test
    void equalCallsGiveEqualRequestsAndOrbitingUploadsNothing() {
        Model model = Models.skinned();
        Paint paint = Paint.matte(0.5).map(Standard.BASE_COLOR, Paint.stripes(0xff123456));
        MaterialPreview preview = new MaterialPreview(Shape.CUBE, model, 10, -20, 30);
        take(preview, paint);
        RenderStats before = service.stats();

        take(new MaterialPreview(Shape.CUBE, model, 40, 10, 80), paint);

        assertThat(preview.request(GOLD, 9, 7)).isEqualTo(preview.request(GOLD, 9, 7));
        assertThat(service.stats())
                .usingRecursiveComparison()
                .ignoringFields("frames", "drawCalls", "trianglesDrawn", "liveObjects")
                .isEqualTo(before);
    }

    @Test
    void aWaitingPreviewGoesBeforeTheViewportAndAtItsOwnSize() throws InterruptedException {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        try (RenderService gated = RenderService.start(() -> {
                    gate.join();
                    return GlContext.open();
                });
                Viewer viewport = new Viewer(gated)) {
            BlockingQueue<List<Integer>> seen = new LinkedBlockingQueue<>();
            LiveView preview = gated.openView(new LiveView.Listener() {
                @Override
                public void frame(Frame frame, FrameRequest request, boolean finished) {
                    seen.add(List.of(viewport.frames.size(), frame.width()));
                }

                @Override
                public void failed(Finding finding) {
                    seen.add(List.of());
                }
            });
            viewport.view.show(Shot.wall(Paint.color(1, 0, 0))
                    .in(ViewMode.BASE_COLOR)
                    .sized(1000, 700)
                    .request());
            preview.show(MaterialPreview.DEFAULT.request(GOLD, 480, 480));
            gate.complete(null);

            assertThat(seen.take()).containsExactly(0, 480);
            assertThat(viewport.finished().frame().width()).isEqualTo(1000);
        }
    }

    @Test
    void aViewportThatGivesWayToAPreviewIsStillFinished() throws InterruptedException {
        Shot large =
                Shot.wall(Paint.matte(0.5)).with(Shot.sun(2, -20, 0, false)).sized(1400, 900);
        try (Viewer viewport = new Viewer(service);
                Viewer preview = new Viewer(service)) {
            viewport.view.show(large.request());
            for (int yaw = 0; yaw < 10; yaw++) {
                preview.view.show(new MaterialPreview(Shape.CUBE, null, yaw, 0, 0).request(GOLD, SIDE, SIDE));
                preview.finished();
            }

            assertThat(viewport.finished().frame().argb())
                    .isEqualTo(large.take().argb());
        }
    }
}
