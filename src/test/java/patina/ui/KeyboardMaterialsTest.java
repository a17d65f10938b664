package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.MOSS;
import static patina.ui.Showroom.WHITE;

import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class KeyboardMaterialsTest extends InShowroom {
    private void answer(String typed) {
        editor.kit().type(typed);
        editor.keys(KeyCode.ENTER);
    }

    private void command(String words) {
        editor.keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        answer(words);
    }

    @Test
    void anInstanceIsAssignedRebasedTexturedDeletedAndRestoredWithKeysAlone() throws Exception {
        Showroom.file(project, "assets/materials/off_white.ron", "Material(params: {\"metallic\": 1})");
        editor.keys(KeyCode.F5).click(CUBE).keys(KeyCode.M);
        answer("rust_blue");
        assertThat(editor.expect(CUBE, Showroom.RUST_BLUE).steps()).containsExactly("Apply rust_blue to 1 surface");

        editor.type("library-search", "blue").keys(KeyCode.DOWN).keys(KeyCode.ENTER);
        assertThat(editor.text("material-title")).isEqualTo("rust_blue");
        command("change the base");
        answer("white");
        assertThat(editor.text("material-base")).isEqualTo("white");

        editor.type("param-base_color-hex", "#FFF").keys(KeyCode.ENTER).expect(CUBE, WHITE);
        command("set a texture");
        answer("base colour");
        answer("moss");
        editor.expect(CUBE, MOSS).shortcut(KeyCode.S);
        String file = "assets/materials/painted/rust_blue.ron";
        assertThat(textOf(file)).contains("assets/materials/white.ron", "assets/textures/moss.png");

        Files.delete(project.resolve("assets/textures/moss.png"));
        assertThat(editor.keys(KeyCode.F5).texts("texture-base_color")).contains("Missing");

        editor.type("library-search", "blue")
                .keys(KeyCode.DOWN)
                .keys(KeyCode.DELETE)
                .keys(KeyCode.ENTER);
        assertThat(project.resolve(file)).doesNotExist();
        command("restore deleted");
        editor.keys(KeyCode.ENTER);
        assertThat(project.resolve(file)).exists();
    }
}
