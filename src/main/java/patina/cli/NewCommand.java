package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import patina.asset.AssetEntry;
import patina.finding.FindingException;
import patina.project.Project;
import patina.project.starter.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Makes a project with a lit starter level.")
final class NewCommand extends ReportingCommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder = Path.of("");

    @Option(names = "--sample", description = "Makes a copy of the sample project instead.")
    private boolean sample;

    @Override
    void declareFields(ObjectNode fields) {
        fields.putNull("project").putNull("level");
    }

    @Override
    public void run(Report report) throws FindingException {
        if (sample) {
            Starter.copySample(Sample.original(), folder);
        } else {
            Starter.createProject(folder);
        }
        String level =
                sample ? Project.open(folder).startLevel().map(AssetEntry::path).orElse(null) : Starter.LEVEL;
        report.json().put("project", folder.toString()).put("level", level);
        report.say("Made a project in " + folder + ". Open it with: patina \"" + folder + "\"");
    }
}
