package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.pcollections.TreePMap;
import patina.Corpus;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.model.Clip;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;
import patina.project.Catalog;
import patina.project.Project;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Actor;
import patina.scene.Camera;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SkinnedRenderer;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** The sample, and other people's models and maps, in a {@code .glb}. */
class GlbRealContentTest extends ExportFixture {
    /** Copies the models into the project, since an import would read each once more. Patina refuses Draco. */
    private List<AssetRef> copyKhronosModels() throws IOException {
        Path corpus = Corpus.resolve("gltf");
        List<String> names = new ObjectMapper()
                .readTree(corpus.resolve("expected.json").toFile())
                .get("models")
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> !name.startsWith("Box-Draco"))
                .toList();
        try (Stream<Path> all = Files.walk(corpus)) {
            for (Path file : all.filter(Files::isRegularFile)
                    .filter(each -> !each.toString().contains("screenshot."))
                    .toList()) {
                byte[] bytes = Files.readAllBytes(file);
                files.write(
                        "assets/" + corpus.relativize(file),
                        file.toString().endsWith(".glb") ? LightGlb.of(bytes) : bytes);
            }
        }
        return names.stream().map(name -> AssetRef.typed("assets/" + name)).toList();
    }

    /** Evaluators that read the world cannot draw alike, and {@link GlbBakeTest} has the others. */
    @Test
    void theSampleDrawsAlikeApartFromItsEvaluators() throws Exception {
        Project project = Project.open(Path.of("sample-project"));
        Scene whole = project.openLevel("assets/levels/atrium.scene.ron").scene();
        Map<SurfaceId, Look> looks = new HashMap<>();
        whole.actors().forEach(actor -> actor.forEachLook(looks::put));
        looks.values()
                .removeIf(look -> project.catalog().resolve(look).evaluator().isEmpty());
        Scene scene = whole;
        for (SurfaceId surface : looks.keySet()) {
            scene = scene.withLook(surface, Look.EMPTY);
        }

        Exported exported = Exported.of(project, scene, "sample");

        assertThat(exported.findings()).isEmpty();
        exported.assertDrawsLikeTheLevel(ViewMode.LIT);
    }

    @Test
    void anImportedMapDrawsAlike() throws Exception {
        Project project = files.open();
        MapImport.Result map = MapImport.run(
                project,
                Corpus.resolve("map/lq_start.map"),
                new MapImport.Options(Corpus.resolve("map/textures"), null, MapImport.Namesake.KEEP));

        Exported exported = Exported.of(project, map.level().path(), "map");

        assertThat(exported.findings()).isEmpty();
        exported.assertDrawsLikeTheLevel(ViewMode.BASE_COLOR);
        assertThat(exported.model().draws().size()).isLessThan(map.brushes());
        assertThat(exported.json().findValuesAsText("classname")).contains("worldspawn", "info_player_start", "light");
    }

    @Test
    void theKhronosModelsDrawAlikeSideBySide() throws Exception {
        List<AssetRef> models = copyKhronosModels();
        Project project = files.open();
        Catalog catalog = project.loadModels(models);
        Scene scene = Scene.of(Actor.create("Eye", Transform.at(new Vec3(2.5, 1.5, 12)), new Camera(20)));
        for (int i = 0; i < models.size(); i++) {
            Model model = catalog.model(models.get(i)).orElseThrow();
            Aabb bounds = model.restPose().bounds();
            double scale = 1
                    / bounds.max()
                            .minus(bounds.min())
                            .get(bounds.max().minus(bounds.min()).dominantAxis());
            Vec3 cell = new Vec3(i % 6, Math.floorDiv(i, 6), 0);
            String clip = model.clips().isEmpty()
                    ? null
                    : model.clips().get(model.clips().size() - 1).name();
            scene = scene.with(Actor.create(
                    catalog.nameOf(models.get(i)),
                    new Transform(cell.minus(bounds.centre().times(scale)), Vec3.ZERO, Vec3.ONE.times(scale)),
                    new SkinnedRenderer(models.get(i), TreePMap.empty(), clip)));
        }

        Exported exported = Exported.of(project, scene, "models");

        assertThat(models).hasSizeGreaterThan(20);
        assertThat(exported.findings()).noneMatch(finding -> finding.isError() || finding.code() == Code.APPROXIMATED);
        for (ViewMode mode : List.of(ViewMode.BASE_COLOR, ViewMode.NORMAL)) {
            View large = new View(exported.view(mode).viewpoint(), 480, 320, mode);
            assertThat(exported.difference(exported.imported(null), large, 0))
                    .as("%s", mode)
                    .isLessThan(0.002);
        }
        for (Actor actor : scene.actors()) {
            actor.componentsOf(SkinnedRenderer.class)
                    .filter(renderer -> renderer.clip() != null)
                    .forEach(renderer -> assertMovesAlike(exported, actor, renderer));
        }
    }

    /** Every clip of the actor, part of the way through, puts each vertex where the level would. */
    private static void assertMovesAlike(Exported exported, Actor actor, SkinnedRenderer renderer) {
        Model original = exported.catalog().model(renderer.model()).orElseThrow();
        for (Clip clip : original.clips()) {
            double time = 0.4 * clip.duration();
            Pose wanted = original.pose(clip.name(), time);
            Pose found = exported.model().pose(actor.name() + " " + clip.name(), time);
            for (Draw draw : original.draws()) {
                Matrix4d toWorld = actor.transform().matrix().mul(wanted.drawToModel(draw));
                assertThat(exported.model().draws())
                        .as("%s in %s", draw.name(), clip.name())
                        .anyMatch(other -> other.mesh().vertexCount()
                                        == draw.mesh().vertexCount()
                                && IntStream.range(0, draw.mesh().vertexCount())
                                        .allMatch(vertex ->
                                                Vec3.at(wanted.posedMesh(draw).positions(), vertex)
                                                                .transformedAsPoint(toWorld)
                                                                .minus(Vec3.at(
                                                                                found.posedMesh(other)
                                                                                        .positions(),
                                                                                vertex)
                                                                        .transformedAsPoint(found.drawToModel(other)))
                                                                .length()
                                                        < 1e-4));
            }
        }
    }
}
