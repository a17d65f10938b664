package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.GREEN;
import static patina.ui.Showroom.LEVEL;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.SIGN_LEFT;
import static patina.ui.Showroom.SKY;
import static patina.ui.Showroom.WHITE;

import java.nio.file.Files;
import java.util.Arrays;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.interchange.gltf.TestModels;

class PrefabFlowTest extends InShowroom {
    private static final String KIT = "assets/prefabs/kit.prefab.ron";

    /** Of the panel and the cube. */
    private void makeKit() {
        editor.click(PANEL_LEFT).holding(KeyCode.SHORTCUT, () -> editor.click(CUBE));
        editor.menu("prefab", "prefab-make").type("sheet-input", "kit").keys(KeyCode.ENTER);
    }

    private String pickedRow() {
        return "surface-0-" + editor.state().selection().surface().part();
    }

    @Test
    void aDropOverridesOneSurfaceAndClearFollowsThePrefabAgain() throws Exception {
        makeKit();
        assertThat(editor.texts("outliner-list")).contains("kit").doesNotContain("Panel", "Cube");
        editor.expect(PANEL_LEFT, RED).expect(CUBE, WHITE);
        assertThat(orangePixels()).isGreaterThan(400);
        String prefab = textOf(KIT);

        editor.grabMaterial("rust").moveTo(PANEL_RIGHT).expect(PANEL_RIGHT, RUST);
        assertThat(editor.card().title()).contains("kit › Panel › slot Right");
        editor.moveTo(CUBE).drop().expect(CUBE, RUST).expect(PANEL_RIGHT, GREEN);
        assertThat(editor.steps()).containsExactly("Make prefab kit", "Assign rust to kit › Cube › Cube surface");
        editor.click(editor.label("library-grid", "rust"));
        assertThat(editor.texts("library-usages")).contains("1 use in this level", "kit › Cube › Cube surface");

        editor.shortcut(KeyCode.S);
        assertThat(textOf(KIT)).isEqualTo(prefab);
        restart();
        editor.expect(CUBE, RUST).expect(PANEL_LEFT, RED).click(CUBE);
        editor.click(pickedRow() + "-clear").expect(CUBE, WHITE);
        assertThat(editor.texts(pickedRow())).contains("Follows the prefab: white");

        editor.shortcut(KeyCode.Z).click("prefab-unpack").expect(CUBE, RUST).expect(PANEL_LEFT, RED);
        assertThat(editor.texts("outliner-list")).contains("Panel", "Cube").doesNotContain("kit");
        assertThat(editor.selected()).containsExactlyInAnyOrder("Panel", "Cube");
    }

    @Test
    void aPrefabIsEditedInFrontOfTheLevelWhichKeepsItsUnsavedWork() throws Exception {
        makeKit();
        Viewpoint view = editor.viewport().viewpoint().get();
        editor.click("prefab-open");
        assertThat(editor.texts("outliner-list")).containsExactly("Panel", "Cube");
        assertThat(editor.steps()).isEmpty();
        editor.grabMaterial("brass").moveTo(new Vec3(3, 0, 0.5)).drop();

        editor.shortcut(KeyCode.N).click("sheet-discard");
        assertThat(editor.text("sheet-title")).isEqualTo("Save changes to showroom?");
        editor.click("sheet-cancel").click("prefab-back").click("sheet-save");

        assertThat(editor.viewport().viewpoint().get()).isEqualTo(view);
        editor.expect(CUBE, BRASS);
        assertThat(textOf(KIT)).startsWith("Prefab(").contains("brass").doesNotContain("Light");
        assertThat(editor.steps()).containsExactly("Make prefab kit");
        assertThat(editor.isMarkedDirty()).isTrue();
    }

    @Test
    void appliedOverridesReachEveryPlacedOneButNeverOverwriteAChangedFile() throws Exception {
        makeKit();
        editor.grabFromBrowser("prefabs", "kit").moveTo(SKY);
        assertThat(editor.card().detail()).isEqualTo("Place the prefab here");
        editor.drop()
                .type("position-x", "-3")
                .type("position-y", "0")
                .type("position-z", "0")
                .keys(KeyCode.ENTER);
        Vec3 second = new Vec3(0, 0, 0.5);
        editor.expect(second, WHITE)
                .click("tab-library")
                .grabMaterial("rust")
                .moveTo(CUBE)
                .drop()
                .expect(second, WHITE);

        editor.click(CUBE).click("prefab-apply");
        String outside = "// Changed elsewhere.\n" + textOf(KIT);
        Showroom.file(project, KIT, outside);
        editor.click("sheet-accept");
        assertThat(editor.text("sheet-text")).contains("changed on disk");
        assertThat(textOf(KIT)).isEqualTo(outside);

        editor.click("sheet-cancel")
                .click("prefab-apply")
                .click("sheet-accept")
                .expect(second, RUST)
                .expect(CUBE, RUST);
        assertThat(textOf(KIT)).startsWith("// Changed elsewhere.").contains("rust");
        assertThat(editor.texts(pickedRow())).contains("Follows the prefab: rust");
        editor.click("tab-browser");
        editor.doubleClick(editor.label("browser-grid", "kit"));
        assertThat(editor.text("prefab-bar-text")).contains("kit");
    }

    @Test
    void aPlacedPrefabFollowsItsFileAndTheLevelFollowsItsRename() throws Exception {
        makeKit();
        editor.shortcut(KeyCode.S);
        TestModels.texturedPanel(project.resolve("assets/models/poster.glb"));
        Showroom.file(project, KIT, textOf(KIT).replace("assets/models/panel.glb", "assets/models/poster.glb"));
        String moved = "assets/levels/hall.scene.ron";
        Files.move(project.resolve(LEVEL), project.resolve(moved));

        editor.keys(KeyCode.F5).expect(new Vec3(-3, 1.5, 0), Color.rgb(200, 60, 160));
        assertThat(editor.text("level-name")).isEqualTo("hall");
        editor.click(SIGN_LEFT).keys(KeyCode.DELETE).shortcut(KeyCode.S);
        assertThat(textOf(moved)).doesNotContain("Sign");
        assertThat(project.resolve(LEVEL)).doesNotExist();
    }

    @Test
    void anOpenPrefabFollowsItsFileWhileCleanAndIsNeverSavedOverAChangedOne() throws Exception {
        makeKit();
        editor.click("prefab-open");
        Showroom.file(project, KIT, textOf(KIT).replace("\"Cube\"", "\"Crate\""));
        editor.keys(KeyCode.F5);
        assertThat(editor.texts("outliner-list")).containsExactly("Panel", "Crate");

        editor.click(editor.label("outliner-list", "Panel")).keys(KeyCode.DELETE);
        String outside = textOf(KIT).replace("Crate", "Chest");
        Showroom.file(project, KIT, outside);
        editor.keys(KeyCode.F5).shortcut(KeyCode.S);
        assertThat(editor.text("sheet-title")).isEqualTo("The prefab was not saved");
        assertThat(editor.texts("outliner-list")).containsExactly("Crate");
        assertThat(textOf(KIT)).isEqualTo(outside);
    }

    /** Of the selection's outline. */
    private long orangePixels() {
        return Arrays.stream(editor.picture())
                .filter(argb -> (argb >> 16 & 255) > 235 && Math.abs((argb >> 8 & 255) - 150) < 40 && (argb & 255) < 80)
                .count();
    }
}
