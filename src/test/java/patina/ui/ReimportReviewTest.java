package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.GREEN;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.SIGN_RIGHT;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.interchange.gltf.TestModels;
import patina.ui.session.Session;

class ReimportReviewTest extends InShowroom {
    private void assignAndRemodel() {
        editor.grabMaterial("rust").moveTo(PANEL_RIGHT).drop();
        editor.grabMaterial("brass").moveTo(SIGN_RIGHT).drop().shortcut(KeyCode.S);
        TestModels.remodelledPanel(project.resolve("assets/models/panel.glb"));
    }

    @Test
    void aRemovedDrawKeepsItsMaterialAsAnOrphanUntilItIsRestored() throws Exception {
        editor.grabMaterial("rust").moveTo(PANEL_RIGHT).drop().click(PANEL_LEFT);
        String slot = editor.slotRow("Right").substring("surface-".length());

        editor.click("draw-" + slot + "-remove").expect(PANEL_LEFT, RED).expect(SIGN_RIGHT, GREEN);
        assertThat(editor.pixel(PANEL_RIGHT)).isNotIn(RUST, GREEN);
        assertThat(editor.texts("orphan-" + slot)).contains("Orphan: slot Right", "Keeps rust. Its draw is removed.");
        assertThat(editor.shows("orphan-banner")).isFalse();

        editor.shortcut(KeyCode.S);
        restart();
        editor.click(PANEL_LEFT)
                .choose("orphan-" + slot + "-rebind", "slot Left")
                .expect(PANEL_LEFT, RUST);
        editor.shortcut(KeyCode.Z).expect(PANEL_LEFT, RED);
        editor.click("draw-" + slot + "-restore").expect(PANEL_RIGHT, RUST);
        assertThat(editor.steps()).containsExactly("Restore draw Right of Panel");
    }

    @Test
    void aReimportOffersSuggestionsWithoutDirtyingTheLevelOrTakingTheFocus() {
        assignAndRemodel();
        editor.type("library-search", "r");
        Session session = editor.session();
        EditorRobot.run(session::refresh);
        editor.settle().expect(PANEL_RIGHT, GREEN);

        assertThat(editor.text("orphan-banner-text")).contains("2 assignments");
        assertThat(editor.stage().getScene().getFocusOwner().getId()).isEqualTo("library-search");
        assertThat(editor.isMarkedDirty()).isFalse();

        editor.click("orphan-banner-review");
        editor.click("review-0-accept")
                .click("sheet-cancel")
                .expect(PANEL_RIGHT, RUST)
                .expect(SIGN_RIGHT, GREEN);
        editor.click("undo").menu("edit", "review-orphans").click("orphan-accept-all");
        editor.expect(PANEL_RIGHT, RUST).expect(SIGN_RIGHT, BRASS);
        assertThat(editor.steps()).hasSize(3).endsWith("Rebind 2 orphans");
        assertThat(editor.shows("orphan-banner")).isFalse();
    }

    @Test
    void anImportedReplacementIsReviewedAndAnOrphanCanBeDiscarded() {
        editor.grabMaterial("rust")
                .moveTo(PANEL_RIGHT)
                .drop()
                .shortcut(KeyCode.S)
                .click(PANEL_LEFT);
        String orphan = editor.slotRow("Right").replace("surface", "orphan");
        Path replacement = temp.resolve("panel.glb");
        TestModels.remodelledPanel(replacement);
        editor.willChoose(replacement).shortcut(KeyCode.I);
        editor.keys(KeyCode.ENTER);

        assertThat(editor.text("orphan-banner-text")).contains("1 assignment");
        editor.click(orphan + "-discard");
        assertThat(editor.shows("orphan-banner")).isFalse();
        assertThat(editor.shows(orphan)).isFalse();
        editor.shortcut(KeyCode.Z).click(orphan + "-accept").expect(PANEL_RIGHT, RUST);
    }
}
