package patina.ui;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** Help > Controls: the gestures and keys of the viewport, on one sheet. */
final class ControlsSheet {
    /** Each line is a heading, or a purpose and its input with a bar between them. */
    private static final List<String> COLUMNS = List.of("""
        Looking
        Look around | Right drag
        Fly | Right button with W A S D Q E
        Fly speed | Right button with the wheel
        Orbit | Alt + right drag
        Pan | Middle drag
        Dolly or zoom | Wheel
        Frame the selection | F
        Perspective, top, front, side | 1, 2, 3, 4
        Four panes | 5
        Selecting
        Select; add | Click or drag a box; Ctrl
        Its group | Double-click
        Face; add | Shift + click; with Ctrl, or drag
        Whole brush; coplanar | Shift + double-click; with Alt
        Cancel the drag, tool or selection | Escape
        Organising
        Duplicate; group; rename | Ctrl + D; Ctrl + G; F2
        Hide; isolate; show all | H; Shift + H; Alt + H
        Lock; drop to floor | Ctrl + L; End
        """, """
        Building
        Select, move, rotate, scale | Q, W, E, R
        Nudge | Arrows, PgUp, PgDn
        Mirror | Shift + X, Y or Z
        Quarter turn | Shift + Q or E
        Grid size; grid; snapping | [ and ]; G; Shift + G
        Draw, push, vertices, clip | B, P, V, C
        Subtract; hollow | Ctrl + K; Ctrl + Shift + K
        Texturing
        Assign a material | Drag it from the dock
        Apply the current material | T
        Eyedropper | I
        Copy the selected face's look | Alt + click or drag
        Wrapped; material only | With Shift; with Ctrl
        Slide the texture | Arrows
        Turn the texture | PgUp, PgDn
        Coarse; fine | With Shift; with Ctrl
        Texture lock | Shift + T
        """);

    private ControlsSheet() {}

    static void show(Sheets sheets) {
        HBox body = new HBox(COLUMNS.stream().map(ControlsSheet::column).toArray(Node[]::new));
        body.setId("controls-list");
        sheets.show("Controls", body, "Close").get(0).requestFocus();
        body.getParent().getStyleClass().add("controls-sheet");
    }

    private static Node column(String lines) {
        GridPane grid = Controls.styled(new GridPane(), "controls-column");
        for (String line : lines.lines().toList()) {
            int bar = line.indexOf(" | ");
            if (bar < 0) {
                grid.addRow(grid.getRowCount(), Controls.label(line, "controls-heading"));
            } else {
                grid.addRow(
                        grid.getRowCount(),
                        Controls.label(line.substring(0, bar), "hint"),
                        Controls.label(line.substring(bar + 3)));
            }
        }
        return grid;
    }
}
