package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.SKY;

import java.util.Arrays;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import patina.ui.session.LevelState;

class CancelledDragTest extends InShowroom {
    enum Way {
        ESCAPE,
        RIGHT_CLICK,
        LOST_FOCUS,
        UNDO_KEY,
        RELEASE_OUTSIDE_THE_VIEWPORT,
        RELEASE_ON_RED,
        RELEASE_ON_THE_MATERIAL_THAT_IT_HAS
    }

    @ParameterizedTest
    @EnumSource
    void aCancelledDragLeavesNoTraceAndKeepsRedo(Way way) throws Exception {
        editor.grabMaterial("rust").moveTo(CUBE).drop().shortcut(KeyCode.S);
        editor.grabMaterial("brass").moveTo(BLOCK_FRONT).drop().shortcut(KeyCode.Z);
        String saved = levelText();
        LevelState before = editor.state();
        int[] picture = editor.picture();

        editor.grabMaterial("rust").moveTo(PANEL_RIGHT).moveTo(PANEL_LEFT).expect(PANEL_LEFT, RUST);
        cancel(way);

        assertThat(editor.shows("pointer-card")).isFalse();
        assertThat(editor.state().history()).isSameAs(before.history());
        assertThat(editor.state().selection()).isEqualTo(before.selection());
        assertThat(editor.isMarkedDirty()).isFalse();
        assertThat(Arrays.equals(editor.picture(), picture))
                .as("every pixel is as before")
                .isTrue();
        editor.shortcut(KeyCode.S);
        assertThat(levelText()).isEqualTo(saved);
        editor.shortcut(KeyCode.Y).expect(BLOCK_FRONT, BRASS);
        editor.grabMaterial("brass").moveTo(PANEL_LEFT).drop().expect(PANEL_LEFT, BRASS);
    }

    /** After a cancel the hand goes on to a good target and lets go there, which must do nothing. */
    private void cancel(Way way) {
        switch (way) {
            case ESCAPE -> editor.keys(KeyCode.ESCAPE).moveTo(PANEL_RIGHT);
            case RIGHT_CLICK ->
                editor.press(MouseButton.SECONDARY)
                        .release(MouseButton.SECONDARY)
                        .moveTo(PANEL_RIGHT);
            case LOST_FOCUS -> visitAnotherWindow();
            case UNDO_KEY -> editor.shortcut(KeyCode.Z).moveTo(PANEL_RIGHT);
            case RELEASE_OUTSIDE_THE_VIEWPORT -> {
                editor.moveTo(editor.centreOf(editor.node("outliner"))).expect(PANEL_LEFT, Showroom.RED);
                assertThat(editor.card().state()).isEqualTo("neutral");
            }
            case RELEASE_ON_RED ->
                assertThat(editor.moveTo(SKY).card().detail()).contains("no surface");
            case RELEASE_ON_THE_MATERIAL_THAT_IT_HAS ->
                assertThat(editor.moveTo(CUBE).card().detail()).contains("already has rust");
        }
        editor.drop();
    }

    /** The headless platform never takes the focus from a window, so this makes the calls that a desktop's would. */
    private void visitAnotherWindow() {
        EditorRobot.run(() -> com.sun.javafx.stage.WindowHelper.setFocused(editor.stage(), false));
        EditorRobot.run(() -> com.sun.javafx.stage.WindowHelper.setFocused(editor.stage(), true));
        editor.moveTo(PANEL_RIGHT);
    }
}
