package patina.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import patina.edit.LevelDocument;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.project.Problem;
import patina.project.Project;
import patina.project.ProjectOpening;
import patina.project.Validator;
import patina.scene.file.LevelFile;
import patina.ui.session.OpenLevel;

/** The part of opening the big level that comes before the renderer has the scene, and checking its project. */
final class ReadingCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        Path folder = Projects.variedFromOutside(bench.shared("projects"), brushes);
        String work = String.format(Locale.ROOT, "%,d varied brushes", brushes);
        long start = System.nanoTime();
        ProjectOpening opening = ProjectOpening.of(folder, List.of(), Headway.unwatched());
        Project project = opening.project();
        LevelFile file = opening.level().orElseThrow();
        double read = Timings.since(start);
        OpenLevel.of(LevelDocument.opened(file), project.catalog());
        double indexed = Timings.since(start);
        if (file.scene().size() < brushes || !file.findings().isEmpty()) {
            throw new IllegalStateException("The level was not read whole");
        }
        bench.note(
                "Open " + work + " up to the scene, in a new process",
                Timings.show(indexed) + ": the project, the level and its models " + Timings.show(read)
                        + ", the indexes " + Timings.show(indexed - read));
        bench.note(
                "The same again, in a running editor",
                Timings.show(Timings.of(1, 3, round -> open(project)).median()));
        bench.note(
                "Validate that project",
                Timings.show(Timings.of(0, 1, round -> validate(project)).median()));
    }

    static OpenLevel open(Project project) throws FindingException {
        return OpenLevel.of(LevelDocument.opened(project.openLevel(Projects.LEVEL)), project.catalog());
    }

    static void validate(Project project) {
        List<Problem> problems = Validator.validate(project, (path, done, total) -> true);
        if (!problems.isEmpty()) {
            throw new IllegalStateException(problems.get(0).finding().toString());
        }
    }
}
