package patina.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import patina.cli.Main;
import patina.ui.viewport.Panes;

/** One run of the {@code patina} command in a new process, with the launcher's options but no class archive, and what is measured in it. */
final class EditorRun {
    /** They are taken in the order given, after the first frame. */
    enum Step {
        /** Notes how long that frame took. */
        LAUNCH,
        /** Flies at once, while shaders are still being compiled. */
        EARLY_FLIGHT,
        /** Notes when the editor has nothing left to do. */
        WARMING,
        FLIGHT,
        DRAG,
        FOUR_PANES,
        IDLE
    }

    private static final int IDLE_MILLIS = 5000;

    private final Bench bench;
    private final String name;
    private final long launchedAt;

    private EditorRun(Bench bench, String name, long launchedAt) {
        this.bench = bench;
        this.name = name;
        this.launchedAt = launchedAt;
    }

    static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux")
                || !System.getenv().getOrDefault("DISPLAY", "").isBlank();
    }

    /** The rows begin with {@code name}. With no display the window is a headless one, which takes no gestures. */
    static void start(Bench bench, String name, Path project, Map<String, String> environment, Step... steps)
            throws IOException, InterruptedException {
        List<String> command = Benchmark.editor(EditorRun.class);
        command.addAll(1, javaOptions());
        command.addAll(List.of(bench.folder().toString(), Boolean.toString(bench.isQuick()), name, project.toString()));
        command.add(Long.toString(System.currentTimeMillis()));
        Stream.of(steps).forEach(step -> command.add(step.name()));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().putAll(environment);
        builder.environment().put("PATINA_CONFIG", bench.scratch().toString());
        int status = builder.start().waitFor();
        if (status != 0) {
            throw new IllegalStateException("The editor ended with status " + status);
        }
    }

    private static List<String> javaOptions() {
        if (!hasDisplay()) {
            return BenchWindow.HEADLESS.entrySet().stream()
                    .map(property -> "-D" + property)
                    .toList();
        }
        String javaFx = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Path.of(entry).getFileName().toString().startsWith("javafx-"))
                .collect(Collectors.joining(File.pathSeparator));
        return List.of(
                "--module-path=" + javaFx,
                "--add-modules=javafx.controls",
                "--add-exports=javafx.graphics/com.sun.javafx.tk=ALL-UNNAMED");
    }

    /** The report's folder, whether in quick mode, the name, the project, the time of the launch, and the steps. */
    public static void main(String[] arguments) {
        Bench bench = new Bench(Boolean.parseBoolean(arguments[1]), new Report(Path.of(arguments[0])));
        EditorRun run = new EditorRun(bench, arguments[2], Long.parseLong(arguments[4]));
        new Thread(
                        () -> {
                            try {
                                run.measure(Stream.of(arguments)
                                        .skip(5)
                                        .map(Step::valueOf)
                                        .toList());
                            } catch (Exception | LinkageError failure) {
                                failure.printStackTrace();
                                Runtime.getRuntime().halt(1);
                            }
                        },
                        "measuring")
                .start();
        Main.main(new String[] {arguments[3]});
    }

    private void measure(List<Step> steps) throws Exception {
        LiveEditor editor = LiveEditor.find();
        String window = sinceLaunch();
        Stalls stalls = new Stalls();
        editor.awaitFirstFrame();
        String launch = sinceLaunch() + ", " + Timings.show(Machine.cpuMillis()) + " of processor time; the window "
                + window + "; " + stalls.stop();
        int sweeps = bench.count(4, 2);
        for (Step step : steps) {
            switch (step) {
                case LAUNCH -> note("launch to first frame", launch);
                case EARLY_FLIGHT ->
                    note("flying while shaders warm", new Gestures(editor, 2).fly(png -> keep("early", png)));
                case WARMING -> warming(editor);
                case FLIGHT -> note("flying", new Gestures(editor, sweeps).fly(png -> keep("flying", png)));
                case DRAG ->
                    note("dragging a material", new Gestures(editor, sweeps).drag(png -> keep("dragging", png)));
                case FOUR_PANES -> fourPanes(editor);
                case IDLE -> idle(editor);
            }
        }
        Platform.runLater(editor.stage::hide);
    }

    private void warming(LiveEditor editor) throws Exception {
        Stalls stalls = new Stalls();
        long restingSince = editor.awaitRest();
        double millis = System.currentTimeMillis() - launchedAt - Timings.since(restingSince);
        note(
                "launch to the last shader and thumbnail",
                Timings.show(millis) + ", " + Timings.show(Machine.cpuMillis()) + " of processor time; "
                        + stalls.stop());
    }

    private void fourPanes(LiveEditor editor) throws Exception {
        Platform.runLater(() -> ((Panes) editor.view().lookup("#panes")).four().set(true));
        editor.awaitRest();
        note("dragging it in four panes", new Gestures(editor, 2).drag(png -> keep("four-panes", png)));
    }

    private void idle(LiveEditor editor) throws Exception {
        editor.awaitRest();
        // Java's compilers finish what they were given.
        Thread.sleep(3000);
        long frames = editor.renderer().stats().frames();
        double cpu = Machine.cpuMillis();
        Thread.sleep(IDLE_MILLIS);
        double percent = 100 * (Machine.cpuMillis() - cpu) / IDLE_MILLIS;
        frames = editor.renderer().stats().frames() - frames;
        bench.row(
                name + ", idle",
                String.format(Locale.ROOT, "%d frames, %.1f%% of a core", frames, percent),
                "no frames, under 1%",
                frames == 0 && percent < 1);
    }

    private String sinceLaunch() {
        return Timings.show((double) (System.currentTimeMillis() - launchedAt));
    }

    private void note(String work, String figure) {
        bench.note(name + ", " + work, figure);
    }

    private void keep(String moment, byte[] png) {
        bench.picture(name.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-") + "-" + moment, png);
    }
}
