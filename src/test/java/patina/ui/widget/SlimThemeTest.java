package patina.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SlimThemeTest {
    @Test
    void dropsTheSelectorsOfAbsentControlsAndKeepsTheRestInOrder() {
        assertThat(SlimTheme.slim("""
            /* A .chart { comment } */
            .table-view > .cell,
            .tree-table-view > .cell { -fx-padding: 1, 2; }
            .date-picker > .label { -fx-padding: 3; }
            .card-title, .slider > .axis { -fx-padding: 4; }
            """)).isEqualTo("""
                .table-view > .cell { -fx-padding: 1, 2; }
                .card-title, .slider > .axis { -fx-padding: 4; }
                """);
    }
}
