package patina.cli;

import java.nio.file.Path;
import patina.finding.FindingException;
import patina.project.Project;
import picocli.CommandLine.Option;

/** The {@code --project} option. */
final class ProjectOption {
    @Option(names = "--project", paramLabel = "P", description = "The project's folder. Default: the current one.")
    private Path folder = Path.of(".");

    Project open() throws FindingException {
        return Project.open(folder);
    }
}
