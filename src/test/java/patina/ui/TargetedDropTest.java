package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.ARM_BASE;
import static patina.ui.Showroom.ARM_MIDDLE;
import static patina.ui.Showroom.ARM_TIP;
import static patina.ui.Showroom.ARM_TIP_RAISED;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BLOCK_LEFT;
import static patina.ui.Showroom.BLUE;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.GREEN;
import static patina.ui.Showroom.MOSS;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.RUST_BLUE;
import static patina.ui.Showroom.SIGN_LEFT;
import static patina.ui.Showroom.SKY;
import static patina.ui.Showroom.WHITE;

import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import patina.render.RenderStats;
import patina.render.SharedRenderer;

class TargetedDropTest extends InShowroom {
    @Test
    void aMaterialPreviewsOnOneStaticSlotAndLandsThereAsOneStep() {
        editor.grabMaterial("rust").moveTo(PANEL_LEFT);

        assertThat(editor.card())
                .isEqualTo(new EditorRobot.Card("valid", "mdi2c-check-circle", "Panel › slot Left", "Assign rust"));
        editor.expect(PANEL_LEFT, RUST).expect(PANEL_RIGHT, GREEN).expect(SIGN_LEFT, RED);
        assertThat(editor.steps()).isEmpty();
        assertThat(editor.isMarkedDirty()).isFalse();
        int[] highlighted = editor.picture();

        editor.drop().expect(PANEL_LEFT, RUST).expect(PANEL_RIGHT, GREEN).expect(SIGN_LEFT, RED);
        assertThat(editor.picture()).as("the highlight goes with the drag").isNotEqualTo(highlighted);
        assertThat(editor.steps()).containsExactly("Assign rust to Panel › slot Left");
        assertThat(editor.isMarkedDirty()).isTrue();
        assertThat(editor.shows("pointer-card")).isFalse();
    }

    @Test
    void anInstanceLandsOnOneBrushFace() {
        editor.grabMaterial("rust_blue").moveTo(BLOCK_LEFT);
        assertThat(editor.card().title()).isEqualTo("Block › face 2 (left)");

        editor.drop().expect(BLOCK_LEFT, RUST_BLUE).expect(BLOCK_FRONT, WHITE).expect(CUBE, WHITE);
    }

    @Test
    void aSweepFromTheAssetBrowserChangesOnlyThePrimitiveThatItEndsOn() {
        editor.click("tab-browser").type("browser-search", "brass").grab("browser-grid", "brass");
        editor.moveTo(PANEL_LEFT).moveTo(PANEL_RIGHT).expect(PANEL_LEFT, RED).expect(PANEL_RIGHT, BRASS);
        editor.moveTo(ARM_TIP).moveTo(BLOCK_FRONT).moveTo(CUBE).drop();

        editor.expect(CUBE, BRASS)
                .expect(PANEL_RIGHT, GREEN)
                .expect(ARM_TIP, BLUE)
                .expect(BLOCK_FRONT, WHITE);
        assertThat(editor.steps()).containsExactly("Assign brass to Cube › Cube surface");
    }

