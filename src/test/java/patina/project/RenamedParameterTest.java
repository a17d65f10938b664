package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.EVALUATOR;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.edit.MaterialDraft;
import patina.edit.PropertyBlocks;
import patina.finding.Code;
import patina.material.MaterialField;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.scene.Scene;
import patina.scene.SurfaceId;

class RenamedParameterTest extends ProjectFixture {
    private static final String HEIR = "assets/materials/heir.ron";
    private static final ParamValue STAIN = ParamValue.of(0.25, 0.75, 0.5, 1);
    private static final ParamValue RED = ParamValue.of(1, 0, 0, 1);

    @BeforeEach
    void addAnInstance() throws IOException {
        files.write(
                HEIR,
                "MaterialInstance(\n    base: \"" + STAINED
                        + "\",\n    params: {\n        \"stain\": (1.0, 0.0, 0.0, 1.0), // wine\n    },\n)\n");
    }

    private void declareRenames() throws IOException {
        files.replace(SCHEMA, "name: \"stain\"", "name: \"dye\", renamed_from: [\"blot\", \"stain\"]");
        files.replace(SCHEMA, "name: \"albedo\"", "name: \"cloth\", renamed_from: \"albedo\"");
    }

    @Test
    void valuesFollowInMaterialsInstancesAndPropertyBlocks() throws Exception {
        declareRenames();
        Project project = files.open();
        Scene scene = project.openLevel(LEVEL).scene();
        SurfaceId surface = TestProject.surface(scene, "Custom");
        Scene blocked = PropertyBlocks.NONE
                .with(PropertyBlocks.Target.slot(surface), "stain", RED)
                .applyTo(scene, project.catalog());

        assertThat(shownOn("Custom").params()).isEqualTo(Map.of("dye", STAIN));
        assertThat(shownOn("Custom").textures().get("cloth").image().file()).isEqualTo(GREY);
        assertThat(project.catalog().resolve(TestProject.look(project, HEIR)).param("dye"))
                .isEqualTo(RED);
        assertThat(project.catalog().resolve(blocked.look(surface)).param("dye"))
                .isEqualTo(RED);
        assertThat(findings(Code.UNKNOWN_PARAMETER)).isEmpty();
        assertThat(findings(Code.RENAMED_PARAMETER))
                .extracting(finding -> finding.place().label())
                .containsExactlyInAnyOrder(HEIR + ":4:9", STAINED + ":4:9", STAINED + ":7:9");
    }

    @Test
    void anOpenDraftFollowsWithNoConflictAndSavesTheNewName() throws Exception {
        Project project = files.open();
        AssetRef heir = TestProject.entry(project, HEIR).ref();
        MaterialDraft draft =
                new MaterialDraft(Map.of(heir, project.catalog().material(heir).orElseThrow()));
        draft.apply(
                "Edit", Map.of(heir, new MaterialField.Param("stain").with(draft.valueOf(heir), Optional.of(STAIN))));
        declareRenames();
        draft.follow(project.refresh());
        new MaterialStore(project).save(draft.changes());

        assertThat(draft.conflicts()).isEmpty();
        assertThat(files.read(HEIR))
                .contains("\"dye\": (0.25, 0.75, 0.5, 1.0), // wine")
                .doesNotContain("\"stain\"");
        draft.goTo(0);
        assertThat(draft.valueOf(heir).params()).isEqualTo(Map.of("dye", RED));
    }

    @Test
    void writingTheNewNamesChangesOnlyTheNames() throws Exception {
        declareRenames();
        String before = files.read(STAINED);
        new MaterialStore(files.open()).saveRenames();

        assertThat(files.read(STAINED).replaceAll(" *(version|id): .*\n", ""))
                .isEqualTo(before.replace("\"stain\"", "\"dye\"").replace("albedo", "cloth"));
        assertThat(findings(Code.RENAMED_PARAMETER)).isEmpty();
    }

    @Test
    void thePresentNameWinsAndTheOtherValueIsKept() throws Exception {
        declareRenames();
        files.replace(STAINED, "params: {", "params: {\"dye\": (1.0, 0.0, 0.0, 1.0),");
        new MaterialStore(files.open()).saveRenames();

        assertThat(shownOn("Custom").param("dye")).isEqualTo(RED);
        assertThat(only(Code.UNKNOWN_PARAMETER).message()).contains("`stain` to `dye`");
    }

    @Test
    void theLastGoodGenerationFindsValuesUnderTheirNewNames() throws Exception {
        Project project = files.open();
        files.replace(EVALUATOR, "return", "retrun");
        declareRenames();
        new MaterialStore(project).saveRenames();
        ResolvedMaterial drawn = project.catalog().resolve(TestProject.look(project, HEIR));

        assertThat(files.read(HEIR)).contains("dye");
        assertThat(drawn.params()).isEqualTo(Map.of("stain", RED));
        assertThat(drawn.textures()).containsOnlyKeys("albedo");
    }

    @Test
    void aFormerNameThatIsStillInUseIsRefused() throws Exception {
        files.replace(SCHEMA, "name: \"stain\"", "name: \"stain\", renamed_from: \"roughness\"");

        assertThat(only(Code.INVALID_VALUE).toString())
                .startsWith(SCHEMA + ":6:")
                .contains("already has `roughness`");
    }
}
