package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.material.RenderState;

class StockFlowTest extends InShowroom {
    @Test
    void stockShadersAreAddedAndOnlyTheyBlend() throws Exception {
        Files.writeString(project.resolve("assets/tint.wgsl"), """
            fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
                return surface_default();
            }\
            """);
        Files.writeString(project.resolve("assets/tint.ron"), "ShaderSchema(evaluator: \"assets/tint.wgsl\")");
        editor.edit("white");
        editor.menu("assets", "add-stock-shaders").choose("material-shader", "alpha_test");
        editor.choose("param-compare-value", "LessEqual")
                .click("param-lit-value")
                .choose("state-alpha", "Alpha Blend");
        editor.shortcut(KeyCode.S);

        assertThat(Files.readString(project.resolve("assets/materials/white.ron")))
                .contains("assets/shaders/alpha_test.ron", "\"compare\": LessEqual", "\"lit\": false", "alpha: Blend");

        editor.choose("state-alpha", "Opaque").choose("material-shader", "tint").choose("state-alpha", "Alpha Blend");
        assertThat(editor.text("state-alpha-note")).contains("custom evaluator");
        assertThat(((ChoiceBox<?>) editor.node("state-alpha")).getValue()).isEqualTo(RenderState.Alpha.OPAQUE);
    }
}
