package patina.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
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
import patina.scene.Actor;
import patina.scene.Camera;
import patina.scene.ExpandedScene;
import patina.scene.LevelFile;
import patina.scene.Scene;
import patina.scene.SceneBounds;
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

    @Option(
            names = "--level",
            paramLabel = "L",
            description = "A level, relative to the project. Default: the start level.")
    private @Nullable String level;

    @Option(names = "--query", paramLabel = "TEXT", description = "Part of an actor's name. Default: every actor.")
    private String query = "";

    @Option(
            names = "--camera",
            paramLabel = "ACTOR_NAME",
            description = "Default: the level's first camera, or else a view of everything.")
    private @Nullable String camera;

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
            throw new FindingException(
                    Code.USAGE,
                    Place.NOWHERE,
                    "--limit is " + limit + ". Give a number from 1 to " + Probe.MAX_LIMIT + ".");
        }
        Project project = projectOption.openToRead(report);
        AssetEntry entry = NamedAssets.level(project, level, report, "Make one in the editor.");
        LevelFile file = project.openLevel(entry.path());
        Catalog catalog = project.catalog();
        LevelCheck.withDependencies(file, catalog).forEach(report::add);
        Scene scene = file.scene();
        Viewpoint viewpoint = camera == null
                ? SceneBounds.openingView(scene, catalog, (double) WIDTH / HEIGHT)
                : RenderCommand.viewFrom(camera, new ExpandedScene().update(scene, catalog));
        String name = camera != null
                ? camera
                : scene.actors().stream()
                        .filter(actor -> actor.has(Camera.class))
                        .map(Actor::name)
                        .findFirst()
                        .orElse(null);
        View view = new View(viewpoint, WIDTH, HEIGHT, ViewMode.LIT);
        ProbeReport found = new Probe(ProbeScene.of(entry.path(), scene, catalog, view, name)).matching(query, limit);
        ObjectNode fields = new ObjectMapper()
                .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .valueToTree(found);
        report.json().setAll(fields);
        ProbeText.linesOf(found).forEach(report::say);
    }
}
