package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.CUBE;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.LinearColor;
import patina.scene.Light;
import patina.ui.session.Session;
import patina.ui.viewport.Viewport;

class GizmoFlowTest extends InShowroom {
    private static final Vec3 CUBE_CENTRE = new Vec3(0, 1.5, 0);

    private Vec3 placeOf(String name) {
        return editor.actor(name).transform().translation();
    }

    /** Takes the gizmo's X arrow, and pulls it to the left. */
    private void pullArrow(Vec3 pivot, double metres) {
        Point2D arrow = new Point2D(60, 0);
        editor.moveTo(editor.onScreen(pivot).add(arrow))
                .press(MouseButton.PRIMARY)
                .moveTo(editor.onScreen(pivot.minus(Vec3.X.times(metres))).add(arrow));
    }

    @Test
    void aGizmoDragPreviewsAndIsOneStepAndNoInterruptionStoresThePreview() throws Exception {
        editor.click(CUBE).keys(KeyCode.W).keys(KeyCode.OPEN_BRACKET);
        assertThat(editor.text("status-hint")).contains("arrow");
        pullArrow(CUBE_CENTRE, 1.2);
        editor.expect(new Vec3(-1.5, 1.2, 0.5), Showroom.WHITE).release(MouseButton.PRIMARY);
        Vec3 moved = new Vec3(-1.25, 1.5, 0);
        assertThat(placeOf("Cube")).isEqualTo(moved);

        Session session = editor.session();
        List<Runnable> interruptions = List.of(
                () -> editor.keys(KeyCode.ESCAPE),
                () -> editor.press(MouseButton.SECONDARY).release(MouseButton.SECONDARY),
                () -> editor.shortcut(KeyCode.S).shortcut(KeyCode.Z),
                () -> EditorRobot.run(editor.node("outliner-search")::requestFocus));
        for (Runnable interruption : interruptions) {
            pullArrow(moved, 1);
            assertThat(EditorRobot.get(() -> session.tools().isDragging())).isTrue();
            interruption.run();
            editor.release(MouseButton.PRIMARY);
            assertThat(EditorRobot.get(() -> session.document().shown()))
                    .isEqualTo(editor.state().scene());
            assertThat(placeOf("Cube")).isEqualTo(moved);
        }
        assertThat(editor.steps()).containsExactly("Move Cube");
        assertThat(levelText()).contains("-1.25").doesNotContain("-2.25");

        editor.click(moved).keys(KeyCode.ESCAPE).click("menu-edit").keys(KeyCode.ESCAPE);
        assertThat(editor.shows("menu-group")).isFalse();
        editor.click("grid-size").keys(KeyCode.ESCAPE);
        assertThat(editor.selected()).containsExactly("Cube");
        assertThat(editor.keys(KeyCode.ESCAPE).selected()).isEmpty();
    }

    @Test
    void aPlanPansAndTakesAMarqueeAndFourPanesShareTheSelection() {
        editor.keys(KeyCode.DIGIT2).keys(KeyCode.F);
        Point2D before = editor.onScreen(CUBE);
        editor.moveTo(before)
                .press(MouseButton.SECONDARY)
                .moveTo(before.add(-30, 20))
                .release(MouseButton.SECONDARY);
        assertThat(editor.onScreen(CUBE).distance(before.add(-30, 20))).isLessThan(2);

        editor.moveTo(new Vec3(-0.8, 0, -0.8))
                .press(MouseButton.PRIMARY)
                .moveTo(new Vec3(1, 0, 0.8))
                .release(MouseButton.PRIMARY)
                .keys(KeyCode.DOWN);
        assertThat(editor.selected()).containsExactly("Cube");
        assertThat(placeOf("Cube")).isEqualTo(new Vec3(0, 1.5, 0.5));

        editor.click("four-panes-toggle").keys(KeyCode.F).keys(KeyCode.W);
        Point2D middle = editor.centreOf(editor.node("viewport-side"));
        editor.moveTo(middle)
                .press(MouseButton.PRIMARY)
                .moveTo(middle.add(0, -80))
                .release(MouseButton.PRIMARY);
        assertThat(placeOf("Cube")).isEqualTo(new Vec3(0, 2, 0.5));

        editor.keys(KeyCode.ESCAPE).keys(KeyCode.ESCAPE).keys(KeyCode.LEFT);
        assertThat(EditorRobot.get(editor.node("viewport-side")::isFocused)).isTrue();
        editor.menu("create", "create-point");
        assertThat(placeOf("Point light").x())
                .as("the side of the block, which this pane looks at")
                .isEqualTo(4);

        editor.keys(KeyCode.DIGIT5);
        assertThat(editor.shows("viewport-side")).isFalse();
        assertThat(editor.texts("viewport")).anyMatch(text -> text.startsWith("Side"));

        Viewpoint framed = EditorRobot.get(editor.keys(KeyCode.F).viewport().viewpoint()::get);
        Viewport side = (Viewport) editor.keys(KeyCode.DIGIT5).node("viewport-side");
        assertThat(EditorRobot.get(side.viewpoint()::get))
                .as("as the large view was left")
                .isEqualTo(framed);
    }

