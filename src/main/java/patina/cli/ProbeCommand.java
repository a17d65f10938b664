package patina.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import patina.finding.FindingException;
import patina.geometry.Viewpoint;
import patina.probe.Probe;
import patina.probe.ProbeReport;
import patina.probe.ProbeScene;
import patina.probe.ProbeText;
import patina.project.Catalog;
import patina.project.LevelCheck;
import patina.project.Project;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "probe",
        sortOptions = false,
        description =
                "Says what each surface of a level resolves to, and why it may be invisible or washed out. Needs no"
                        + " GPU.")
final class ProbeCommand extends ReportingCommand {
    /** Those of a picture by {@code render}, in pixels. */
    private static final int WIDTH = 1280;

    private static final int HEIGHT = 720;

    @Mixin
    private ProjectOption projectOption = new ProjectOption();

    @Mixin
    private LevelOption level = new LevelOption();

    @Option(names = "--query", paramLabel = "TEXT", description = "Part of an actor's name. Default: every actor.")
    private String query = "";

    @Mixin
    private CameraOption camera = new CameraOption();

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "How many surfaces to tell of. Default: ${DEFAULT-VALUE}.")
    private int limit = Probe.DEFAULT_LIMIT;

    @Override
    void declareFields(ObjectNode fields) {
        List.of("level", "camera", "environment", "fog").forEach(fields::putNull);
        List.of("lights", "surfaces", "notes").forEach(fields::putArray);
        fields.put("lights_omitted", 0).put("omitted", 0);
    }

    @Override
    public void run(Report report) throws FindingException {
        if (limit < 1 || limit > Probe.MAX_LIMIT) {
            throw Usage.wrong("--limit is " + limit + ". Give a number from 1 to " + Probe.MAX_LIMIT + ".");
        }
        Project project = projectOption.openToRead(report);
        LevelFile file = level.open(project, report, "Make one in the editor.");
        Catalog catalog = project.catalog();
        LevelCheck.withDependencies(file, catalog).forEach(report::add);
        Scene scene = file.scene();
        Viewpoint viewpoint = camera.viewOf(scene, catalog, (double) WIDTH / HEIGHT);
        String name = camera.nameIn(scene).orElse(null);
        View view = new View(viewpoint, WIDTH, HEIGHT, ViewMode.LIT);
        ProbeReport found = new Probe(ProbeScene.of(file.path(), scene, catalog, view, name)).matching(query, limit);
        ObjectNode fields = new ObjectMapper()
                .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .valueToTree(found);
        report.json().setAll(fields);
        ProbeText.linesOf(found).forEach(report::say);
    }
}
