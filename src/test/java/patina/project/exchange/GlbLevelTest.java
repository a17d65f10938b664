package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.interchange.gltf.TestModels;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.project.Project;
import patina.project.TestProject;
import patina.render.Baker;
import patina.render.SharedRenderer;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/** The actors of a level in a {@code .glb}. */
class GlbLevelTest extends ExportFixture {
    private static final String BOX = box(Vec3.ZERO, new Vec3(1, 0.5, 0.8), TestProject.PAINT);

    private static List<String> childrenOf(Exported exported, JsonNode indices) {
        return indices.valueStream()
                .map(index -> exported.names("nodes").get(index.asInt()))
                .toList();
    }

    @Test
    void hierarchyPrefabsAndTerrainDrawInTheirPlacesAndHiddenActorsStayOut() throws Exception {
        TestModels.twoSlotPanel(files.file("assets/panel.glb"));
        writeImage("assets/hills.png", 4, 1);
        files.write("assets/kit.prefab.ron", """
            Prefab(actors: [
                (id: "a", name: "Panel", components: [StaticRenderer(model: "assets/panel.glb")]),
                (id: "00000000000000aa", parent: "a", name: "Knob", transform: (translation: (0, 1, 0)), components: [Primitive()]),
                (name: "Secret", hidden: true, transform: (translation: (0, 2, 0)), components: [Primitive()]),
            ])\
            """);
        Exported exported = export("hierarchy", """
            (id: "g", name: "Tür \\"1\\"", transform: (translation: (1, 1, 0), rotation_degrees: (10, 30, 20), scale: (2, 0.5, 1)),
                components: [Primitive(shape: Sphere), PointLight(), Properties(pairs: [("classname", "func_door"), ("wait", "1"), ("wait", "2"), ("origin", "0 0 0"), ("_patina_room", "1 2")])]),
            (parent: "g", name: "Turned", transform: (translation: (-2, 1, 0), rotation_degrees: (0, 0, 45)), components: [Primitive(shape: Sphere)]),
            (parent: "g", transform: (translation: (-1, -1, 0), scale: (-1, 2, 1)), components: [%s]),
            (parent: "g", transform: (translation: (1, -1, 0), rotation_degrees: (0, 40, 0)), components: [%<s]),
            (name: "Lone", transform: (translation: (3, 2, 0), scale: (1, -2, 1)), components: [%<s]),
            (name: "Kit", transform: (translation: (0, 3, 0), rotation_degrees: (0, 0, 20)), components: [PlacedPrefab(
                prefab: "assets/kit.prefab.ron", overrides: {"00000000000000aa/0/": (material: "assets/materials/paint_blue.ron")})]),
            (name: "Ground", transform: (translation: (0, -2, 0)), components: [Terrain(heightmap: "assets/hills.png", width: 6, depth: 4, height: 1, resolution: 8)]),
            (id: "h", name: "Hidden", hidden: true, components: [Primitive()]),
            (parent: "h", name: "Inside", components: [Primitive(), PointLight()]),
            """.formatted(BOX));

        assertThat(exported.findings()).isEmpty();
        exported.assertDrawsLikeTheLevel(ViewMode.LIT, ViewMode.BASE_COLOR, ViewMode.NORMAL);
        JsonNode group = exported.named("nodes", "Tür \"1\"");
        assertThat(childrenOf(exported, exported.json().at("/scenes/0/nodes")))
                .containsExactly("Tür \"1\"", "Lone", "Kit", "Ground");
        assertThat(childrenOf(exported, group.get("children")))
                .containsExactly("Tür \"1\" mesh", "Tür \"1\" light", "Brushes", "Turned");
        assertThat(childrenOf(exported, exported.named("nodes", "Panel").get("children")))
                .contains("Knob");
        assertThat(group.get("extras"))
                .hasToString("{\"classname\":\"func_door\",\"wait\":\"2\",\"origin\":\"32 0 32\",\"angles\":\"-10 120"
                        + " -20\"}");
        assertThat(exported.names("nodes")).doesNotContain("Hidden", "Inside", "Secret");
        assertThat(exported.names("meshes")).containsOnlyOnce("Sphere");
    }

