package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.PANEL_LEFT;

import org.junit.jupiter.api.Test;

class ProbeFlowTest extends InShowroom {
    @Test
    void theProbeTellsOfTheSurfaceAsItIsShownAndLeadsToItsMaterial() throws Exception {
        editor.grabMaterial("brass").moveTo(PANEL_LEFT).drop();
        editor.click(PANEL_LEFT).choose("block-add", "metallic");

        editor.menu("view", "probe");

        assertThat(editor.texts("probe-table"))
                .contains("assets/materials/metal/brass.ron", "The view mode is Base Colour, which shows no light.")
                .anyMatch(text -> text.endsWith("from a property block"))
                .anyMatch(text -> text.startsWith("standard:"));
        editor.click("probe-link-3");
        assertThat(editor.texts("side-panel")).anyMatch(text -> text.contains("brass"));
    }
}
