package patina.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import patina.finding.Headway;
import patina.project.ContentSurvey;
import patina.project.Project;
import patina.project.Validator;
import patina.project.exchange.LevelExport;
import patina.project.exchange.MapImport;
import patina.scene.file.LevelFile;

/** How long the work on the big level goes without a report, which is how long a cancel may have to wait. */
final class LongWorkCase implements Case {
    private interface Work {
        void run(Watch watch) throws Exception;
    }

    private static final class Watch implements ContentSurvey.Progress {
        private long last = System.nanoTime();
        private double longest;
        private double longestAfter;
        private double share;
        private int reports;

        @Override
        public boolean within(double done) {
            if (Timings.since(last) > longest) {
                longest = Timings.since(last);
                longestAfter = share;
            }
            last = System.nanoTime();
            share = done;
            reports++;
            return true;
        }

        @Override
        public boolean reaches(String path, int done, int total) {
            return within((double) done / total);
        }
    }

    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        Project project =
                Project.open(Projects.copy(Projects.varied(bench.shared("projects"), brushes), bench.scratch()));
        String level = String.format(Locale.ROOT, " %,d varied brushes", brushes);
        Path out = bench.scratch();
        note(bench, "Open" + level, watch -> project.openLevel(Projects.LEVEL, new Headway(watch::within)));
        note(bench, "Validate" + level, watch -> Validator.validate(project, watch));
        for (String format : List.of(".glb", ".map")) {
            LevelFile file = project.openLevel(Projects.LEVEL);
            LevelExport export = new LevelExport(file, file.scene(), project.catalog(), (material, patch) -> {
                throw new IllegalStateException("The level has no evaluator");
            });
            note(
                    bench,
                    "Export" + level + " as " + format,
                    watch -> export.write(out.resolve("big" + format), finding -> {}, watch::within));
        }
        MapImport.Options options = new MapImport.Options(null, null, MapImport.Namesake.KEEP_EDITED);
        note(
                bench,
                "Import that map",
                watch -> MapImport.run(project, out.resolve("big.map"), options, new Headway(watch::within)));
    }

    private static void note(Bench bench, String name, Work work) throws Exception {
        long start = System.nanoTime();
        Watch watch = new Watch();
        work.run(watch);
        watch.within(1);
        bench.note(
                name,
                String.format(
                        Locale.ROOT,
                        "%s, %d reports, the longest silence %s at %.0f%%",
                        Timings.show(Timings.since(start)),
                        watch.reports - 1,
                        Timings.show(watch.longest),
                        100 * watch.longestAfter));
    }
}
