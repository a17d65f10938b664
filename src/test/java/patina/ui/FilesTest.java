package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.ARM_TIP;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.GREEN;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.RUST_BLUE;
import static patina.ui.Showroom.SKY;
import static patina.ui.Showroom.WHITE;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import patina.Corpus;
import patina.geometry.Vec3;
import patina.interchange.gltf.TestModels;
import patina.scene.ModelRenderer;
import patina.scene.Playheads;
import patina.scene.SceneBounds;

class FilesTest extends InShowroom {
    private void closeTheWindow() {
        EditorRobot.run(
                () -> editor.stage().fireEvent(new WindowEvent(editor.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        editor.settle();
    }

    @Test
    void savedDropsAreThereAfterARestartWhichOpensTheLastProject() throws Exception {
        editor.grabMaterial("rust")
                .moveTo(PANEL_LEFT)
                .drop()
                .grabMaterial("rust_blue")
                .moveTo(ARM_TIP)
                .drop()
                .grabMaterial("brass")
                .moveTo(BLOCK_FRONT)
                .drop();
        editor.menu("file", "save");
        assertThat(editor.isMarkedDirty()).isFalse();
        assertThat(levelText()).startsWith("// Everything faces the camera.");
        assertThat(editor.shortcut(KeyCode.Z).isMarkedDirty()).isTrue();

        restart();
        editor.expect(PANEL_LEFT, RUST)
                .expect(PANEL_RIGHT, GREEN)
                .expect(ARM_TIP, RUST_BLUE)
                .expect(BLOCK_FRONT, BRASS);
    }

    @Test
    void closingAsksAndCanBeCancelledOrSaveFirst() throws Exception {
        editor.grabMaterial("rust").moveTo(CUBE).drop();
        closeTheWindow();
        assertThat(editor.text("sheet-title")).isEqualTo("Save changes to showroom?");
        editor.shortcut(KeyCode.Z).keys(KeyCode.ESCAPE).expect(CUBE, RUST);
        assertThat(levelText()).doesNotContain("rust");

        closeTheWindow();
        editor.click("sheet-save")
                .waitUntil("the window has closed", () -> !editor.stage().isShowing());
        assertThat(levelText()).contains("material: \"rust\"");
    }

    @Test
    void aNewLevelIsNamedAtItsFirstSaveAndTheOldOneReopensWithoutWhatWasDiscarded() {
        editor.grabMaterial("rust").moveTo(CUBE).drop().shortcut(KeyCode.N).click("sheet-discard");
        assertThat(editor.texts("outliner-list")).containsExactly("Camera", "Sun", "Floor");

        editor.shortcut(KeyCode.S).type("sheet-input", "SHOWROOM");
        assertThat(editor.node("sheet-accept").isDisabled()).isTrue();
        editor.type("sheet-input", "yard").keys(KeyCode.ENTER);
        assertThat(project.resolve("assets/levels/yard.scene.ron")).exists();
        assertThat(editor.text("level-name")).isEqualTo("yard");

        editor.shortcut(KeyCode.O)
                .type("picker-search", "show")
                .keys(KeyCode.ENTER)
                .expect(CUBE, WHITE);
        editor.kit().menu("File", "Recent Levels", "assets/levels/yard.scene.ron");
        assertThat(editor.text("level-name")).isEqualTo("yard");
    }

    @Test
    void projectsAreMadeAndOpenedAndAFolderThatIsNoneIsRefused() {
        editor.willChoose(temp.resolve("fresh")).menu("file", "new-project");
        assertThat(editor.stage().getTitle()).isEqualTo("main – fresh – Patina");
        assertThat(editor.texts("library-grid")).contains("copper").doesNotContain("rust");

        editor.willChoose(temp).menu("file", "open-project");
        assertThat(editor.text("sheet-text")).contains("no project.ron");
        editor.click("sheet-cancel").willChoose(project).menu("file", "open-project");
        assertThat(editor.stage().getTitle()).isEqualTo("showroom – Showroom – Patina");
    }

    @Test
    void aLevelThatChangedOnDiskIsNotOverwrittenAndTheWorkCanBeSavedBesideIt() throws Exception {
        editor.grabMaterial("rust").moveTo(CUBE).drop();
        Showroom.file(project, Showroom.LEVEL, "Scene() // theirs");
        editor.shortcut(KeyCode.S);
        assertThat(editor.text("sheet-text")).contains("changed on disk");

        editor.click("sheet-save-as").keys(KeyCode.ENTER);
        assertThat(levelText()).isEqualTo("Scene() // theirs");
        assertThat(project.resolve("assets/levels/showroom copy.scene.ron"))
                .content()
                .contains("material: \"rust\"");
        assertThat(editor.isMarkedDirty()).isFalse();
    }

    @Test
    void aBrokenLevelSaysWhereAndTheProjectOpensWithoutIt() throws Exception {
        Showroom.file(project, Showroom.LEVEL, "Scene(\n    actors: [(name \"A\")],\n)");
        restart();

        assertThat(editor.text("sheet-text")).startsWith(Showroom.LEVEL + ":2:");
        assertThat(editor.click("sheet-cancel").texts("library-grid")).contains("rust");
    }

    @Test
    void anImportedModelIsDraggedIntoTheLevelAndTakesAMaterial() throws Exception {
        TestModels.twoSlotPanel(temp.resolve("Billboard.glb"));
        Files.writeString(temp.resolve("notes.txt"), "no model");
        editor.willChoose(temp.resolve("Billboard.glb"), temp.resolve("notes.txt"))
                .menu("file", "import");
        assertThat(editor.text("sheet-text")).contains("notes.txt", "cannot be imported");

        editor.click("sheet-cancel").grab("browser-grid", "Billboard").moveTo(SKY.with(1, -1));
        assertThat(editor.card().title()).isEqualTo("Billboard");
        assertThat(editor.texts("outliner-list")).doesNotContain("Billboard");
        Vec3 left = editor.drop().actor("Billboard").transform().translation().minus(new Vec3(0.5, 0, 0));
        assertThat(editor.selected()).containsExactly("Billboard");

        editor.expect(left, RED)
                .click("tab-library")
                .grabMaterial("brass")
                .moveTo(left)
                .drop()
                .expect(left, BRASS);
        assertThat(editor.steps()).containsExactly("Add Billboard", "Assign brass to Billboard › slot Left");
    }

    @Test
    void theTruckAndTheFoxAreImportedPlacedAndRematerialled() throws Exception {
        editor.willChoose(
                        Corpus.resolve("gltf/CesiumMilkTruck/CesiumMilkTruck.glb"), Corpus.resolve("gltf/Fox/Fox.glb"))
                .menu("file", "import");
        Map<String, Vec3> aims = new HashMap<>();
        for (String model : List.of("Fox", "CesiumMilkTruck")) {
            editor.click("tab-browser").doubleClick(editor.label("browser-grid", model));
            editor.type("position-x", model.equals("Fox") ? "30" : "60")
                    .keys(KeyCode.ENTER)
                    .keys(KeyCode.F);
            aims.put(
                    model,
                    SceneBounds.of(editor.actor(model), editor.state().catalog(), Playheads.START)
                            .centre());
            editor.click("tab-library")
                    .grabMaterial("brass")
                    .moveTo(aims.get(model))
                    .drop()
                    .expect(aims.get(model), BRASS);
            assertThat(editor.shortcut(KeyCode.Z).pixel(aims.get(model))).isNotEqualTo(BRASS);
            editor.shortcut(KeyCode.Y);
        }
        editor.shortcut(KeyCode.S);

        restart();
        for (String model : aims.keySet()) {
            editor.click(editor.label("outliner-list", model)).keys(KeyCode.F).expect(aims.get(model), BRASS);
            assertThat(((ModelRenderer) editor.actor(model).components().get(0)).slots())
                    .hasSize(1);
        }
    }
}