    @Test
    void withTheDockHiddenAMenuTakesAMarkerAndOneSettingReachesEverySelectedLight() {
        double low = EditorRobot.get(editor.viewport()::getHeight);
        editor.shortcut(KeyCode.J).keys(KeyCode.DIGIT2).menu("create", "create-point");
        assertThat(EditorRobot.get(editor.viewport()::getHeight)).isGreaterThan(low + 90);
        editor.shortcut(KeyCode.D).keys(KeyCode.RIGHT).keys(KeyCode.RIGHT).keys(KeyCode.RIGHT);

        editor.moveTo(placeOf("Point light")).press(MouseButton.SECONDARY).release(MouseButton.SECONDARY);
        assertThat(editor.selected()).containsExactly("Point light");
        editor.keys(KeyCode.ESCAPE).holding(KeyCode.CONTROL, () -> editor.click(placeOf("Point light 2")));
        assertThat(editor.selected()).containsExactly("Point light", "Point light 2");
        editor.type("light-intensity", "42").keys(KeyCode.ENTER);
        assertThat(Stream.of("Point light", "Point light 2")
                        .flatMap(name -> editor.actor(name).componentsOf(Light.class)))
                .extracting(Light::intensity)
                .containsExactly(42.0, 42.0);
        assertThat(editor.steps()).endsWith("Set Intensity of 2 actors");

        int steps = editor.type("light-color-hex", "f00")
                .keys(KeyCode.ENTER)
                .steps()
                .size();
        editor.click("light-color-swatch");
        Point2D thumb = editor.centreOf(editor.node("light-color-saturation").lookup(".thumb"));
        editor.moveTo(thumb)
                .press(MouseButton.PRIMARY)
                .moveTo(thumb.add(-40, 0))
                .moveTo(thumb.add(-400, 0));
        assertThat(editor.text("light-color-hex")).isEqualTo("#FFFFFF");
        editor.keys(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(editor.text("light-color-hex")).isEqualTo("#FF0000");
        editor.moveTo(thumb)
                .press(MouseButton.PRIMARY)
                .moveTo(thumb.add(-40, 0))
                .moveTo(thumb.add(-400, 0));
        assertThat(editor.release(MouseButton.PRIMARY).steps()).hasSize(steps + 1);
        assertThat(editor.actor("Point light").componentsOf(Light.class))
                .extracting(Light::color)
                .containsExactly(LinearColor.WHITE);

        editor.shortcut(KeyCode.DIGIT1).kit().type("re");
        assertThat(editor.keys(KeyCode.D).text("library-search")).isEqualTo("red");
        assertThat(editor.keys(KeyCode.ESCAPE).text("library-search")).isEmpty();
        editor.shortcut(KeyCode.DIGIT1).shortcut(KeyCode.Z);
        assertThat(editor.steps()).as("an empty field has no use for Ctrl+Z").hasSize(steps);
        assertThat(EditorRobot.get(editor.viewport()::getHeight)).isBetween(low - 2, low + 2);
        editor.menu("create", "create-brush").type("scale-x", "-1.5").keys(KeyCode.ENTER);
        editor.type("scale-x", "0").keys(KeyCode.ENTER);
        assertThat(EditorRobot.get(() -> Window.getWindows().stream()
                        .filter(window -> window instanceof Tooltip tip && "field-notice".equals(tip.getId()))
                        .map(window -> ((Tooltip) window).getText())
                        .toList()))
                .singleElement()
                .asString()
                .contains("not allowed", "other than 0");
        assertThat(editor.text("brush-size")).isEqualTo("3 × 2 × 2 m");
    }
}
