package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.interchange.gltf.GltfReader;
import patina.model.Draw;
import patina.model.identity.ModelIds;
import patina.ui.session.Job;
import patina.ui.session.Session;

class ExportFlowTest extends InShowroom {
    private List<String> materialsIn(Path glb) throws FindingException {
        return GltfReader.read(glb, "out.glb", temp, ModelIds.NONE).model().draws().stream()
                .map(Draw::sourceName)
                .toList();
    }

    private List<Code> incidents() {
        Session session = editor.session();
        return EditorRobot.get(
                () -> session.incidents().stream().map(Finding::code).toList());
    }

    /** Takes the level without its last edit, and then saves it with that edit. */
    private void saveWhileAnExportWaits(Path out) throws Exception {
        Session session = editor.shortcut(KeyCode.Z).session();
        String before = levelText();
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        EditorRobot.run(() -> session.background().runAside("", new Job(), gate::join, open -> {}, failure -> {}));
        try {
            editor.kit()
                    .withoutWaiting(() -> editor.shortcut(KeyCode.E)
                            .keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z)
                            .shortcut(KeyCode.S));
            editor.waitUntil("the level is saved", () -> !levelText().equals(before));

            assertThat(materialsIn(out)).as("the earlier export").contains("brass");
        } finally {
            gate.complete(true);
        }
        editor.settle();
    }

    @Test
    void exportsUnsavedEditsAndShowsWhatItFinds() throws Exception {
        Path out = temp.resolve("hall.glb");
        editor.grabMaterial("brass").moveTo(Showroom.CUBE).drop();

        editor.willChoose(out).menu("file", "export");
        assertThat(materialsIn(out)).contains("brass", "Left", "Tip");
        assertThat(editor.shows("sheet-title")).isFalse();
        assertThat(editor.isMarkedDirty()).isTrue();

        Showroom.file(project, "assets/materials/metal/brass.ron", "Material(params: {\"base_color\": (3, 2, 0, 1)})");
        EditorRobot.run(editor.session()::refresh);
        editor.settle()
                .willChoose(temp.resolve("no ending"))
                .shortcut(KeyCode.E)
                .click("sheet-export-glb");
        assertThat(temp.resolve("no ending.glb")).exists();
        assertThat(editor.text("sheet-title")).isEqualTo("Exported no ending.glb with 1 finding");
        assertThat(editor.text("sheet-text")).contains("brass.ron", "passes 1");
        assertThat(incidents()).containsExactly(Code.APPROXIMATED);

        editor.click("sheet-cancel")
                .willChoose(Files.createDirectory(temp.resolve("folder.glb")))
                .shortcut(KeyCode.E);
        assertThat(editor.text("sheet-title")).isEqualTo("The level was not exported");

        editor.click("sheet-cancel").willChoose(out);
        saveWhileAnExportWaits(out);
        assertThat(materialsIn(out)).doesNotContain("brass");
        assertThat(incidents()).isEmpty();
    }
}
