package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.WHITE;

import java.nio.file.Files;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class ShaderEditorTest extends InShowroom {
    private static final String FILE = "assets/shaders/glaze.wgsl";

    /** Linear (0.5, 0.2, 0.1). */
    private static final Color GLAZE = Showroom.RUST;

    private CodeArea code;

    private String typed() {
        return EditorRobot.get(() -> code.getText());
    }

    /** Selects the text as a drag would, and types over it. */
    private void replace(String old, String typed) {
        EditorRobot.run(() ->
                code.selectRange(code.getText().indexOf(old), code.getText().indexOf(old) + old.length()));
        editor.kit().type(typed);
        editor.settle();
    }

    @Test
    void aNewShaderFollowsTypingSurvivesAMistakeAndNeverOverwritesAnOutsideEdit() throws Exception {
        editor.menu("assets", "new-shader")
                .type("sheet-input", "glaze")
                .click("sheet-accept")
                .settle();
        editor.grabMaterial("glaze").moveTo(CUBE).drop().expect(CUBE, WHITE);
        editor.click("shader-code");
        code = (CodeArea) editor.node("shader-code");
        String starter = textOf(FILE);

        replace("* tint;", "*vec4(.5,.2,.1,1);");
        editor.expect(CUBE, GLAZE);
        assertThat(textOf(FILE)).isEqualTo(starter);

        replace("= roughness;", "= roughnes;");
        assertThat(editor.texts("shader-findings"))
                .singleElement()
                .asString()
                .startsWith("9:36")
                .contains("Did you mean `roughness`?");
        assertThat(editor.expect(CUBE, GLAZE).shows("viewport-shader-badge")).isTrue();
        editor.click(
                editor.label("shader-findings", editor.texts("shader-findings").get(0)));
        assertThat(EditorRobot.get(() -> code.getStyleOfChar(code.getSelection().getStart())))
                .contains("code-fault");
        EditorRobot.run(() -> code.moveTo(code.getLength()));
        editor.keys(KeyCode.F8);
        assertThat(EditorRobot.get(() -> code.getSelectedText())).isEqualTo("roughnes");
        editor.click("shader-lane-1").settle();
        assertThat(typed()).contains("perceptual_roughness = params.lanes[1].x;");
        assertThat(editor.shows("viewport-shader-badge")).isFalse();

        editor.shortcut(KeyCode.Z);
        assertThat(typed()).contains("= roughnes;");
        editor.shortcut(KeyCode.Y).settle();
        assertThat(editor.steps()).hasSize(1);

        String outside = starter + "// From elsewhere.\n";
        Showroom.file(project, FILE, outside);
        editor.waitUntil(
                "the conflict shows",
                () -> code.getScene()
                        .lookup("#shader-keep-mine")
                        .getParent()
                        .getParent()
                        .isVisible());
        editor.shortcut(KeyCode.S).settle().click("sheet-cancel");
        assertThat(textOf(FILE)).isEqualTo(outside);

        editor.click("shader-keep-mine").click("shader-save").settle().expect(CUBE, GLAZE);
        assertThat(textOf(FILE)).isEqualTo(typed()).contains("vec4(.5,.2,.1,1)");

        replace("return surface;", "while tint.a > 0 {} return surface;");
        assertThat(editor.texts("shader-findings")).singleElement().asString().contains("until the budget is spent");
        editor.click("shader-revert").settle();

        editor.click("shader-show-schema");
        replace("\"tint\"", "\"glaze\", renamed_from: \"tint\"");
        editor.click("shader-close").click("sheet-save").settle().expect(CUBE, GLAZE);
        assertThat(textOf("assets/shaders/glaze.ron")).contains("renamed_from");
        assertThat(editor.shows("shader-code")).isFalse();

        Files.delete(project.resolve(FILE));
        editor.keys(KeyCode.F5).click("viewport-shader-badge");
        assertThat(editor.texts("shader-findings")).singleElement().asString().contains(FILE);
        assertThat(editor.texts("shader-names")).singleElement().asString().contains("missing");

        // The panel changes its width for code, and a split pane left waiting for a layout freezes all that is in it.
        for (String tab : List.of("tab-material", "tab-shader")) {
            assertThat(editor.click(tab).node("divided-side-panel")).matches(pane -> !((Parent) pane).isNeedsLayout());
        }
    }
}
