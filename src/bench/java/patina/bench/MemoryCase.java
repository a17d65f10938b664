package patina.bench;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import patina.project.Project;
import patina.render.FrameRequest;
import patina.render.RenderService;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** What the big level takes, and what is left behind by switching levels and by reloading files. */
final class MemoryCase implements Case {
    /** What the compilers and the allocator may come to hold meanwhile. */
    private static final long HEAP_NOISE = 4_000_000;

    private static final long NATIVE_NOISE = 32_000_000;

    private record Held(long heap, long outsideHeap, long objects) {
        static Held by(RenderService renderer) throws Exception {
            // Timers and shader jobs that are under way hold on to the levels that they were started for.
            do {
                Thread.sleep(2000);
            } while (renderer.warming().progress().total() > 0);
            return new Held(
                    Machine.liveHeapBytes(),
                    Machine.nativeBytes(),
                    renderer.stats().liveObjects());
        }
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Screen screen = new Screen(bench.renderer())) {
            List<Path> projects = List.of(
                    Projects.varied(bench.shared("projects"), 600), Projects.varied(bench.shared("projects"), 1200));
            leak(
                    bench,
                    bench.count(100, 10),
                    "level switches",
                    round -> screen.finished(small(Shown.open(projects.get(round % 2)))));
            try (Rewrites files = new Rewrites(projects.get(0))) {
                Project project = Project.open(projects.get(0));
                Scene scene = project.openLevel(Projects.LEVEL).scene();
                leak(bench, bench.count(1000, 100), "reloads of materials, images and evaluators", round -> {
                    if (round % bench.count(200, 50) == 0) {
                        files.evaluator(round);
                    } else if (round % 2 == 0) {
                        files.material(round);
                    } else {
                        files.texture(round);
                    }
                    screen.finished(small(new Shown(scene, project.refresh())));
                });
            }
            int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
            Project project = Project.open(Projects.varied(bench.shared("projects"), brushes));
            LevelFile level = project.openLevel(Projects.LEVEL);
            screen.finished(small(new Shown(level.scene(), project.catalog())));
            long heap = Machine.liveHeapBytes();
            Reference.reachabilityFence(level);
            bench.row(
                    "Memory: " + brushes + " brushes, read and drawn",
                    Machine.megabytes(heap) + " of heap, "
                            + Machine.megabytes(bench.renderer().stats().imageBytes()) + " of images",
                    "a 1.5 GB heap",
                    heap <= 1500L << 20);
        }
    }

    private static FrameRequest small(Shown shown) {
        return shown.in(new View(Scenes.viewFor(600), 160, 90, ViewMode.LIT));
    }

    static void leak(Bench bench, int rounds, String work, Timings.Work round) throws Exception {
        // An even number, so that both readings find the same level.
        int warmUps = 2 * Math.max(2, rounds / 10);
        for (int i = 0; i < warmUps; i++) {
            round.run(i);
        }
        Held before = Held.by(bench.renderer());
        for (int i = warmUps; i < warmUps + rounds; i++) {
            round.run(i);
        }
        Held after = Held.by(bench.renderer());
        long heap = after.heap() - before.heap();
        long outside = after.outsideHeap() - before.outsideHeap();
        long objects = after.objects() - before.objects();
        bench.row(
                "Left by " + rounds + " " + work,
                Machine.megabytes(heap) + " of heap, "
                        + (after.outsideHeap() == 0 ? "unknown" : Machine.megabytes(outside)) + " native, " + objects
                        + " GL objects",
                "under 4 MB of heap and 32 MB native, no GL object",
                heap < HEAP_NOISE && outside < NATIVE_NOISE && objects <= 0);
    }
}
