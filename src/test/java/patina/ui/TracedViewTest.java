package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import patina.render.Exclusion;
import patina.render.SharedRenderer;
import patina.render.ViewMode;

class TracedViewTest extends InShowroom {
    @Test
    void tracesTheViewportListsWhatItLeavesOutAndGoesBackToTheRaster() {
        editor.click("tab-rendering");
        assertThat(editor.text("diagnostics-state")).isEqualTo("Raster");
        assertThat(editor.text("diagnostics-driver")).contains("OpenGL");

        editor.choose("diagnostics-samples", "1 sample").click("traced-toggle").settle();

        assertThat(editor.text("status-traced")).isEqualTo("Traced with 1 sample");
        assertThat(editor.text("diagnostics-fallback")).isEqualTo("None");
        assertThat(editor.viewport().mode().get()).isEqualTo(ViewMode.LIT);
        long paths = SharedRenderer.get().stats().pathsTraced();

        editor.click(editor.label("diagnostics-exclusions", Exclusion.Reason.SKINNED.explanation()))
                .settle();

        assertThat(editor.selected()).containsExactly("Arm");
        assertThat(SharedRenderer.get().stats().pathsTraced()).isEqualTo(paths);

        editor.choose("view-mode", "Base Colour").expect(Showroom.CUBE, Showroom.WHITE);

        assertThat(editor.shows("status-traced")).isFalse();
        assertThat(editor.text("diagnostics-state")).isEqualTo("Raster");
    }
}
