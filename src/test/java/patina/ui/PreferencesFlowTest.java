package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.kit.Target.control;

import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.kit.Editor;
import patina.kit.Panel;
import patina.kit.Target;

class PreferencesFlowTest extends InShowroom {
    private static final Target MIDDLE = control("viewport");

    /** What one notch, one pan and one look do to the camera. */
    private record Moves(Vec3 dolly, Vec3 pan, Vec3 turn) {}

    private Moves steer(Editor kit) {
        Viewpoint start = editor.viewpoint();
        kit.scroll(MIDDLE, 1);
        Viewpoint dollied = editor.viewpoint();
        kit.press(MouseButton.MIDDLE).hover(MIDDLE.offset(20, 0)).release(MouseButton.MIDDLE);
        Viewpoint panned = editor.viewpoint();
        kit.press(MouseButton.SECONDARY).hover(MIDDLE.offset(40, 20)).release(MouseButton.SECONDARY);
        return new Moves(
                dollied.position().minus(start.position()),
                panned.position().minus(dollied.position()),
                editor.viewpoint().rotationDegrees().minus(panned.rotationDegrees()));
    }

    @Test
    void theTestsOwnPreferencesAndKeysSteerTheCameraAndOutliveARestart(Editor kit) {
        Viewpoint opening = editor.viewpoint();
        Moves usual = steer(kit);
        assertThat(usual.dolly().z())
                .as("a notch away from the user goes forward")
                .isNegative();
        assertThat(kit.text("status-hint")).isNotEmpty();

        Panel form = kit.menu("Edit", "Preferences").panel("sheets");
        Path file = Path.of(kit.text("preferences-file").replace("Kept in ", ""));
        assertThat(file.getParent().getParent())
                .as("the test's own folder")
                .isEqualTo(kit.project().getParent().getParent());
        assertThat(file).doesNotExist();
        assertThat(kit.text("preference-field-of-view-value")).isEqualTo("Level's");
        Stream.of("invert-look", "invert-pan", "invert-wheel").forEach(flag -> form.set("preference-" + flag, "true"));
        form.set("preference-tool-hints", "false").set("preference-restore-cameras", "false");
        Stream.of("fly-speed", "look-speed", "field-of-view")
                .forEach(slider -> kit.click(control("preference-" + slider)).keys(KeyCode.END));
        kit.answer("Keys").type("fly-forward\n").keys(KeyCode.U).answer("Close");
        kit.click(MIDDLE).keys(KeyCode.CLOSE_BRACKET).keys(KeyCode.DIGIT5);
        kit.click(control("viewport-side"))
                .keys(KeyCode.DIGIT2)
                .click(MIDDLE)
                .keys(KeyCode.DIGIT5)
                .restart();

        assertThat(file).content().contains("invert_pan: true");
        assertThat(kit.text("status-hint")).isEmpty();
        assertThat(editor.viewpoint()).isEqualTo(new Viewpoint(opening.position(), opening.rotationDegrees(), 120));
        Moves own = steer(kit);
        assertThat(own.dolly().normalized().dot(usual.dolly().normalized())).isLessThan(-0.9);
        assertThat(own.pan().normalized().dot(usual.pan().normalized())).isLessThan(-0.9);
        assertThat(own.turn().x() / usual.turn().x()).isCloseTo(-4, within(1e-3));
        assertThat(own.turn().y() / usual.turn().y()).isCloseTo(4, within(1e-3));

        Vec3 resting = editor.viewpoint().position();
        kit.press(MouseButton.SECONDARY).scroll(MIDDLE.offset(40, 20), -1);
        assertThat(kit.text("status-message")).as("a notch below 500").isEqualTo("Fly speed 400.0 m/s");
        kit.withoutWaiting(() -> kit.holding(
                KeyCode.U,
                () -> kit.waitUntil(
                        "it flies", () -> !editor.viewpoint().position().equals(resting))));

        assertThat(editor.session().toolSettings().get().grid()).isEqualTo(1);
        kit.release(MouseButton.SECONDARY).keys(KeyCode.DIGIT5);
        assertThat(editor.texts("viewport-side")).anyMatch(name -> name.startsWith("Top"));
    }
}