    @Test
    void twoDropsUndoAndRedoOneAtATimeWithNoClickInBetween() {
        editor.type("library-search", "rust");
        editor.grabMaterial("rust")
                .moveTo(CUBE)
                .drop()
                .grabMaterial("rust_blue")
                .moveTo(CUBE)
                .drop();

        editor.shortcut(KeyCode.Z).expect(CUBE, RUST).shortcut(KeyCode.Z).expect(CUBE, WHITE);
        assertThat(editor.isMarkedDirty()).isFalse();
        assertThat(editor.text("library-search")).isEqualTo("rust");
        editor.keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z)
                .expect(CUBE, RUST)
                .shortcut(KeyCode.Y)
                .expect(CUBE, RUST_BLUE);
    }

    @Test
    void aSkinnedSlotIsTargetedInItsPoseWhichPreviewDropClearAndUndoKeep() {
        editor.click(ARM_BASE).click("animation-time").keys(KeyCode.END).expect(ARM_TIP_RAISED, BLUE);
        Color behindTheRestPose = editor.pixel(ARM_TIP);
        editor.grabMaterial("rust").moveTo(ARM_TIP);
        assertThat(editor.card().state()).isEqualTo("blocked");
        RenderStats before = SharedRenderer.get().stats();

        editor.moveTo(ARM_TIP_RAISED).expect(ARM_TIP_RAISED, RUST);
        assertThat(editor.card().title()).isEqualTo("Arm › slot Tip");
        editor.drop().expect(ARM_TIP_RAISED, RUST).expect(ARM_MIDDLE, GREEN).expect(ARM_BASE, RED);
        editor.click(editor.slotRow("Tip") + "-clear").expect(ARM_TIP_RAISED, BLUE);
        editor.shortcut(KeyCode.Z)
                .expect(ARM_TIP_RAISED, RUST)
                .shortcut(KeyCode.Z)
                .expect(ARM_TIP_RAISED, BLUE)
                .expect(ARM_TIP, behindTheRestPose);

        RenderStats after = SharedRenderer.get().stats();
        assertThat(after.skinUploads()).isEqualTo(before.skinUploads());
        assertThat(after.meshUploads()).isEqualTo(before.meshUploads());
    }

    @Test
    void aTextureLandsOnOneFaceOrPrimitiveAndChangesNoMaterial() throws Exception {
        editor.grabFromBrowser("textures", "moss")
                .moveTo(BLOCK_FRONT)
                .expect(BLOCK_FRONT, MOSS)
                .drop();
        editor.expect(BLOCK_FRONT, MOSS).expect(BLOCK_LEFT, WHITE).expect(CUBE, WHITE);
        editor.grab("browser-grid", "moss").moveTo(CUBE).drop().shortcut(KeyCode.S);

        assertThat(project.resolve("assets/materials/white.ron")).hasContent("Material()");
        restart();
        editor.expect(BLOCK_FRONT, MOSS).expect(BLOCK_LEFT, WHITE).expect(CUBE, MOSS);
        editor.click(CUBE).click("surface-0-remove-texture").expect(CUBE, WHITE);
        editor.grabMaterial("rust").moveTo(BLOCK_FRONT);
        assertThat(editor.card().detail()).contains("remove the dropped texture");
        editor.drop().expect(BLOCK_FRONT, RUST);
    }

    @Test
    void aTextureOverASlotIsRedAndSaysToUseAnInstance() {
        editor.grabFromBrowser("textures", "moss").moveTo(PANEL_LEFT).expect(PANEL_LEFT, RED);

        assertThat(editor.card().state()).isEqualTo("blocked");
        assertThat(editor.card().icon()).isEqualTo("mdi2c-cancel");
        assertThat(editor.card().detail()).contains("Slots hold materials", "Material Instance");
        editor.drop().expect(PANEL_LEFT, RED);
        assertThat(editor.steps()).isEmpty();
    }

    @Test
    void theCardIsPaintedGreenOrRed() {
        editor.grabMaterial("rust").moveTo(CUBE);
        Color valid =
                editor.snapshot(editor.node("pointer-card")).getPixelReader().getColor(20, 3);
        editor.moveTo(SKY);
        Color blocked =
                editor.snapshot(editor.node("pointer-card")).getPixelReader().getColor(20, 3);

        assertThat(valid.getGreen()).isGreaterThan(2 * valid.getRed());
        assertThat(blocked.getRed()).isGreaterThan(2 * blocked.getGreen());
    }

    @Test
    void aSlotRowInTheInspectorTakesADrop() {
        editor.click(PANEL_LEFT)
                .grabMaterial("brass")
                .moveTo(editor.centreOf(editor.node(editor.slotRow("Right"))))
                .expect(PANEL_RIGHT, BRASS);

        editor.drop().expect(PANEL_RIGHT, BRASS).expect(PANEL_LEFT, RED);
        assertThat(editor.steps()).containsExactly("Assign brass to Panel › slot Right");
    }

    @Test
    void savingInTheMiddleOfADragStoresNoPreview() throws Exception {
        editor.grabMaterial("rust").moveTo(CUBE).shortcut(KeyCode.S).expect(CUBE, RUST);

        assertThat(levelText()).contains("version: 1").doesNotContain("rust");
        editor.drop();
        assertThat(editor.isMarkedDirty()).isTrue();
    }
}
