package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.GREEN;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.SIGN_LEFT;

import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class PropertyBlockFormTest extends InShowroom {
    @Test
    void temporaryValuesShowOnOneActorAndEndWithTheLevel() throws Exception {
        String before = levelText();
        editor.click(PANEL_LEFT).choose("block-add", "base_color").expect(PANEL_RIGHT, RED);
        editor.type("block-0-base_color-2", "0.5").keys(KeyCode.ENTER);
        Color pink = Color.rgb(255, 0, 188);
        editor.expect(PANEL_LEFT, pink).expect(PANEL_RIGHT, pink).expect(SIGN_LEFT, RED);

        editor.choose("block-target", "slot Right").choose("block-add", "base_color");
        editor.expect(PANEL_LEFT, pink).expect(PANEL_RIGHT, GREEN);
        assertThat(editor.texts("property-block")).contains("Property block (not saved)");
        assertThat(editor.steps()).isEmpty();
        assertThat(editor.isMarkedDirty()).isFalse();
        editor.click("block-0-base_color-remove").expect(PANEL_LEFT, RED);
        editor.choose("block-target", "slot Left").choose("block-add", "base_color");

        editor.grabMaterial("brass").moveTo(PANEL_LEFT).expect(PANEL_LEFT, RED);
        assertThat(editor.card().detail()).contains("property block still sets base_color");
        editor.drop().shortcut(KeyCode.S);
        assertThat(levelText()).isNotEqualTo(before).doesNotContain("base_color");
        editor.shortcut(KeyCode.O).keys(KeyCode.ENTER).expect(PANEL_LEFT, BRASS);
    }
}
