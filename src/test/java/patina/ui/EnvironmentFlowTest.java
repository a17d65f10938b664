package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.SKY;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import patina.ui.session.Session;

class EnvironmentFlowTest extends InShowroom {
    /** One texel of linear (0.5, 0.25, 0.125). */
    private static final String DUSK = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\u0080@ \u0080";

    @Test
    void aPanoramaIsDroppedOnTheSkyAndTheLookIsTunedUndoneAndSaved() throws Exception {
        Files.write(project.resolve("assets/textures/dusk.hdr"), DUSK.getBytes(StandardCharsets.ISO_8859_1));
        Session session = editor.session();
        editor.waitUntil(
                "the image is known",
                () -> session.catalog()
                        .registry()
                        .atPath("assets/textures/dusk.hdr")
                        .isPresent());
        editor.choose("view-mode", "Lit");

        editor.grabFromBrowser("textures", "dusk").moveTo(SKY).drop().expect(SKY, Color.rgb(188, 137, 99));
        editor.type("environment-exposure", "-1").keys(KeyCode.ENTER).expect(SKY, Color.rgb(137, 99, 71));
        editor.click("environment-exposure-enabled").expect(SKY, Color.rgb(188, 137, 99));

        editor.moveTo(editor.centreOf(
                        editor.reveal("environment-image-intensity-slider").lookup(".thumb")))
                .press(MouseButton.PRIMARY)
                .moveTo(editor.centreOf(editor.node("environment-image")))
                .moveTo(editor.centreOf(editor.node("outliner")))
                .expect(SKY, Color.BLACK)
                .release(MouseButton.PRIMARY);
        assertThat(editor.steps())
                .containsExactly(
                        "Set the environment image to dusk",
                        "Set exposure",
                        "Turn Exposure Off",
                        "Set image intensity");

        editor.shortcut(KeyCode.Z).expect(SKY, Color.rgb(188, 137, 99)).shortcut(KeyCode.S);
        assertThat(editor.text("environment-image-intensity")).isEqualTo("1");
        assertThat(levelText()).contains("exposure: -1.0", "exposure_enabled: false", "assets/textures/dusk.hdr");
    }
}
