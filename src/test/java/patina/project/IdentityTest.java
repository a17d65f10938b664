package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.entry;
import static patina.project.TestProject.look;
import static patina.project.TestProject.surface;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.edit.ActorEdits;
import patina.edit.LevelDocument;
import patina.finding.Code;
import patina.interchange.gltf.TestModels;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.model.Model;
import patina.project.starter.Starter;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.SurfaceId;

class IdentityTest extends ProjectFixture {
    private static final ParamValue BLUE_COLOR = ParamValue.of(0.1, 0.2, 0.6, 1);

    @Test
    void savingAReferenceStoresTheIdOfItsTargetAndOfNothingElse() throws Exception {
        AssetId derived = entry(files.open(), PAINT).id();
        String typed = files.read(PAINT);
        Map<String, String> others = files.snapshot();
        others.keySet().removeAll(Set.of(LEVEL, PAINT));

        assign("Custom", PAINT);

        assertThat(files.read(PAINT))
                .isEqualTo(typed.replace("Material(\n", "Material(\n    version: 1,\n    id: \"" + derived + "\",\n"));
        assertThat(files.snapshot()).hasSize(others.size() + 2).containsAllEntriesOf(others);
    }

    @Test
    void savingATextureOrASlotStoresSidecars() throws Exception {
        TestModels.twoSlotPanel(files.file("assets/panel.glb"));
        Project typed = files.open();
        AssetEntry panel = entry(typed, "assets/panel.glb");
        Model model = typed.loadModels(List.of(panel.ref())).model(panel.ref()).orElseThrow();
        Actor actor = ActorEdits.showing(panel, model);
        String slot = model.draws().get(1).slotId();

        save((project, scene) -> scene.with(actor)
                .withLook(new SurfaceId(actor.id(), 0, slot), look(project, BLUE))
                .withLook(
                        surface(scene, "Base"),
                        Look.EMPTY.withTexture(entry(project, GREY).ref())));

        assertThat(files.read(GREY + ".meta"))
                .startsWith("TextureMeta(")
                .contains(entry(typed, GREY).id().toString());
        assertThat(files.read("assets/panel.glb.meta"))
                .contains(panel.id().toString(), slot, model.draws().get(0).slotId());
        assertThat(findings(Code.ORPHAN)).isEmpty();
    }

    @Test
    void theFirstSaveOfANewLevelStoresTheIdsThatItStartedWith() throws Exception {
        Project project = files.open();
        LevelDocument untitled = LevelDocument.untitled(Starter.emptyLevel(look(project, PAINT)));

        project.saveLevelAs(untitled.file(), untitled.scene(), "assets/new.scene.ron");

        assertThat(entry(files.open(), PAINT).idStored()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Material(params: {", "Material(version: 2)"})
    void aTargetThatCannotBeReadIsLeftAloneAndDoesNotStopTheSave(String text) throws Exception {
        files.write(PAINT, text);

        assign("Custom", PAINT);

        assertThat(files.read(PAINT)).isEqualTo(text);
        files.write(PAINT, "Material()");
        assertThat(shownOn("Custom").unresolved()).isFalse();
    }

    @Test
    void aStoredIdBeatsADerivedOneWhichIsThenSalted() throws Exception {
        assign("Base", BLUE);
        Files.move(files.file(BLUE), files.file("assets/z.ron"));
        files.write(BLUE, "Material()");

        assertThat(entry(files.open(), "assets/z.ron").id()).isEqualTo(AssetId.derived(BLUE, 0));
        assertThat(entry(files.open(), BLUE).id()).isEqualTo(AssetId.derived(BLUE, 1));
        assertThat(shownOn("Base").param(Standard.BASE_COLOR)).isEqualTo(BLUE_COLOR);
        assertThat(findings(Code.DUPLICATE_ID)).isEmpty();
    }

    @Test
    void aMoveOutsideTheEditorChangesNothing() throws Exception {
        assign("Instance", BLUE);
        ResolvedMaterial before = shownOn("Instance");
        String level = files.read(LEVEL);
        Files.move(files.file(BLUE), files.file("assets/navy.ron"));

        assertThat(shownOn("Instance")).isEqualTo(before);
        assertThat(only(Code.STALE_PATH_HINT).toString()).contains("warning", "is now at assets/navy.ron");
        save((project, scene) -> scene);
        assertThat(files.read(LEVEL)).isEqualTo(level);
    }

    @Test
    void aHintThatNamesAnotherMaterialChangesNothing() throws Exception {
        assign("Instance", BLUE);
        files.replace(LEVEL, BLUE, PAINT);

        assertThat(shownOn("Instance").param(Standard.BASE_COLOR)).isEqualTo(BLUE_COLOR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "assets/materials/paint_blue - Copy.ron",
                "assets/materials/Copy of paint_blue.ron",
                "assets/backup/paint_blue.ron"
            })
    void aCopyRaisesAFindingAndTheOriginalKeepsItsUsers(String copy) throws Exception {
        assign("Instance", BLUE);
        files.write(copy, files.read(BLUE).replace("0.6", "0.9"));

        assertThat(shownOn("Instance").param(Standard.BASE_COLOR)).isEqualTo(BLUE_COLOR);
        assertThat(only(Code.DUPLICATE_ID).toString()).contains(copy, BLUE);
    }

    @Test
    void theFindingIsOnTheCopyThatAFileManagerNamed() throws Exception {
        assign("Instance", BLUE);
        files.write("assets/materials/paint_blue (1).ron", files.read(BLUE));

        assertThat(only(Code.DUPLICATE_ID).place().file()).endsWith("(1).ron");
    }

    @Test
    void aMaterialKeepsItsUsersWhenItChangesKind() throws Exception {
        assign("Instance", BLUE);
        files.replace(BLUE, "MaterialInstance(", "Material(");

        assertThat(shownOn("Instance").param(Standard.BASE_COLOR)).isEqualTo(BLUE_COLOR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "assets\\\\materials\\\\paint_blue.ron",
                "./Assets/Materials/PAINT_BLUE.RON",
                " assets/levels/../materials//paint_blue.ron "
            })
    void typedPathsAreReadAsPeopleTypeThem(String typed) throws Exception {
        files.replace(LEVEL, BLUE, typed);

        assertThat(shownOn("Instance").param(Standard.BASE_COLOR)).isEqualTo(BLUE_COLOR);
    }
}
