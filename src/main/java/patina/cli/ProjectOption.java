package patina.cli;

import java.nio.file.Path;
import patina.asset.InterruptedChange;
import patina.finding.Finding;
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

    /** For a command that writes nothing into the project, and so can only tell of an interrupted change. */
    Project openToRead(Report report) throws FindingException {
        InterruptedChange.find(Project.rootOf(folder)).ifPresent(report::add);
        return open();
    }

    /** For a command that changes the project, which has to start from a whole one. */
    Project openToChange(Report report) throws FindingException {
        for (Finding finding : InterruptedChange.rollBack(Project.rootOf(folder))) {
            if (finding.isError()) {
                throw new FindingException(finding);
            }
            report.add(finding);
        }
        return open();
    }
}
