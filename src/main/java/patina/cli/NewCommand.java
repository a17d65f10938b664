package patina.cli;

import java.nio.file.Path;
import patina.finding.FindingException;
import patina.project.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Makes a project with a lit starter level.")
final class NewCommand extends ReportingCommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder = Path.of("");

    @Override
    public void run(Report report) throws FindingException {
        report.json().put("project", folder.toString()).put("level", Starter.LEVEL);
        Starter.createProject(folder);
        report.say("Made a project in " + folder + ". Open it with: patina \"" + folder + "\"");
    }
}
