package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Phrases;
import patina.finding.Place;
import patina.finding.Severity;
import patina.finding.Spelling;
import patina.project.Problem;
import patina.project.Project;
import patina.project.Validator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "validate-levels",
        sortOptions = false,
        description = "Reports the findings of the whole project. Needs no display or GPU, and writes nothing.")
final class ValidateCommand extends ReportingCommand {
    private static final List<String> FORMATS = List.of("text", "json", "sarif");

    @Mixin
    private ProjectOption projectOption = new ProjectOption();

    @Option(names = "--strict", description = "Warnings make the status 1 too.")
    private boolean strict;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, or sarif for code review.")
    private String format = "text";

    @Option(
            names = "--source-root",
            paramLabel = "DIR",
            description = "The folder that SARIF's paths start from, such as the repository. Default: the project.")
    private @Nullable Path sourceRoot;

    @Override
    void declareFields(ObjectNode fields) {
        fields.put("errors", 0).put("warnings", 0);
    }

    @Override
    public void run(Report report) throws FindingException {
        String chosen = format.toLowerCase(Locale.ROOT);
        boolean asSarif = chosen.equals("sarif");
        if (asSarif && isJsonAsked()) {
            throw Usage.wrong("--json and --format sarif contradict each other. Give one of them.");
        }
        switch (chosen) {
            case "text" -> {}
            case "json" -> report.printAsJson();
            case "sarif" -> report.printAs(new Sarif(""));
            default -> throw Usage.wrong("There is no format `" + format + "`. " + Spelling.hint(format, FORMATS));
        }
        if (sourceRoot != null && !asSarif) {
            throw Usage.wrong("--source-root is for the paths of SARIF. Add --format sarif.");
        }
        Project project = projectOption.openToRead(report);
        if (sourceRoot != null) {
            report.printAs(new Sarif(folderFrom(sourceRoot, project)));
        }
        if (strict) {
            report.failOnWarnings();
        }
        validate(project).forEach(problem -> report.add(problem.finding()));
        long errors = report.count(Severity.ERROR);
        long warnings = report.count(Severity.WARNING);
        report.json().put("errors", errors).put("warnings", warnings);
        report.say(
                errors + warnings == 0
                        ? "No problems."
                        : Phrases.count(errors, "error") + " and " + Phrases.count(warnings, "warning")
                                + (strict && errors == 0 ? ", which --strict does not allow." : "."));
    }

    private List<Problem> validate(Project project) {
        return Validator.validate(project, (path, done, total) -> {
            progress().show("Checking file " + (done + 1) + " of " + total);
            return true;
        });
    }

    private static String folderFrom(Path base, Project project) throws FindingException {
        String cause = "does not hold the project";
        try {
            Path real = base.toRealPath();
            if (project.root().startsWith(real)) {
                return AssetPaths.relative(real, project.root());
            }
        } catch (IOException failure) {
            cause = "cannot be read: " + Disk.reason(failure);
        }
        throw new FindingException(
                Code.USAGE,
                Place.inFile(base.toString()),
                "--source-root " + cause + ". Name the project's folder, or one above it.");
    }
}