    @Test
    void theComparisonNoticesAShiftAnotherMaterialAndALostLight() throws Exception {
        Exported exported = export("comparison", wall("material: \"" + TestProject.BLUE + "\"", ""));
        Scene same = exported.imported(null);
        Actor model = TestProject.named(same, "Export");
        SurfaceId slot =
                new SurfaceId(model.id(), 0, exported.model().draws().get(0).slotId());
        View view = exported.view(ViewMode.LIT);

        assertThat(exported.difference(same, view, 0)).isZero();
        assertThat(List.of(
                        same.with(model.withTransform(Transform.at(new Vec3(0.03, 0, 0)))),
                        same.withLook(slot, Look.of(ResolvedMaterial.DEFAULT)),
                        same.without(TestProject.named(same, "Light").id())))
                .allSatisfy(
                        other -> assertThat(exported.difference(other, view, 0)).isGreaterThan(0.02));
    }

    @Test
    void lightsAndCamerasKeepTheirMeasuresWithinWhatGltfAllows() throws Exception {
        Exported exported = export("lights", """
            (name: "Eye", transform: (translation: (0, 5, 0), rotation_degrees: (-90, 0, 0), scale: (1, 1, -3)), components: [Camera(fov_y_degrees: 45)]),
            (transform: (scale: (9, 1, 9)), components: [Primitive(shape: Plane)]),
            (transform: (translation: (1, 1, 0)), components: [PointLight(color: (4, 2, 1), intensity: 0.5, range: 2)]),
            (transform: (translation: (-1, 2, 0), rotation_degrees: (-70, 20, 0)), components: [SpotLight(inner_degrees: 10, outer_degrees: 30)]),
            (transform: (translation: (0, -1, 0)), components: [SpotLight(inner_degrees: 90, outer_degrees: 90)]),
            (transform: (rotation_degrees: (-40, 0, 0)), components: [DirectionalLight(enabled: false)]),
            """);

        exported.assertDrawsLikeTheLevel(ViewMode.LIT);
        JsonNode lights = exported.json().at("/extensions/KHR_lights_punctual/lights");
        assertThat(lights).hasSize(3);
        assertThat(lights.get(0).toString()).contains("\"color\":[1.0,0.5,0.25],\"intensity\":2.0,\"range\":2.0");
        assertThat(lights.at("/1/spot/outerConeAngle").asDouble()).isCloseTo(Math.PI / 6, within(1e-6));
        assertThat(exported.named("cameras", "Eye").at("/perspective/yfov").asDouble())
                .isCloseTo(Math.PI / 4, within(1e-6));
        assertThat(exported.named("nodes", "Eye").has("scale")).isFalse();
    }

    @Test
    void skinnedActorsShareAMeshAndEachHasItsOwnJointsAndClips() throws Exception {
        TestModels.swingingArm(files.file("assets/arm.glb"));
        Exported exported = export("skins", """
            (transform: (translation: (0, 0, 6)), components: [Camera()]),
            (name: "Arm", transform: (translation: (0, 1, 0), rotation_degrees: (0, 0, 15), scale: (-1, 1, 1)),
                components: [SkinnedRenderer(model: "assets/arm.glb", clip: "Lower")]),
            (name: "Arm", transform: (translation: (0, -2, 0)), components: [SkinnedRenderer(model: "assets/arm.glb")]),
            (name: "Statue", transform: (translation: (0, 2.5, 0)), components: [StaticRenderer(model: "assets/arm.glb")]),
            """);
        View view = exported.view(ViewMode.BASE_COLOR);

        assertThat(exported.names("animations"))
                .containsExactly("Arm Lower", "Arm Raise", "Arm Raise 2", "Arm Lower 2");
        assertThat(exported.json().get("meshes")).hasSize(1);
        assertThat(exported.json().get("skins")).hasSize(3);
        assertThat(exported.difference(exported.imported("Arm Lower"), view, 0.7))
                .isLessThan(0.01);
        assertThat(exported.difference(exported.imported("Arm Raise"), view, 0.7))
                .isGreaterThan(0.05);
    }

