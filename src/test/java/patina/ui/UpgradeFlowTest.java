package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.asset.DiskFaults;
import patina.asset.FileTransaction;
import patina.finding.SourceText;

class UpgradeFlowTest extends InShowroom {
    @Test
    void upgradesAfterAPreviewAndKeepsUnsavedWorkThenRollsBackAKilledChange() throws Exception {
        editor.grabMaterial("brass").moveTo(Showroom.CUBE).drop();
        editor.edit("rust_blue").type("param-metallic-value", "1").keys(KeyCode.ENTER);
        String typed = levelText();

        editor.click("upgrade-notice");
        assertThat(editor.texts("upgrade-files")).contains("textures/moss.png.meta  (new)");
        assertThat(editor.texts("upgrade-diff")).contains("+    version: 1,");
        editor.keys(KeyCode.ESCAPE);
        assertThat(levelText()).isEqualTo(typed);

        editor.menu("file", "upgrade-project").click("sheet-accept");
        assertThat(levelText()).contains("version: 1").doesNotContain("brass");
        assertThat(editor.shows("upgrade-notice")).isFalse();
        assertThat(editor.isMarkedDirty()).isTrue();
        editor.expect(Showroom.CUBE, Showroom.BRASS).shortcut(KeyCode.S).shortcut(KeyCode.S);
        assertThat(levelText()).contains("material: \"brass\"");
        assertThat(textOf("assets/materials/painted/rust_blue.ron")).contains("\"metallic\": 1.0", "base: (id: ");

        String saved = levelText();
        DiskFaults.Work change = () -> DiskFaults.watching(
                operation -> {
                    if (!levelText().equals(saved)) {
                        throw new IOException("The disk is gone");
                    }
                },
                () -> FileTransaction.run(project, files -> files.write(SourceText.of(Showroom.LEVEL, "Scene("))));
        assertThat(DiskFaults.failing(-1, -1, change)).isPresent();
        restart();
        assertThat(editor.text("sheet-text")).contains("has been rolled back", Showroom.LEVEL);
        assertThat(levelText()).isEqualTo(saved);
    }
}
