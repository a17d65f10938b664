package patina.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Each case runs in a new process, so that none inherits the heap or the compiled code of another. */
@Command(
        name = "benchmark",
        mixinStandardHelpOptions = true,
        description = "Measures Patina against its targets. Exits with 1 if a case fails, and not for a missed target.")
public final class Benchmark implements Callable<Integer> {
    /** The heap that the big level must fit. */
    private static final String HEAP = "-Xmx1500m";

    @Parameters(paramLabel = "CASE", split = ",", description = "Default: all.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--quick", description = "Less content and fewer rounds, to see that the cases work.")
    private boolean quick;

    @Option(names = "--out", description = "The folder for the report and its pictures. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("target", "bench");

    @Option(names = "--here", description = "Runs the cases in this process, for a profiler.")
    private boolean here;

    @Option(names = "--child", hidden = true)
    private boolean child;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Map<String, Case> cases = Cases.all();
        List<String> chosen = names.isEmpty() || names.contains("all") ? List.copyOf(cases.keySet()) : names;
        if (!cases.keySet().containsAll(chosen)) {
            System.err.println("Name some of these cases: " + String.join(", ", cases.keySet()));
            return 2;
        }
        Report report = new Report(out.toAbsolutePath().resolve(quick ? "quick" : "full"));
        if (child) {
            runHere(chosen.get(0), report);
            return 0;
        }
        long start = System.nanoTime();
        report.begin();
        List<String> heading = heading(report);
        heading.forEach(System.out::println);
        for (String name : chosen) {
            if (here) {
                runHere(name, report);
            } else {
                runInChild(name, report);
            }
        }
        System.out.println("Wrote " + report.finish(heading) + " after " + Timings.show(Timings.since(start)));
        return report.rows().stream().anyMatch(row -> row.verdict() == Row.Verdict.FAILED) ? 1 : 0;
    }

    private List<String> heading(Report report) throws IOException {
        List<String> lines = new ArrayList<>(Machine.describe());
        try (Bench bench = new Bench(quick, report)) {
            lines.add("Driver: " + bench.renderer().driver().join());
        }
        if (quick) {
            lines.add("Quick mode: the scenes are small, and the figures decide nothing");
        }
        return lines;
    }

    private void runHere(String name, Report report) {
        try (Bench bench = new Bench(quick, report)) {
            Cases.all().get(name).run(bench);
        } catch (Exception | LinkageError | OutOfMemoryError failure) {
            failure.printStackTrace();
            report.add(new Row(name, failure.toString(), "", Row.Verdict.FAILED));
        }
    }

    /** The command that runs a class in a new process, to which arguments may be added. */
    static List<String> java(Class<?> main) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add(HEAP);
        System.getProperties().stringPropertyNames().stream()
                .filter(property -> property.startsWith("patina."))
                .forEach(property -> command.add("-D" + property + "=" + System.getProperty(property)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return command;
    }

    /** As {@link #java}, with the options that the launcher gives the editor on this machine. */
    static List<String> editor(Class<?> main) throws IOException {
        Path packaging = Path.of(System.getProperty("patina.sample", "sample-project"))
                .toAbsolutePath()
                .resolveSibling("packaging");
        List<String> command = java(main);
        boolean fewCores = Runtime.getRuntime().availableProcessors() <= 2;
        for (String file : fewCores ? List.of("java-options", "java-options-few-cores") : List.of("java-options")) {
            // JavaFX is no module on a plain class path, and Java would warn of that.
            command.addAll(
                    1,
                    Files.readAllLines(packaging.resolve(file)).stream()
                            .filter(line -> line.startsWith("-"))
                            .map(option -> option.replace(",javafx.graphics", ""))
                            .toList());
        }
        return command;
    }

    private void runInChild(String name, Report report) throws IOException, InterruptedException {
        List<String> command = editor(Benchmark.class);
        command.addAll(List.of("--child", "--quick=" + quick, "--out", out.toString(), name));
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (status != 0) {
            report.add(new Row(name, "its process ended with status " + status, "", Row.Verdict.FAILED));
        }
    }
}
