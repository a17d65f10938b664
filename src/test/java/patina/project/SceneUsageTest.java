package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.entry;
import static patina.project.TestProject.surface;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.asset.AssetRegistry;
import patina.material.MaterialRef;
import patina.scene.ModelRenderer;
import patina.scene.Scene;
import patina.scene.SurfaceId;

class SceneUsageTest extends ProjectFixture {
    @Test
    void followingEditsAgreesWithCountingEverySurface() throws Exception {
        Project project = files.open();
        AssetRegistry registry = project.catalog().registry();
        RandomEdits edits = new RandomEdits(3, project);
        Scene scene = scene();
        SceneUsage usage = SceneUsage.of(scene);
        assertThat(usage.surfacesOf(entry(project, PAINT), registry)).containsExactly(surface(scene, "Base"));
        for (int step = 0; step < 300; step++) {
            scene = edits.next(scene);
            usage.update(scene);

            Map<AssetEntry, List<SurfaceId>> users = new HashMap<>();
            scene.actors()
                    .forEach(actor -> actor.forEachLook((surface, look) -> {
                        if (look.material() instanceof MaterialRef shared) {
                            users.computeIfAbsent(entry(project, shared.asset().path()), unseen -> new ArrayList<>())
                                    .add(surface);
                        }
                    }));
            assertThat(usage.materialCounts(registry)).containsOnlyKeys(users.keySet());
            users.forEach((material, surfaces) -> {
                assertThat(usage.materialCounts(registry)).containsEntry(material, surfaces.size());
                assertThat(usage.surfacesOf(material, registry)).isEqualTo(surfaces);
            });
            assertThat(usage.models().isEmpty())
                    .isEqualTo(scene.actors().stream()
                            .flatMap(actor -> actor.componentsOf(ModelRenderer.class))
                            .findAny()
                            .isEmpty());
        }
    }
}
