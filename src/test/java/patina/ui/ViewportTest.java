package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.WHITE;

import java.nio.file.Files;
import java.util.Arrays;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.kit.Target;
import patina.render.RenderService;
import patina.render.SharedRenderer;
import patina.ui.viewport.Viewport;

class ViewportTest extends InShowroom {
    private void drag(MouseButton button, double right, double down) {
        Point2D from = editor.onScreen(CUBE);
        editor.moveTo(from).press(button).moveTo(from.add(right, down)).release(button);
    }

    @Test
    void rightDragLooksAroundAndFliesWithTheKeys() {
        Viewpoint start = editor.viewpoint();
        drag(MouseButton.SECONDARY, 40, 0);
        assertThat(editor.viewpoint().position()).isEqualTo(start.position());
        assertThat(editor.viewpoint().forward().x()).isGreaterThan(0.1);

        Viewport viewport = editor.viewport();
        editor.press(MouseButton.SECONDARY)
                .holding(
                        KeyCode.W,
                        () -> editor.waitUntil(
                                "the camera has flown",
                                () -> viewport.viewpoint().get().position().z() < 8.9));
        editor.release(MouseButton.SECONDARY);
        assertThat(editor.viewpoint()
                        .position()
                        .minus(start.position())
                        .normalized()
                        .dot(editor.viewpoint().forward()))
                .isCloseTo(1, within(1e-6));
        assertThat(editor.selected()).isEmpty();
    }

    @Test
    void orbitAndDollyKeepThePointUnderThePointerAndPanCarriesIt() {
        Point2D before = editor.onScreen(CUBE);
        editor.holding(KeyCode.ALT, () -> drag(MouseButton.SECONDARY, 80, 20));
        assertThat(editor.viewpoint().position().x()).isLessThan(-1);
        assertThat(editor.onScreen(CUBE).distance(before)).isLessThan(2);

        double distance = editor.viewpoint().position().minus(CUBE).length();
        editor.kit().scroll(Target.screen(editor.onScreen(CUBE)), 2);
        assertThat(editor.onScreen(CUBE).distance(before)).isLessThan(3);
        assertThat(editor.viewpoint().position().minus(CUBE).length()).isLessThan(0.9 * distance);

        drag(MouseButton.MIDDLE, 60, 30);
        assertThat(editor.onScreen(CUBE).distance(before.add(60, 30))).isLessThan(4);
        editor.click(CUBE).keys(KeyCode.F);
        assertThat(editor.onScreen(new Vec3(0, 1.5, 0)).distance(editor.centreOf(editor.viewport())))
                .isLessThan(1);
    }

    @Test
    void framesFollowTheSizeOfTheWindowAndNoneIsDrawnWhileNothingChanges() {
        editor.kit().resize(1200, 768);
        Viewport viewport = editor.expect(CUBE, WHITE).viewport();
        assertThat(((ImageView) viewport.lookup("ImageView")).getImage().getWidth())
                .isEqualTo(viewport.getWidth())
                .isLessThan(700);

        long frames = SharedRenderer.get().stats().frames();
        editor.moveTo(CUBE)
                .moveTo(Showroom.SKY)
                .click("tab-history")
                .click("tab-library")
                .keys(KeyCode.F5);
        assertThat(SharedRenderer.get().stats().frames()).isEqualTo(frames);
        editor.waitUntil(
                "no layout is pending",
                () -> !editor.stage().getScene().getRoot().isNeedsLayout());
    }

    @Test
    void anUnresolvedMaterialIsACheckerWithAFinding() throws Exception {
        Files.delete(project.resolve("assets/materials/white.ron"));
        editor.keys(KeyCode.F5);

        assertThat(Arrays.stream(editor.picture())
                        .filter(argb -> (argb >> 16 & 255) > 200 && (argb >> 8 & 255) < 40 && (argb & 255) > 200)
                        .count())
                .isGreaterThan(1000);
        assertThat(editor.click("tab-problems").texts("problems-list"))
                .anyMatch(text -> text.startsWith(Showroom.LEVEL + ":7:") && text.endsWith("unresolved-reference"));
    }

    @Test
    void withoutOpenGlTheWindowStaysUpSaysWhyAndStillSaves() throws Exception {
        editor.close();
        try (RenderService broken = RenderService.start(() -> {
            throw new FindingException(Code.OPENGL_UNAVAILABLE, Place.NOWHERE, "The driver offers only OpenGL 2.1.");
        })) {
            editor = EditorRobot.start(project, temp.resolve("settings"), broken);
            assertThat(editor.text("viewport-failure")).contains("only OpenGL 2.1");

            editor.click(editor.label("outliner-list", "Cube"))
                    .click("surface-0-browse")
                    .type("picker-search", "brass")
                    .keys(KeyCode.ENTER)
                    .shortcut(KeyCode.S);
            assertThat(levelText()).contains("material: \"brass\"");
        }
    }
}
