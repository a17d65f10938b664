package patina.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import patina.project.starter.Starter;
import patina.render.RenderService;
import patina.ui.widget.Thumbnail;

/** A library of thousands of materials: opening it, its first thumbnails, and typing into its search field. */
final class LibraryCase implements Case {
    /** At 60 frames a second. */
    private static final double FRAME_MILLIS = 1000 / 60.0;

    @Override
    public void run(Bench bench) throws Exception {
        int materials = bench.count(5_000, 500);
        Path library = Projects.library(bench.shared("projects"), materials, bench.count(2_000, 200));
        Path sample = bench.scratch();
        Starter.copySample(Path.of(System.getProperty("patina.sample", "sample-project")), sample);
        String name = "Library of " + materials + " materials";

        double[] ofSample = openInNewProcess(sample, bench);
        double[] ofLibrary = openInNewProcess(library, bench);
        double ratio = ofLibrary[1] / ofSample[1];
        bench.row(
                name + ", open to the first frame",
                compared(ofLibrary[1], ofSample[1]),
                "at most 2x the sample",
                ratio <= 2);
        bench.note(name + ", open to the panels", compared(ofLibrary[0], ofSample[0]));

        bench.note(name + ", thumbnails in sight", thumbnails(library, bench));
        Timings keys = keystrokes(library, bench);
        bench.row(
                name + ", a keystroke with its layout",
                Timings.show(keys.median()) + ", p95 " + Timings.show(keys.percentile(95)),
                "within a frame",
                keys.percentile(95) <= FRAME_MILLIS);
    }

    private static String compared(double library, double sample) {
        return Timings.show(library) + ", the sample " + Timings.show(sample) + ": " + Timings.times(library / sample);
    }

    private static double[] openInNewProcess(Path project, Bench bench) throws Exception {
        List<String> command = Benchmark.editor(LibraryCase.class);
        command.addAll(List.of(project.toString(), bench.scratch().toString()));
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> millis = child.inputReader().lines().toList();
        if (child.waitFor() != 0) {
            throw new IllegalStateException(project + " did not open");
        }
        return millis.stream().mapToDouble(Double::parseDouble).toArray();
    }

    /** Prints the milliseconds until the panels are there, and until the viewport has a frame. */
    public static void main(String[] projectAndSettings) throws Exception {
        BenchWindow.startToolkit();
        long start = System.nanoTime();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        RenderService renderer = RenderService.start();
        BenchWindow window = new BenchWindow(Path.of(projectAndSettings[0]), renderer, Path.of(projectAndSettings[1]));
        System.out.println(Timings.since(start));
        window.await(() -> window.view().viewport().hasFrame());
        System.out.println(Timings.since(start));
        Runtime.getRuntime().halt(0);
    }

    /** The far end of the list, which nothing has drawn yet, and then the same in a new window. */
    private static String thumbnails(Path library, Bench bench) throws Exception {
        StringBuilder figure = new StringBuilder();
        for (String source : List.of(" drawn in ", "; from the disk in ")) {
            try (BenchWindow window = new BenchWindow(library, bench.renderer(), bench.scratch())) {
                window.awaitIdle();
                long start = System.nanoTime();
                window.cost(
                        () -> window.control("library-search", TextField.class).setText("49"));
                window.await(() -> inSight(window).allMatch(tile -> tile.image().get() != null));
                if (figure.isEmpty()) {
                    figure.append(BenchWindow.ask(() -> inSight(window).count()));
                }
                figure.append(source).append(Timings.show(Timings.since(start)));
                window.awaitIdle();
            }
        }
        return figure.toString();
    }

    private static Stream<Thumbnail> inSight(BenchWindow window) {
        return window.control("library-grid", Node.class).lookupAll(".thumbnail").stream()
                .map(Thumbnail.class::cast)
                .filter(Thumbnail::isOnScreen);
    }

    private static Timings keystrokes(Path library, Bench bench) throws Exception {
        try (RenderService renderer = BenchWindow.noRenderer();
                BenchWindow window = new BenchWindow(library, renderer, bench.scratch())) {
            window.awaitIdle();
            double[] millis = new double[bench.count(120, 30)];
            for (int round = -millis.length; round < millis.length; round++) {
                String number = Integer.toString(100 + Math.floorMod(round / 4 * 37, 400));
                String typed = number.substring(0, Math.floorMod(round, 4));
                String before = BenchWindow.ask(() -> count(window));
                double cost = window.cost(
                        () -> window.control("library-search", TextField.class).setText(typed));
                if (typed.length() == 1 && before.equals(BenchWindow.ask(() -> count(window)))) {
                    throw new IllegalStateException("Typing " + typed + " filtered nothing");
                }
                millis[Math.max(0, round)] = cost;
            }
            return new Timings(millis);
        }
    }

    private static String count(BenchWindow window) {
        return window.control("library-count", Label.class).getText();
    }
}
