package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Spelling;
import patina.geometry.Viewpoint;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.project.Catalog;
import patina.project.LevelCheck;
import patina.project.Project;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.RenderService;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.ExpandedScene;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        sortOptions = false,
        description = "Draws a level, or a framed model or material, to a PNG file. Needs no display.")
final class RenderCommand extends ReportingCommand {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,4})\\s*[xX×]\\s*([1-9]\\d{0,4})");
    private static final int MAX_SIDE = 8192;

    @Mixin
    private ProjectOption projectOption = new ProjectOption();

    @Mixin
    private LevelOption level = new LevelOption();

    @Option(
            names = "--asset",
            paramLabel = "A",
            description = "A model, material or instance to draw instead of a level.")
    private @Nullable String asset;

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The picture to write.")
    private String out = "";

    @Option(names = "--size", paramLabel = "WxH", description = "Pixels. Default: ${DEFAULT-VALUE}.")
    private String size = "1280x720";

    @Mixin
    private CameraOption camera = new CameraOption();

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "How far clips and animated materials have played. Default: 0.")
    private double time;

    @Option(
            names = "--view",
            paramLabel = "MODE",
            description =
                    "lit (default), base-color, normal, roughness, metallic, uv-checker, texel-density or material.")
    private String view = ViewMode.LIT.id();

    @Mixin
    private TraceOptions trace = new TraceOptions();

    /** Asks for the picture, once there is a renderer to ask. */
    private interface Subject extends Function<RenderService, CompletableFuture<Frame>> {}

    @Override
    void declareFields(ObjectNode fields) {
        fields.put("out", out)
                .putNull("width")
                .putNull("height")
                .put("written", false)
                .putNull("traced");
    }

    @Override
    public void run(Report report) throws FindingException {
        Matcher sides = SIZE.matcher(size.strip());
        if (!sides.matches()
                || Math.max(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2))) > MAX_SIDE) {
            throw Usage.wrong(
                    "--size is `" + size + "`. Write width and height from 1 to " + MAX_SIDE + ", such as 1280x720.");
        }
        int width = Integer.parseInt(sides.group(1));
        int height = Integer.parseInt(sides.group(2));
        report.json().put("width", width).put("height", height);
        ViewMode mode = checkedMode();
        trace.check(mode);
        Project project = projectOption.openToRead(report);
        Subject subject = asset == null
                ? levelSubject(project, width, height, mode, report)
                : assetSubject(project, asset, width, height, mode, report);
        Queue<Finding> fromRenderer = new ConcurrentLinkedQueue<>();
        try (RenderService renderer = RenderService.start()) {
            renderer.onFindings(fromRenderer::add);
            Disk.write(Path.of(out), out, subject.apply(renderer).join().toPng());
        }
        fromRenderer.forEach(report::add);
        trace.conclude(report);
        report.json().put("written", true);
        report.say("Wrote " + out);
    }

    private ViewMode checkedMode() throws FindingException {
        if (asset != null && (level.isGiven() || camera.isGiven())) {
            throw Usage.wrong("--asset frames the asset by itself. Leave out --level and --camera.");
        }
        if (!AssetPaths.extension(out).equals("png")) {
            throw Usage.wrong(
                    "--out is `" + out + "`, and pictures are written as PNG. Give a name that ends in .png.");
        }
        if (!Double.isFinite(time)) {
            throw Usage.wrong("--time must be a number of seconds, such as 0.5.");
        }
        return Arrays.stream(ViewMode.values())
                .filter(mode -> mode.id().equalsIgnoreCase(view))
                .findFirst()
                .orElseThrow(() -> Usage.wrong("There is no view `" + view + "`. "
                        + Spelling.hint(
                                view,
                                Arrays.stream(ViewMode.values())
                                        .map(ViewMode::id)
                                        .toList())));
    }

    private Subject levelSubject(Project project, int width, int height, ViewMode mode, Report report)
            throws FindingException {
        LevelFile file = level.open(project, report, "Name a model or material with --asset.");
        Catalog catalog = project.catalog();
        LevelCheck.withDependencies(file, catalog).forEach(report::add);
        Scene drawn = new ExpandedScene().update(file.scene(), catalog);
        Viewpoint viewpoint = camera.viewOf(file.scene(), catalog, (double) width / height);
        FrameRequest request = new FrameRequest(
                drawn, catalog, Playheads.allAt(time), new View(viewpoint, width, height, mode), Overlays.NONE);
        return renderer ->
                trace.isOn() ? trace.pictures(renderer, progress()).render(request) : renderer.render(request);
    }

    private Subject assetSubject(Project project, String path, int width, int height, ViewMode mode, Report report)
            throws FindingException {
        AssetEntry entry = NamedAssets.find(
                project, path, "model or material", kind -> kind == AssetKind.MODEL || kind.isMaterial());
        Catalog catalog = project.loadModels(List.of(entry.ref()));
        List<Finding> findings = catalog.check().withDependencies(List.of(entry.ref()));
        findings.forEach(report::add);
        if (entry.kind() != AssetKind.MODEL) {
            ResolvedMaterial material = catalog.resolve(Look.of(new MaterialRef(entry.ref())));
            return renderer -> trace.isOn()
                    ? trace.pictures(renderer, progress()).materialPicture(material, width, height)
                    : renderer.materialPicture(material, width, height, mode);
        }
        Model model = catalog.model(entry.ref())
                .orElseThrow(() -> new FindingException(
                        findings.stream().filter(Finding::isError).findFirst().orElseThrow()));
        String clip = time == 0 || model.clips().isEmpty()
                ? null
                : model.clips().get(0).name();
        return renderer -> trace.isOn()
                ? trace.pictures(renderer, progress()).modelPicture(model, clip, time, width, height)
                : renderer.modelPicture(model, clip, time, width, height, mode);
    }
}
