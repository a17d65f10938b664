package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.LEVEL;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.WHITE;

import com.sun.javafx.stage.WindowHelper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.finding.Faults;
import patina.geometry.Viewpoint;
import patina.ui.session.Session;
import patina.ui.viewport.Viewport;

class RecoveryFlowTest extends InShowroom {
    private Map<Path, String> snapshots() throws IOException {
        Map<Path, String> texts = new HashMap<>();
        try (Stream<Path> all = Files.walk(project.resolve(".patina"))) {
            for (Path file :
                    all.filter(each -> each.toString().endsWith(".ron")).toList()) {
                texts.put(file, Files.readString(file));
            }
        }
        return texts;
    }

    private void waitFor(String id) {
        editor.waitUntil(id + " shows", () -> {
            Node node = editor.stage().getScene().lookup("#" + id);
            return node != null && node.getParent().isVisible();
        });
        editor.settle();
    }

    @Test
    void aFaultIsShownOnceAndItsSnapshotsAreRestoredAfterACrash() throws Exception {
        editor.menu("assets", "new-shader").type("sheet-input", "glaze").click("sheet-accept");
        editor.click("shader-code").keys(KeyCode.SHORTCUT, KeyCode.END).keys(KeyCode.Q);
        editor.grabMaterial("rust").moveTo(CUBE).drop().edit("rust");
        editor.type("param-perceptual_roughness-value", "0.25").keys(KeyCode.ENTER);
        for (int frame = 0; frame < 50; frame++) {
            Faults.report(new IllegalStateException("every frame"));
        }
        waitFor("sheet-text");
        Path log = temp.resolve("settings/errors.log");
        assertThat(editor.text("sheet-text")).contains("every frame", log.toString());
        assertThat(log).content().containsOnlyOnce("every frame");
        assertThat(editor.click("sheet-cancel").shows("sheet-text")).isFalse();

        Map<Path, String> left = snapshots();
        assertThat(left).hasSize(3);
        editor.close();
        assertThat(snapshots().keySet())
                .as("nobody was asked before the window went")
                .isEqualTo(left.keySet());
        restart();
        assertThat(editor.texts("recovery-list"))
                .containsSubsequence("The level showroom", "The material draft of rust", "The shader glaze");
        editor.click("sheet-cancel").expect(CUBE, WHITE).menu("file", "recover");
        editor.click("recovery-0-restore").click("recovery-0-restore").click("recovery-0-restore");
        editor.expect(CUBE, RUST);
        assertThat(snapshots()).hasSize(3).doesNotContainKeys(left.keySet().toArray(Path[]::new));

        editor.shortcut(KeyCode.Q).click("sheet-save").click("sheet-save").click("sheet-discard");
        editor.waitUntil("the window has closed", () -> !editor.stage().isShowing());
        assertThat(textOf("assets/shaders/glaze.wgsl")).endsWith("q");
        assertThat(textOf("assets/materials/metal/rust.ron")).contains("0.25");
        assertThat(levelText()).doesNotContain("rust");
        assertThat(snapshots()).isEmpty();
    }

    @Test
    void aLevelFollowsItsFileUnfocusedAsksWhenDirtyAndSurvivesASaveThatFails() throws Exception {
        String original = levelText();
        editor.click(PANEL_LEFT);
        Viewport viewport = editor.viewport();
        Viewpoint camera = EditorRobot.get(() -> viewport.viewpoint().get());
        Session session = editor.session();
        EditorRobot.run(() -> WindowHelper.setFocused(editor.stage(), false));
        Showroom.file(
                project, LEVEL, original.replace("white.ron", "metal/brass.ron").replace("0, 0, 9", "0, 0, 20"));
        editor.waitUntil("it is reloaded", () -> session.message().get().startsWith("Reloaded"));
        EditorRobot.run(() -> WindowHelper.setFocused(editor.stage(), true));
        editor.settle().expect(CUBE, BRASS);
        assertThat(EditorRobot.get(() -> viewport.viewpoint().get())).isEqualTo(camera);
        assertThat(editor.selected()).containsExactly("Panel");
        assertThat(editor.isMarkedDirty()).isFalse();

        editor.grabMaterial("rust").moveTo(CUBE).drop();
        Showroom.file(project, LEVEL, original);
        waitFor("outside-take-theirs");
        editor.expect(CUBE, RUST).click("outside-take-theirs").expect(CUBE, WHITE);
        editor.shortcut(KeyCode.Z).expect(CUBE, RUST);

        Files.delete(project.resolve(LEVEL));
        Files.delete(project.resolve("assets/levels"));
        Showroom.file(project, "assets/levels", "in the way");
        waitFor("outside-save-again");
        editor.shortcut(KeyCode.Q).click("sheet-save");
        assertThat(editor.text("sheet-title")).isEqualTo("The level was not saved");
        editor.willChoose(temp).click("sheet-save-elsewhere").click("sheet-cancel");
        assertThat(temp.resolve("showroom.scene.ron")).content().contains("// Everything faces", "rust");
        assertThat(editor.isMarkedDirty()).isTrue();

        Files.delete(project.resolve("assets/levels"));
        editor.click("outside-save-again");
        assertThat(levelText()).contains("rust");
        assertThat(editor.shows("outside-banner")).isFalse();
        assertThat(snapshots()).isEmpty();
    }
}
