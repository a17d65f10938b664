package patina.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import patina.asset.FolderWatcher;
import patina.geometry.Viewpoint;
import patina.project.Catalog;
import patina.project.Project;
import patina.render.Frame;
import patina.scene.Scene;

/** From the write of a file, through the watcher and the rescan, to the live view's frame that shows it. */
final class ReloadCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.onGpu() ? bench.count(Scenes.FULL_SIZE, 6_000) : 600;
        Path root = Projects.varied(bench.shared("projects"), brushes);
        Semaphore changes = new Semaphore(0);
        // As in the editor, a stand-in shows while a program compiles. It does not count as the new pixels.
        bench.renderer().allowDrafts(false);
        bench.renderer().warming().start();
        try (Rewrites files = new Rewrites(root);
                FolderWatcher watcher = FolderWatcher.start(root, changes::release, failure -> {});
                Screen screen = new Screen(bench.renderer())) {
            Project project = Project.open(root);
            Scene scene = project.openLevel(Projects.LEVEL).scene();
            Viewpoint from = Scenes.viewFor(brushes);
            // Whoever saves a file has looked round the level first, which has Java compile the renderer.
            for (int degrees = bench.onGpu() ? 100 : 0; degrees > 0; degrees--) {
                screen.finished(new Shown(scene, project.catalog()).from(Shown.circled(from, degrees)))
                        .recycle();
            }
            double redness = Pixels.of(screen.finished(new Shown(scene, project.catalog()).from(from)))
                    .redness();
            for (boolean isMaterial : List.of(true, false)) {
                double[] millis = new double[bench.onGpu() ? 11 : 4];
                double[] scans = new double[millis.length];
                for (int round = 0; round < millis.length; round++) {
                    do {
                        Thread.sleep(50);
                    } while (!watcher.isQuiet());
                    changes.drainPermits();
                    long start = System.nanoTime();
                    if (isMaterial) {
                        files.material(round + 1);
                    } else {
                        files.evaluator(round + 1);
                    }
                    changes.acquire();
                    Catalog assets = project.refresh();
                    scans[round] = Timings.since(start);
                    Frame frame = screen.finished(new Shown(scene, assets).from(from));
                    millis[round] = Timings.since(start);
                    double before = redness;
                    redness = Pixels.of(frame).redness();
                    frame.recycle();
                    if (round > 0 && (redness > before) != (round % 2 == 1)) {
                        throw new IllegalStateException("The frame does not show the saved colour");
                    }
                }
                double median = new Timings(millis).median();
                int target = isMaterial ? 100 : 250;
                bench.gpuRow(
                        "Saved " + (isMaterial ? "material" : "evaluator") + " to new pixels, " + brushes + " brushes",
                        Timings.show(median) + ", of which " + Timings.show(new Timings(scans).median())
                                + " to notice and read it",
                        target + " ms",
                        median <= target);
            }
        }
    }
}
