package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.project.EvaluatorFile;
import patina.render.EvaluatorInput;
import patina.render.EvaluatorOutput;
import patina.render.RenderService;
import patina.surface.Compilation;
import patina.surface.Evaluator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check-surface", description = "Checks WGSL evaluators, and can run them on the graphics driver.")
final class CheckSurfaceCommand extends ReportingCommand {
    @Option(
            names = "--run",
            paramLabel = "INPUTS.json",
            description = "Runs the generated GLSL once for each of the file's `sets`, and gives every Surface.")
    private @Nullable String inputsFile;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The evaluators to check.")
    private List<String> files = new ArrayList<>();

    /** A driver, and what to run on it. */
    private record Bench(RenderService renderer, List<EvaluatorInput> inputs) {}

    @Override
    void declareFields(ObjectNode fields) {
        fields.putArray("files");
    }

    @Override
    public void run(Report report) throws FindingException {
        if (inputsFile == null) {
            for (String file : files) {
                check(file, null, report);
            }
            return;
        }
        List<EvaluatorInput> inputs = SurfaceJson.readInputs(inputsFile);
        try (RenderService renderer = RenderService.start()) {
            for (String file : files) {
                check(file, new Bench(renderer, inputs), report);
            }
        }
    }

    private static void check(String file, @Nullable Bench bench, Report report) {
        Compilation compilation = EvaluatorFile.compile(Path.of(file), file);
        List<Finding> findings = new ArrayList<>(compilation.findings());
        List<EvaluatorOutput> outputs = List.of();
        Evaluator evaluator = compilation.evaluator();
        if (bench != null && evaluator != null) {
            try {
                outputs = bench.renderer().run(evaluator, bench.inputs()).join();
            } catch (CompletionException failed) {
                if (!(failed.getCause() instanceof FindingException refused)) {
                    throw failed;
                }
                Finding why = refused.finding();
                findings.add(
                        why.code() == Code.DRIVER_REFUSED
                                ? Finding.error(why.code(), Place.inFile(file), why.message())
                                : why);
            }
        }
        boolean ok = findings.stream().noneMatch(Finding::isError);
        ObjectNode row = report.json()
                .withArrayProperty("files")
                .addObject()
                .put("file", file)
                .put("ok", ok);
        row.set("findings", Report.toJson(findings));
        findings.forEach(report::add);
        if (ok) {
            report.say(file + ": ok");
        }
        if (bench != null) {
            ArrayNode surfaces = row.putArray("outputs");
            for (EvaluatorOutput output : outputs) {
                ObjectNode surface = SurfaceJson.toJson(output);
                report.say("  sets[" + surfaces.size() + "]: " + surface);
                surfaces.add(surface);
            }
        }
    }
}
