package patina.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import patina.render.RenderService;

/** From the project's folder to the big level's first frame in a live view, each time in a new process. */
public final class OpenCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        Path project = Projects.varied(bench.shared("projects"), brushes);
        double peer = PeerRun.of(bench).buildMillis();
        Report.remove(project.resolve(".patina"));
        Path caches = bench.scratch();
        for (double share : List.of(1.0, 0.25)) {
            double[] millis = openInChild(project, brushes, caches);
            bench.row(
                    "Open " + brushes + " brushes to the first frame, " + (share == 1 ? "cold" : "warm"),
                    Timings.show(millis[1]) + ", of which " + Timings.show(millis[0]) + " reading; the peer builds and"
                            + " merges in " + Timings.show(peer),
                    share == 1 ? "less than the peer" : "a quarter of the peer",
                    millis[1] < share * peer);
        }
    }

    /** The drivers keep their compiled shaders in {@code caches}, so an empty folder makes them start cold too. */
    private static double[] openInChild(Path project, int brushes, Path caches) throws Exception {
        List<String> command = Benchmark.editor(OpenCase.class);
        Path result = caches.resolve("millis");
        command.addAll(List.of(project.toString(), Integer.toString(brushes), result.toString()));
        ProcessBuilder child = new ProcessBuilder(command).inheritIO();
        Stream.of("XDG_CACHE_HOME", "MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH")
                .forEach(name -> child.environment().put(name, caches.toString()));
        if (child.start().waitFor() != 0) {
            throw new IllegalStateException("The level did not open");
        }
        return Files.readAllLines(result).stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    public static void main(String[] arguments) throws Exception {
        long start = System.nanoTime();
        try (RenderService renderer = RenderService.start();
                Screen screen = new Screen(renderer)) {
            // As in the editor, which keeps the binaries of its programs in the project.
            renderer.warming().start();
            renderer.warming().enter(Path.of(arguments[0]));
            Shown shown = Shown.open(Path.of(arguments[0]));
            double read = Timings.since(start);
            patina.render.Frame frame = screen.finished(shown.from(Scenes.viewFor(Integer.parseInt(arguments[1]))));
            double drawn = Timings.since(start);
            Pixels.of(frame).requireDetail();
            Files.write(Path.of(arguments[2]), List.of(Double.toString(read), Double.toString(drawn)));
            // Caches are written in the background.
            Thread.sleep(1000);
        }
    }
}
