package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import patina.asset.Disk;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.ron.Ron;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check-ron", description = "Checks the syntax of any RON file.")
final class CheckRonCommand extends ReportingCommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The files to check.")
    private List<String> files = new ArrayList<>();

    @Override
    void declareFields(ObjectNode fields) {
        fields.putArray("files");
    }

    @Override
    public void run(Report report) {
        ArrayNode rows = report.json().withArrayProperty("files");
        for (String file : files) {
            List<Finding> findings = check(file);
            rows.addObject().put("file", file).put("ok", findings.isEmpty()).set("findings", Report.toJson(findings));
            findings.forEach(report::add);
            if (findings.isEmpty()) {
                report.say(file + ": ok");
            }
        }
    }

    private static List<Finding> check(String file) {
        try {
            // A level's actors are dropped as they are read, so that a large one needs little memory.
            Ron.parseStreaming(Disk.readText(Path.of(file), file), "actors", actor -> {});
            return List.of();
        } catch (FindingException invalid) {
            return List.of(invalid.finding());
        }
    }
}
