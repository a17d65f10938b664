package patina.cli;

import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.project.Project;
import patina.scene.file.LevelFile;
import picocli.CommandLine.Option;

/** The {@code --level} option. */
final class LevelOption {
    @Option(
            names = "--level",
            paramLabel = "L",
            description = "A level, relative to the project. Default: the start level.")
    private @Nullable String level;

    boolean isGiven() {
        return level != null;
    }

    /** {@code remedy} is for a project that has no level. */
    LevelFile open(Project project, Report report, String remedy) throws FindingException {
        return project.openLevel(
                NamedAssets.level(project, level, report, remedy).path());
    }
}
