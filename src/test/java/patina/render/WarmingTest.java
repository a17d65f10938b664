package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.finding.Code;
import patina.finding.Finding;
import patina.material.CompiledShader;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.render.context.GlContext;
import patina.render.context.Unavailable;
import patina.render.gl.Program;
import patina.render.gl.Recipe;
import patina.render.variant.Pass;
import patina.render.variant.Variant;
import patina.surface.Evaluator;

@Timeout(120)
class WarmingTest {
    private static final Shot SUNLIT = Shot.wall(Paint.color(0.6, 0.3, 0.1)).with(Shot.sun(2, -20, 10, false));

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aViewDrawsAStandInAndSaysSoUntilItsVariantIsReady(boolean onAThread) throws InterruptedException {
        List<ShaderProgress> told = new CopyOnWriteArrayList<>();
        try (RenderService service = RenderService.start();
                Viewer viewer = new Viewer(service)) {
            service.warming().onProgress(told::add);
            service.warming().start(onAThread ? GlContext::open : null);
            service.submit(gpu -> true).join();
            viewer.view.show(SUNLIT.request());

            Viewer.Shown first = viewer.frames.take();
            Viewer.Shown last = viewer.finished();

            assertThat(first.finished()).isFalse();
            assertThat(first.frame().argb()).isNotEqualTo(last.frame().argb());
            int centre = first.frame().pixel(32, 32);
            assertThat(centre >> 16 & 0xff).as("the stand-in keeps the hue").isGreaterThan(40 + (centre & 0xff));
            assertThat(last.frame().argb()).isEqualTo(SUNLIT.take().argb());
            assertThat(told)
                    .flatMap(ShaderProgress::standIns)
                    .contains(new ShaderProgress.StandIn("standard:Lit,World", "standard:Lit,Sketch,World", null));
            service.submit(gpu -> true).join();
            service.submit(gpu -> true).join();
            assertThat(service.warming().progress()).isEqualTo(ShaderProgress.NONE);
        }
    }

    @Test
    void aPictureWaitsForItsOwnVariantEvenWithoutASecondContext() {
        try (RenderService service = RenderService.start()) {
            service.warming().start(() -> {
                throw Unavailable.because("there is only one");
            });

            assertThat(service.render(SUNLIT.request()).join().argb())
                    .isEqualTo(SUNLIT.take().argb());
        }
    }

    @Test
    void whatWasPlannedNeedsNoStandIn() throws InterruptedException {
        VariantList list = new VariantList();
        list.add("", Survey.of(SUNLIT.request()), ViewMode.LIT, true, VariantUse.DRAFT);
        list.add("", Survey.of(SUNLIT.request()), ViewMode.LIT, false, VariantUse.LEVEL);
        BlockingQueue<ShaderProgress> told = new LinkedBlockingQueue<>();
        try (RenderService service = RenderService.start();
                Viewer viewer = new Viewer(service)) {
            service.warming().onProgress(told::add);
            service.warming().start();
            service.warming().plan(list, true);
            assertThat(told.take().total())
                    .isGreaterThanOrEqualTo(list.entries().size());
            int left = 1;
            while (left > 0) {
                left = told.take().total();
            }

            viewer.view.show(SUNLIT.request());

            assertThat(viewer.frames.take().finished()).isTrue();
        }
    }

