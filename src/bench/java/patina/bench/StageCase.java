package patina.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.Material;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.project.Catalog;
import patina.project.Project;
import patina.render.StageClock;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** What an edit costs the render thread before it draws, in a small level and in a big one. */
final class StageCase implements Case {
    private static final int SMALL = 600;

    @Override
    public void run(Bench bench) throws Exception {
        int big = bench.count(Scenes.FULL_SIZE, 6_000);
        // The first pass is for the compilers.
        measure(bench, SMALL);
        Map<String, Timings> inBig = measure(bench, big);
        Map<String, Timings> inSmall = measure(bench, SMALL);
        inBig.forEach((work, timings) -> {
            double small = inSmall.get(work).median();
            bench.row(
                    work + ", on the render thread",
                    Timings.show(timings.median()) + " at " + big + " brushes, " + Timings.show(small) + " at " + SMALL
                            + ": " + Timings.times(timings.median() / small),
                    "at most 2x; aim for 2 ms",
                    timings.median() <= 2 * small);
        });
    }

    private static Map<String, Timings> measure(Bench bench, int brushes) throws Exception {
        Project project = Project.open(Projects.varied(bench.shared("projects"), brushes));
        Scene scene = project.openLevel(Projects.LEVEL).scene();
        Catalog assets = project.catalog();
        List<Actor> all = scene.actors().stream()
                .filter(actor -> actor.components().get(0) instanceof Brush)
                .toList();
        SplittableRandom random = new SplittableRandom(1);
        int rounds = bench.count(300, 50);
        double[][] millis = new double[4][rounds];
        try (StageClock stage = new StageClock(bench.renderer())) {
            Viewpoint from = Scenes.viewFor(brushes);
            stage.settle(new Shown(scene, assets).from(from));
            Catalog draft = assets;
            for (int round = 0; round < rounds; round++) {
                Actor actor = all.get(random.nextInt(all.size()));
                Scene painted = scene.withLook(new SurfaceId(actor.id(), 0, "2"), Scenes.look(round % 5));
                millis[0][round] = stage.follow(new Shown(painted, draft).from(from));
                millis[1][round] = stage.follow(new Shown(scene, draft).from(from));
                Transform moved = Transform.at(actor.transform().translation().plus(Vec3.X));
                millis[2][round] = stage.follow(new Shown(scene.with(actor.withTransform(moved)), draft).from(from));
                stage.follow(new Shown(scene, draft).from(from));
                draft = draft.over(assets, Map.of(Scenes.material(0), withRoughness(assets, round / 1000.0)));
                millis[3][round] = stage.follow(new Shown(scene, draft).from(from));
            }
        }
        Map<String, Timings> timings = new LinkedHashMap<>();
        for (String work : List.of("Drag hover or commit", "Undo", "Brush move", "Material edit")) {
            timings.put(work, new Timings(millis[timings.size()]));
        }
        return timings;
    }

    private static Material withRoughness(Catalog assets, double roughness) {
        Material material = (Material) assets.material(Scenes.material(0)).orElseThrow();
        Map<String, ParamValue> params = new TreeMap<>(material.params());
        params.put(Standard.ROUGHNESS, ParamValue.of(roughness));
        return new Material(material.shader(), material.renderState(), params, material.textures());
    }
}
