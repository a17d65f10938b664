package patina.bench;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import patina.asset.AssetRef;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Standard;
import patina.material.TextureRole;
import patina.model.Draw;
import patina.model.Model;
import patina.project.Catalog;
import patina.project.Project;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.RayCount;
import patina.render.TraceReport;
import patina.render.Tracing;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.ExpandedScene;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.file.LevelFile;

/** The rate of paths through the sample, by each program, beside that with one constant diffuse material everywhere. */
final class TracedCase implements Case {
    private static final ResolvedMaterial GREY = ResolvedMaterial.standard(
            RenderState.DEFAULT,
            Map.of(
                    Standard.BASE_COLOR, ParamValue.of(0.5, 0.5, 0.5, 1),
                    Standard.ROUGHNESS, ParamValue.of(1),
                    Standard.REFLECTANCE, ParamValue.of(0)),
            Map.of());

    /** The same triangles and the same sky. */
    private record AllGrey(SceneAssets real, Map<Model, Model> greyed) implements SceneAssets {
        @Override
        public ResolvedMaterial resolve(Look look) {
            return GREY;
        }

        @Override
        public Optional<Model> model(AssetRef ref) {
            return real.model(ref).map(model -> greyed.computeIfAbsent(model, AllGrey::withGreySources));
        }

        private static Model withGreySources(Model model) {
            return new Model(
                    model.nodes(),
                    model.draws().stream()
                            .map(draw -> new Draw(
                                    draw.slotId(),
                                    draw.name(),
                                    draw.node(),
                                    draw.mesh(),
                                    draw.deformation(),
                                    draw.skin(),
                                    "",
                                    GREY))
                            .toList(),
                    model.clips());
        }

        @Override
        public Optional<ResolvedTexture> texture(AssetRef ref, TextureRole role) {
            return real.texture(ref, role);
        }
    }

    @Override
    public void run(Bench bench) throws Exception {
        Project project = Project.open(Path.of(System.getProperty("patina.sample", "sample-project")));
        LevelFile level = project.openLevel("assets/levels/atrium.scene.ron");
        Catalog catalog = project.catalog();
        Scene scene = new ExpandedScene().update(level.scene(), catalog);
        // A software driver would take an hour over the full picture.
        int height = bench.onGpu() ? bench.count(1080, 360) : bench.count(270, 72);
        View view = new View(
                SceneBounds.openingView(level.scene(), catalog, 16.0 / 9), height * 16 / 9, height, ViewMode.LIT);
        FrameRequest real = new FrameRequest(scene, catalog, Playheads.START, view, Overlays.NONE);
        FrameRequest grey =
                new FrameRequest(scene, new AllGrey(catalog, new HashMap<>()), Playheads.START, view, Overlays.NONE);
        String work = "Traced view of the sample, " + height + "p";

        // First, while no program has the sample's evaluators in it.
        TraceReport plain = measure(bench, grey, Tracing.Route.FASTEST, "traced-grey");
        double plainRays = RayCount.perPath(bench.renderer(), grey);
        TraceReport chosen = measure(bench, real, Tracing.Route.FASTEST, "traced-sample");
        double chosenRays = RayCount.perPath(bench.renderer(), real);
        // Without holes and emitters a path has fewer rays, so the rates are compared ray for ray.
        double pathShare = chosen.pathsPerSecond() / plain.pathsPerSecond();
        double share = pathShare * chosenRays / plainRays;
        bench.gpuRow(
                work,
                String.format(
                        Locale.ROOT,
                        "%s of %.2f rays; with one constant diffuse material %s of %.2f rays; ratio %.2f by rays, %.2f"
                                + " by paths",
                        rate(chosen),
                        chosenRays,
                        rate(plain),
                        plainRays,
                        share,
                        pathShare),
                "ratio at least 0.5 by rays",
                share >= 0.5);
        Tracing.Route other = chosen.route() == Tracing.Route.COMPUTE ? Tracing.Route.FRAGMENT : Tracing.Route.COMPUTE;
        TraceReport spurned = measure(bench, real, other, "traced-other");
        if (spurned.route() == other) {
            bench.note(work + ", by the program that was not chosen", rate(spurned));
        }
    }

    private static String rate(TraceReport report) {
        return String.format(
                Locale.ROOT,
                "%.3f million paths a second (%s)",
                report.pathsPerSecond() / 1e6,
                report.route().name().toLowerCase(Locale.ROOT));
    }

    /** The first picture takes the compiling, which some drivers put off until a program is used. */
    private static TraceReport measure(Bench bench, FrameRequest request, Tracing.Route route, String name) {
        AtomicReference<TraceReport> last = new AtomicReference<>();
        bench.renderer()
                .traced(new Tracing(1, route), last::set)
                .render(request)
                .join();
        int samples = bench.onGpu() ? route == Tracing.Route.FASTEST ? bench.count(64, 16) : 8 : 2;
        Frame frame = bench.renderer()
                .traced(new Tracing(samples, route), last::set)
                .render(request)
                .join();
        TraceReport report = Objects.requireNonNull(last.get());
        if (report.phase() != TraceReport.Phase.CONVERGED
                || IntStream.of(frame.argb()).distinct().count() < 100) {
            throw new IllegalStateException("The picture " + name + " does not show the level. " + report.fallback());
        }
        bench.picture(name, frame);
        return report;
    }
}
