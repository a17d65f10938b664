package patina.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What the peer takes over the boxes. It has a process of its own with Java's default options, since the editor's would
 * slow it down.
 */
record PeerRun(double buildMillis, double frameMillis) {
    /** Measured once in a run. */
    static PeerRun of(Bench bench) throws IOException, InterruptedException {
        Path result = bench.shared("peer-millis");
        if (!Files.exists(result)) {
            List<String> command = Benchmark.java(PeerRun.class);
            command.addAll(List.of(
                    bench.folder().toString(), Boolean.toString(bench.isQuick()), Boolean.toString(bench.onGpu())));
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                throw new IllegalStateException("The peer did not draw the boxes");
            }
        }
        List<String> millis = Files.readAllLines(result);
        return new PeerRun(Double.parseDouble(millis.get(0)), Double.parseDouble(millis.get(1)));
    }

    public static void main(String[] arguments) throws Exception {
        try (Bench bench = new Bench(Boolean.parseBoolean(arguments[1]), new Report(Path.of(arguments[0])));
                Peer peer = new Peer(Shown.WIDTH, Shown.HEIGHT)) {
            int boxes = BoxesCase.boxes(bench);
            double build = peer.buildAndMerge(boxes);
            peer.lightAs(Scenes.boxes(0, Scenes.BoxKind.PRIMITIVE));
            Timings frames = BoxesCase.time(
                    bench, Boolean.parseBoolean(arguments[2]), round -> peer.draw(BoxesCase.viewAt(round)));
            peer.draw(BoxesCase.viewAt(0));
            bench.picture("boxes-peer", peer.picture().toPng());
            peer.picture().requireBoxes(boxes, BoxesCase.viewAt(0));
            Files.write(bench.shared("peer-millis"), List.of(Double.toString(build), Double.toString(frames.median())));
        }
    }
}
