package patina.bench;

import java.util.Locale;
import patina.geometry.Viewpoint;
import patina.project.Project;
import patina.render.FrameRequest;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.SceneAssets;

/** The frame of the boxes beside the peer's, with one sun, no effects, 4 samples a pixel and readback on both sides. */
final class BoxesCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        int boxes = boxes(bench);
        double target = bench.onGpu() ? 2 : 1.5;
        double peer = PeerRun.of(bench).frameMillis();
        SceneAssets assets = Project.open(Projects.boxes(bench.shared("projects"), 1, Scenes.BoxKind.BRUSH))
                .catalog();
        for (Scenes.BoxKind kind : Scenes.BoxKind.values()) {
            Shown shown = new Shown(Scenes.boxes(boxes, kind), assets);
            Timings ours = time(
                    bench,
                    bench.onGpu(),
                    round -> bench.renderer()
                            .render(request(shown, round))
                            .join()
                            .recycle());
            String name = kind == Scenes.BoxKind.BRUSH ? "brushes" : "primitives";
            Pixels picture =
                    Pixels.of(bench.renderer().render(request(shown, 0)).join());
            bench.picture("boxes-" + name, picture.toPng());
            picture.requireBoxes(boxes, viewAt(0));
            double ratio = peer / ours.median();
            bench.row(
                    String.format(Locale.ROOT, "Frame: %,d boxes as %s", boxes, name),
                    Timings.show(ours.median()) + ", the peer " + Timings.show(peer) + ": " + Timings.times(ratio),
                    target + "x the peer's speed",
                    ratio >= target);
        }
    }

    static int boxes(Bench bench) {
        return bench.count(Scenes.FULL_SIZE, 6_000);
    }

    /** The same rounds for both sides. */
    static Timings time(Bench bench, boolean onGpu, Timings.Work frame) throws Exception {
        return onGpu ? Timings.of(150, 150, frame) : Timings.of(bench.count(4, 2), bench.count(15, 5), frame);
    }

    /** Swings 15 degrees to either side. */
    static Viewpoint viewAt(int round) {
        return Shown.circled(Scenes.BOX_VIEW, 15 * Math.sin(round / 5.0));
    }

    private static FrameRequest request(Shown shown, int round) {
        return shown.in(new View(viewAt(round), Shown.WIDTH, Shown.HEIGHT, ViewMode.LIT, false));
    }
}
