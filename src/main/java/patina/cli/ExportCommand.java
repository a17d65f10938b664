package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.project.Project;
import patina.project.exchange.ExportFormat;
import patina.project.exchange.LevelExport;
import patina.render.Baker;
import patina.render.RenderService;
import patina.scene.file.LevelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", sortOptions = false, description = "Writes a level for a game engine. Needs no display.")
final class ExportCommand extends ReportingCommand {
    @Mixin
    private ProjectOption projectOption = new ProjectOption();

    @Mixin
    private LevelOption level = new LevelOption();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "F",
            description = "The file to write. Its name chooses the format.")
    private String out = "";

    /** Started by the first evaluator, so that a level with none needs no OpenGL. */
    private @Nullable RenderService renderer;

    @Override
    void declareFields(ObjectNode fields) {
        fields.put("out", out).putNull("format").put("written", false);
    }

    @Override
    public void run(Report report) throws FindingException {
        report.json().put("format", ExportFormat.required(out).extension());
        Project project = projectOption.openToRead(report);
        LevelFile file = level.open(project, report, "Save one in the editor.");
        try {
            new LevelExport(file, file.scene(), project.catalog(), new Baker(this::renderer))
                    .write(Path.of(out), report::add, progress().percent("Exporting"));
        } finally {
            if (renderer != null) {
                renderer.close();
            }
        }
        report.json().put("written", true);
        report.say("Wrote " + out);
    }

    private RenderService renderer() {
        if (renderer == null) {
            renderer = RenderService.start();
        }
        return renderer;
    }
}
