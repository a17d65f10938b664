package patina.bench;

import java.util.Locale;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.render.RenderService;
import patina.render.View;
import patina.render.ViewMode;

/** Frames of the big level at default quality, and the drafts that a live view gives while the camera moves. */
final class LevelCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        Shown shown = Shown.open(Projects.varied(bench.shared("projects"), brushes));
        RenderService renderer = bench.renderer();
        Pixels picture =
                Pixels.of(renderer.render(shown.from(Scenes.viewFor(brushes))).join());
        bench.picture("level", picture.toPng());
        picture.requireDetail();
        int rounds = bench.onGpu() ? bench.count(400, 60) : bench.count(8, 3);
        int warmUps = rounds / 4;
        long calls = renderer.stats().drawCalls();
        Timings frames = Timings.of(
                warmUps,
                rounds,
                round -> renderer.render(shown.from(flight(brushes, (double) round / rounds)))
                        .join()
                        .recycle());
        String work = String.format(Locale.ROOT, "%,d varied brushes", brushes);
        bench.gpuRow(
                "Frame: " + work,
                Timings.show(frames.percentile(99)) + " at p99, median " + Timings.show(frames.median()) + ", "
                        + (renderer.stats().drawCalls() - calls) / (warmUps + rounds) + " draw calls",
                "16 ms at p99",
                frames.percentile(99) <= 16);
        try (Screen screen = new Screen(renderer)) {
            Timings moving =
                    Timings.of(15, bench.count(60, 15), round -> screen.first(shown.in(inWindow(brushes, round))));
            bench.picture("level-moving", screen.first(shown.in(inWindow(brushes, 0))));
            bench.note(
                    "Moving through " + work + ", 1280 x 720, adaptive",
                    "median " + Timings.show(moving.median()) + ", " + Timings.show(moving.percentile(95)) + " at p95");
        }
    }

    private static View inWindow(int brushes, int round) {
        return new View(flight(brushes, 0.1 + round / 600.0), 1280, 720, ViewMode.LIT);
    }

    /** One lap from 0 to 1: from the view of the whole level, down to just above the stacks near its middle, and back. */
    private static Viewpoint flight(int brushes, double lap) {
        Viewpoint far = Scenes.viewFor(brushes);
        Vec3 near = new Vec3(0, 12, far.position().z() / 4);
        double dive = (1 - Math.cos(2 * Math.PI * lap)) / 2;
        return Shown.circled(far.movedTo(far.position().times(1 - dive).plus(near.times(dive))), 360 * lap);
    }
}
