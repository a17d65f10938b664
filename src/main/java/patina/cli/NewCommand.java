package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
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
    void declareFields(ObjectNode fields) {
        fields.putNull("project").putNull("level");
    }

    @Override
    public void run(Report report) throws FindingException {
        Starter.createProject(folder);
        report.json().put("project", folder.toString()).put("level", Starter.LEVEL);
        report.say("Made a project in " + folder + ". Open it with: patina \"" + folder + "\"");
    }
}
