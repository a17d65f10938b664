package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.FindingException;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.project.Catalog;
import patina.project.Project;
import patina.render.gl.Recipe;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.ExpandedScene;
import patina.scene.Fog;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneBounds;

/**
 * Draws the sample in every way there is, and watches for a program that the list lacks. The listed ones are marked as
 * refused beforehand, so that the real renderer asks for each and the driver has to compile none.
 */
class VariantListTest {
    private static final int SIDE = 24;

    private final RenderService service = RenderService.start();
    private final Set<Recipe> unlisted = ConcurrentHashMap.newKeySet();
    private final Set<String> askedFor = ConcurrentHashMap.newKeySet();

    /** Render thread. */
    private @Nullable Renderer renderer;

    @AfterEach
    void close() {
        service.close();
    }

    @Test
    void noVariantIsDrawnThatTheListLacks() throws FindingException {
        Project project = Project.open(Path.of("sample-project"));
        VariantList list = ProjectVariants.of(project, finding -> {});
        assertThat(list.entries()).extracting(VariantList.Entry::key).doesNotHaveDuplicates();
        watch(list);

        List<Model> models = project.catalog().registry().entries().stream()
                .flatMap(entry -> project.catalog().model(entry.ref()).stream())
                .toList();
        Model skinned = models.stream().filter(Model::deforms).findFirst().orElseThrow();
        models.forEach(model -> draw(Studio.of(model, null, 0, SIDE, SIDE, ViewMode.LIT), false));
        for (AssetEntry entry : project.catalog().registry().entries()) {
            Catalog catalog = project.catalog();
            if (entry.kind() == AssetKind.LEVEL) {
                drawInEveryWay(
                        new ExpandedScene()
                                .update(project.openLevel(entry.path()).scene(), catalog),
                        catalog);
            } else if (entry.kind() == AssetKind.PREFAB) {
                Scene own = catalog.prefab(entry.ref()).orElseThrow().scene();
                drawInEveryWay(ExpandedScene.withWorkLight(new ExpandedScene().update(own, catalog)), catalog);
            } else if (entry.kind().isMaterial()) {
                ResolvedMaterial material = catalog.resolve(Look.of(new MaterialRef(entry.ref())));
                draw(MaterialPreview.DEFAULT.request(material, SIDE, SIDE), false);
                draw(new MaterialPreview(Shape.CUBE, skinned, 0, 0, 0).request(material, SIDE, SIDE), true);
                draw(Studio.tileOf(material, SIDE), false);
            }
        }

        assertThat(unlisted).extracting(Recipe::key).isEmpty();
        assertThat(askedFor)
                .anyMatch(key -> key.matches("standard:Lit,Sun,.*Draft.*,Ski.*"))
                .anyMatch(key -> key.startsWith("moss.wgsl:Roughness"))
                .anyMatch(key -> key.startsWith("hologram.wgsl:Coverage"))
                .anyMatch(key -> key.startsWith("traced:"));
    }

    @Test
    void theWatchNoticesWhatALevelAdds() {
        Shot clear = Shot.wall(Paint.matte(0.5));
        VariantList list = new VariantList();
        list.addLevel("a level", Survey.of(clear.request()));
        watch(list);

        draw(clear.request(), false);
        assertThat(unlisted).noneMatch(recipe -> recipe.key().startsWith("standard"));
        draw(clear.with(Shot.NIGHT.withFog(Fog.OFF.withEnabled(true))).request(), false);

        assertThat(unlisted).extracting(Recipe::key).contains("standard:Lit,Fog,World");
    }

    private void watch(VariantList list) {
        service.submit(gpu -> {
                    list.inOrderAdded().forEach(entry -> gpu.programs().refuse(entry.recipe, "held back"));
                    gpu.programs().watch(recipe -> {
                        if (list.find(recipe).isEmpty()) {
                            unlisted.add(recipe);
                        }
                        if (recipe.key().startsWith("traced:")) {
                            askedFor.add(recipe.key());
                            throw new CancellationException();
                        }
                    });
                    return true;
                })
                .join();
    }

    private void drawInEveryWay(Scene scene, Catalog catalog) {
        Viewpoint everything = new Viewpoint(Vec3.ZERO, new Vec3(-50, 0, 0), 60)
                .framing(
                        SceneBounds.ofFamily(
                                scene, scene.actors().stream().map(Actor::id).toList(), catalog),
                        1);
        Set<ActorId> all = scene.actors().stream().map(Actor::id).collect(Collectors.toSet());
        Overlays selected = new Overlays(Drafting.NONE, all, null, 1);
        for (ViewMode mode : ViewMode.values()) {
            // Large enough that no prop is too small to be drawn.
            View view = new View(everything, 256, 256, mode);
            draw(new FrameRequest(scene, catalog, Playheads.START, view, selected), true);
            draw(new FrameRequest(scene, catalog, Playheads.START, view, selected), false);
        }
        View traced = new View(everything, SIDE, SIDE, ViewMode.LIT).traced(new Tracing(1));
        service.render(new FrameRequest(scene, catalog, Playheads.START, traced, Overlays.NONE))
                .exceptionally(stoppedByTheWatch -> null)
                .join();
    }

    private void draw(FrameRequest request, boolean draft) {
        service.submit(gpu -> {
                    Renderer drawing = renderer == null ? new Renderer(gpu, false) : renderer;
                    renderer = drawing;
                    drawing.prepare(request);
                    drawing.draw(request, new Quality(draft, 1));
                    return gpu.programs().takeSubstitutions();
                })
                .join()
                .forEach(made -> askedFor.add(made.wanted().key()));
    }
}