    @Test
    void aRefusedVariantGivesWayToTheNearestThatDropsOptionalFeatures() {
        Shot bumpy = SUNLIT.with("wall", Paint.color(0.6, 0.3, 0.1).map(Standard.NORMAL, Paint.stripes(0xffe080c0)));
        Recipe refused = Variant.of(
                        new Pass("LIT", Set.of()),
                        Survey.of(bumpy.request()).surfaces().get(0).shading())
                .recipe();
        List<Finding> findings = new CopyOnWriteArrayList<>();
        try (RenderService service = RenderService.start()) {
            service.onFindings(findings::add);
            Frame smooth = service.render(SUNLIT.request()).join();
            service.submit(gpu -> {
                        gpu.programs().refuse(refused, "too many samplers");
                        return true;
                    })
                    .join();

            assertThat(service.render(bumpy.request()).join().argb()).isEqualTo(smooth.argb());

            assertThat(bumpy.take().argb()).isNotEqualTo(smooth.argb());
            assertThat(findings).singleElement().satisfies(finding -> {
                assertThat(finding.code()).isEqualTo(Code.DRIVER_REFUSED);
                assertThat(finding.message()).contains("standard:Lit,World,Tan,Nor", "too many samplers");
            });
            assertThat(service.warming().progress().refusals()).containsOnlyKeys("standard:Lit,World,Tan,Nor");
        }
    }

    @Test
    void aSavedEvaluatorIsCompiledWhileItIsStillOnTrialAndARefusedOneLeavesNoTrace() {
        Assumptions.assumeTrue(
                SharedRenderer.get().submit(gpu -> Program.hasBinaries()).join());
        try (RenderService service = RenderService.start()) {
            service.warming().start();
            service.submit(gpu -> {
                        try (Renderer renderer = new Renderer(gpu, false)) {
                            Function<CompiledShader, Integer> jobsBegunBy = shader -> {
                                FrameRequest request = Shot.wall(new Paint(new ResolvedMaterial(
                                                new ShaderSchema("test.wgsl", List.of(), List.of()),
                                                shader,
                                                RenderState.DEFAULT,
                                                Map.of(),
                                                Map.of(),
                                                false)))
                                        .request();
                                assertThatCode(() -> renderer.prepare(request)).doesNotThrowAnyException();
                                int begun = gpu.warmer().progress(List.of()).total();
                                while (renderer.wants().ofView(request)
                                                + gpu.warmer()
                                                        .progress(List.of())
                                                        .total()
                                        > 0) {
                                    LockSupport.parkNanos(1_000_000);
                                    gpu.warmer().collect();
                                }
                                return begun;
                            };

                            assertThat(jobsBegunBy.apply(EvaluatorPixelsTest.compile("s.metallic = 0.25;")))
                                    .isZero();
                            assertThat(jobsBegunBy.apply(EvaluatorPixelsTest.compile("s.metallic = 0.75;")))
                                    .isOne();
                            assertThat(jobsBegunBy.apply(new CompiledShader(
                                            "test.ron", "test.wgsl", new Evaluator("no GLSL", false, false))))
                                    .isOne();
                            assertThat(gpu.programs().refusals()).isEmpty();
                        }
                        return true;
                    })
                    .join();
        }
    }

    @Test
    void cachedProgramsAreNotCompiledAgainAndDamagedOnesAre(@TempDir Path root) throws IOException {
        Assumptions.assumeTrue(
                SharedRenderer.get().submit(gpu -> Program.hasBinaries()).join());
        long cold = compiledToDraw(root);
        assertThat(cold).isPositive();
        assertThat(compiledToDraw(root)).isZero();
        assertThat(root.resolve(".patina/.gitignore")).hasContent("*");

        List<Path> files;
        try (Stream<Path> listed = Files.list(root.resolve(".patina/cache/programs"))) {
            files = listed.toList();
        }
        assertThat(files).hasSizeGreaterThanOrEqualTo(3);
        byte[] flipped = Files.readAllBytes(files.get(0));
        Files.write(files.get(1), flipped);
        flipped[flipped.length / 2] ^= 1;
        Files.write(files.get(0), flipped);
        Files.write(files.get(2), new byte[3]);

        assertThat(compiledToDraw(root)).isEqualTo(3);
    }

    private static long compiledToDraw(Path root) {
        try (RenderService service = RenderService.start()) {
            service.warming().enter(root);
            service.submit(gpu -> true).join();
            assertThat(service.render(SUNLIT.request()).join().argb())
                    .isEqualTo(SUNLIT.take().argb());
            return service.warming().cache.compiled();
        }
    }
}
