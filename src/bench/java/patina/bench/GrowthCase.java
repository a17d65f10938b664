package patina.bench;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleFunction;
import patina.project.Project;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import patina.ui.session.OpenLevel;

/** The varied project beside one with a tenth of its brushes, props and materials. */
final class GrowthCase implements Case {
    private record Costs(double open, double validate, double save, double bytes) {}

    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        // The large one goes first, so that both run on compiled code.
        Costs large = costs(bench, brushes);
        Costs small = costs(bench, brushes / 10);
        String growth = String.format(Locale.ROOT, "Growth from %,d to %,d brushes: ", brushes / 10, brushes);
        row(bench, growth + "open", small.open, large.open, Timings::show);
        row(bench, growth + "validate", small.validate, large.validate, Timings::show);
        row(bench, growth + "save", small.save, large.save, Timings::show);
        row(bench, growth + "heap of the open level", small.bytes, large.bytes, Machine::megabytes);
    }

    private static void row(Bench bench, String work, double small, double large, DoubleFunction<String> show) {
        bench.row(
                work,
                show.apply(small) + " to " + show.apply(large) + ": " + Timings.times(large / small),
                "at most 12x",
                large <= 12 * small);
    }

    private static Costs costs(Bench bench, int brushes) throws Exception {
        Path folder = Projects.copy(Projects.varied(bench.shared("projects"), brushes), bench.scratch());
        int rounds = bench.count(5, 1);
        double open = Timings.of(2, rounds, round -> ReadingCase.open(Project.open(folder)))
                .median();
        double validate = Timings.of(1, rounds, round -> ReadingCase.validate(Project.open(folder)))
                .median();
        long before = Machine.liveHeapBytes();
        Project project = Project.open(folder);
        OpenLevel level = ReadingCase.open(project);
        long bytes = Machine.liveHeapBytes() - before;
        Reference.reachabilityFence(level);
        LevelFile file = level.document().file();
        double[] saves = new double[rounds + 2];
        for (int round = 0; round < saves.length; round++) {
            Scene edited = SaveCase.edited(file.scene(), round);
            long start = System.nanoTime();
            file = project.saveLevel(file, edited);
            saves[round] = Timings.since(start);
        }
        return new Costs(open, validate, new Timings(saves).median(), bytes);
    }
}