    @Test
    void aSloppyModelIsMadeValidAndAnotherClipStartsFromItsRestPose() throws Exception {
        TestModels.sloppyArm(files.file("assets/arm.glb"));
        Exported exported = export("sloppy", """
            (name: "Arm", components: [SkinnedRenderer(model: "assets/arm.glb", clip: "Grown")]),
            """);
        Model original =
                exported.catalog().model(AssetRef.typed("assets/arm.glb")).orElseThrow();

        exported.assertDrawsLikeTheLevel(ViewMode.BASE_COLOR);
        assertThat(exported.model().restPose().bounds())
                .isEqualTo(original.pose("Grown", 0).bounds())
                .isNotEqualTo(original.restPose().bounds());
        assertThat(exported.model().pose("Arm Raise", 0.5).bounds())
                .isEqualTo(original.pose("Raise", 0.5).bounds());
    }

    @Test
    void thousandsOfBrushesMakeADrawForEachMaterialAndRegion() throws Exception {
        Project project = files.open();
        List<Look> looks =
                List.of(TestProject.look(project, TestProject.PAINT), TestProject.look(project, TestProject.BLUE));
        List<Brush> brushes = looks.stream()
                .map(look -> Brush.box(Aabb.around(Vec3.ZERO, 0.4), look))
                .toList();
        Scene scene = Scene.of(IntStream.range(0, 4_200)
                .mapToObj(i -> Actor.create(
                        "Box", Transform.at(new Vec3(i % 100, 0, Math.floorDiv(i, 100))), brushes.get(i % 2)))
                .toArray(Actor[]::new));

        Exported exported = Exported.of(project, scene, "brushes");

        assertThat(exported.names("nodes")).containsExactly("Brushes 1", "Brushes 2");
        assertThat(exported.model().draws())
                .hasSize(4)
                .allMatch(draw -> draw.mesh().bounds().max().x()
                                - draw.mesh().bounds().min().x()
                        < 50);
        assertThat(exported.model().triangleCount()).isEqualTo(4_200 * 12);
    }

    @Test
    void copiesOfAPrefabShareTheMeshOfItsBrushes() throws Exception {
        files.write(
                "assets/kit.prefab.ron",
                "Prefab(actors: [(components: [%s]), (transform: (translation: (0, 2, 0)), components: [%<s])])"
                        .formatted(BOX));
        Exported exported = export("copies", """
            (components: [PlacedPrefab(prefab: "assets/kit.prefab.ron")]),
            (transform: (translation: (3.3, 0, 1), rotation_degrees: (0, 90, 0)), components: [PlacedPrefab(prefab: "assets/kit.prefab.ron")]),
            """);

        assertThat(exported.model().draws()).hasSize(2);
        assertThat(exported.names("meshes")).containsExactly("Brushes");
    }

    @Test
    void anEmptyLevelIsAValidFileAndAStoppedExportLeavesTheOldOne() throws Exception {
        assertThat(export("empty", "").model().draws()).isEmpty();
        Project project = files.open();
        LevelFile level = project.openLevel(TestProject.LEVEL);
        files.write("old.glb", "old");

        boolean written = new LevelExport(level, level.scene(), project.catalog(), new Baker(SharedRenderer::get))
                .write(files.file("old.glb"), finding -> {}, done -> done < 0.5);

        assertThat(written).isFalse();
        assertThat(files.read("old.glb")).isEqualTo("old");
    }
}
