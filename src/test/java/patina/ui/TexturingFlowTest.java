package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BLOCK_LEFT;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.WHITE;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import patina.finding.SourceText;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

class TexturingFlowTest extends InShowroom {
    private Face face(String part) {
        return editor.actor("Block")
                .componentsOf(Brush.class)
                .findFirst()
                .flatMap(brush -> brush.face(part))
                .orElseThrow();
    }

    private String field(String id) {
        return EditorRobot.get(((TextField) editor.node(id))::getText);
    }

    private Scene shown() {
        return EditorRobot.get(editor.session().document()::shown);
    }

    private void holdInUvView() {
        Point2D middle = editor.centreOf(editor.node("uv-view"));
        editor.moveTo(middle).press(MouseButton.PRIMARY).moveTo(middle.add(30, 0));
        assertThat(shown()).isNotEqualTo(editor.state().scene());
    }

    @Test
    void aFaceIsPaintedAlignedAndCopiedAndNoHeldDragIsSavedOrUndone() throws Exception {
        editor.holding(KeyCode.SHIFT, () -> editor.click(BLOCK_FRONT));
        assertThat(editor.pixel(BLOCK_FRONT).getBlue()).isBetween(0.8, 0.9);
        editor.expect(BLOCK_LEFT, WHITE);

        editor.click(editor.label("library", "rust")).keys(KeyCode.T).keys(KeyCode.RIGHT);
        assertThat(editor.text("current-material")).isEqualTo("rust");
        assertThat(face("5").uv().uOffset()).isEqualTo(-0.0625);

        editor.type("face-scale-u", "2").keys(KeyCode.ENTER);
        editor.holding(KeyCode.SHIFT, () -> editor.holding(KeyCode.SHORTCUT, () -> editor.click(BLOCK_LEFT)));
        assertThat(List.of(field("face-scale-u"), field("face-scale-v"))).containsExactly("", "1");
        assertThat(editor.text("face-material")).isEqualTo("mixed: 2 materials");

        editor.holding(KeyCode.SHIFT, () -> editor.click(BLOCK_FRONT));
        editor.holding(KeyCode.ALT, () -> editor.click(BLOCK_LEFT)).expect(BLOCK_LEFT, RUST);
        assertThat(face("2").uv().uAxis()).isEqualTo(new Vec3(0, 0, 0.5));
        assertThat(editor.keys(KeyCode.DOWN).shows("menu-new-level")).isFalse();

        Scene before = editor.state().scene();
        holdInUvView();
        editor.shortcut(KeyCode.S);
        assertThat(LevelFile.read(SourceText.of("level", levelText()))
                        .scene()
                        .actor(editor.actor("Block").id())
                        .orElseThrow()
                        .componentsOf(Brush.class)
                        .flatMap(brush -> brush.face("5").stream())
                        .map(Face::uv))
                .containsExactly(face("5").uv());
        editor.shortcut(KeyCode.Z).release(MouseButton.PRIMARY);
        assertThat(editor.state().scene()).isEqualTo(before);

        holdInUvView();
        editor.release(MouseButton.PRIMARY).click("texture-fit");
        assertThat(editor.steps())
                .containsExactly(
                        "Apply rust to 1 face",
                        "Slide Texture (1 face)",
                        "Set Texture Scale (1 face)",
                        "Project rust onto 1 face",
                        "Slide Texture (1 face)",
                        "Slide Texture (1 face)",
                        "Fit Texture (1 face)");
        assertThat(face("5").uv()).isEqualTo(new FaceUv(Vec3.X, new Vec3(0, -1, 0), 0.5, 0.5));

        editor.keys(KeyCode.I).click(CUBE).keys(KeyCode.SHIFT, KeyCode.T).click(BLOCK_FRONT);
        assertThat(editor.text("current-material")).isEqualTo("white");
        editor.type("position-x", "3.75").keys(KeyCode.ENTER);
        assertThat(face("5").uv().uOffset()).isEqualTo(0.75);
    }

    @Test
    void aReplacementIsPreviewedCancelledMadeInTheProjectAndReverted() throws Exception {
        String before = levelText();
        editor.click(CUBE).click(editor.label("library", "brass"));
        editor.menu("texture", "replace-material");
        assertThat(editor.text("replace-summary")).isEqualTo("3 surfaces will change from white to brass.");
        assertThat(editor.texts("replace-preview")).contains("Cube: 1 surface", "Block: 2 surfaces");
        assertThat(shown()).isNotEqualTo(editor.state().scene());
        editor.keys(KeyCode.ESCAPE).expect(CUBE, WHITE);
        assertThat(editor.steps()).isEmpty();

        editor.menu("texture", "replace-material").choose("replace-scope", "The whole project");
        editor.click("sheet-accept").expect(CUBE, BRASS).expect(BLOCK_LEFT, BRASS);
        assertThat(levelText()).contains("brass.ron").doesNotContain("white.ron");
        assertThat(editor.isMarkedDirty()).isFalse();

        editor.menu("texture", "revert-replace").click("sheet-accept").expect(CUBE, WHITE);
        assertThat(levelText()).isEqualTo(before);
        assertThat(editor.isMarkedDirty()).isFalse();
    }
}
