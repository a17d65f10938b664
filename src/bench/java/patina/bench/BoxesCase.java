package patina.bench;

import java.nio.file.Files;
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
        int boxes = bench.count(Scenes.FULL_SIZE, 6_000);
        int warmUps = bench.onGpu() ? 150 : bench.count(4, 2);
        int rounds = bench.onGpu() ? 150 : bench.count(15, 5);
        double target = bench.onGpu() ? 2 : 1.5;
        Timings peer = timePeer(bench, boxes, warmUps, rounds);
        SceneAssets assets = Project.open(Projects.boxes(bench.shared("projects"), 1, Scenes.BoxKind.BRUSH))
                .catalog();
        for (Scenes.BoxKind kind : Scenes.BoxKind.values()) {
            Shown shown = new Shown(Scenes.boxes(boxes, kind), assets);
            Timings ours = Timings.of(
                    warmUps,
                    rounds,
                    round -> bench.renderer()
                            .render(request(shown, round))
                            .join()
                            .recycle());
            String name = kind == Scenes.BoxKind.BRUSH ? "brushes" : "primitives";
            Pixels picture =
                    Pixels.of(bench.renderer().render(request(shown, 0)).join());
            bench.picture("boxes-" + name, picture.toPng());
            picture.requireBoxes(boxes, viewAt(0));
            double ratio = peer.median() / ours.median();
            bench.row(
                    String.format(Locale.ROOT, "Frame: %,d boxes as %s", boxes, name),
                    Timings.show(ours.median()) + ", the peer " + Timings.show(peer.median()) + ": "
                            + Timings.times(ratio),
                    target + "x the peer's speed",
                    ratio >= target);
        }
    }

    private static Timings timePeer(Bench bench, int boxes, int warmUps, int rounds) throws Exception {
        try (Peer peer = new Peer(Shown.WIDTH, Shown.HEIGHT)) {
            Files.writeString(bench.shared("peer-millis"), Double.toString(peer.buildAndMerge(boxes)));
            peer.lightAs(Scenes.boxes(0, Scenes.BoxKind.PRIMITIVE));
            Timings frames = Timings.of(warmUps, rounds, round -> peer.draw(viewAt(round)));
            peer.draw(viewAt(0));
            bench.picture("boxes-peer", peer.picture().toPng());
            peer.picture().requireBoxes(boxes, viewAt(0));
            return frames;
        }
    }

    /** How long the peer takes to build and merge the boxes. Measured once in a run. */
    static double peerBuildMillis(Bench bench) throws Exception {
        if (Files.exists(bench.shared("peer-millis"))) {
            return Double.parseDouble(Files.readString(bench.shared("peer-millis")));
        }
        try (Peer peer = new Peer(Shown.WIDTH, Shown.HEIGHT)) {
            return peer.buildAndMerge(bench.count(Scenes.FULL_SIZE, 6_000));
        }
    }

    /** Swings 15 degrees to either side. */
    private static Viewpoint viewAt(int round) {
        return Shown.circled(Scenes.BOX_VIEW, 15 * Math.sin(round / 5.0));
    }

    private static FrameRequest request(Shown shown, int round) {
        return shown.in(new View(viewAt(round), Shown.WIDTH, Shown.HEIGHT, ViewMode.LIT, false));
    }
}
