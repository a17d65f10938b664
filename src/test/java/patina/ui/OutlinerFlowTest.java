package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class OutlinerFlowTest extends InShowroom {
    private Point2D row(String name) {
        return editor.centreOf(editor.label("outliner-list", name));
    }

    private EditorRobot click(String name) {
        return editor.click(editor.label("outliner-list", name));
    }

    private Node buttonOf(String name, String id) {
        return editor.label("outliner-list", name).getParent().lookup("#" + id);
    }

    private EditorRobot hold(String name, Point2D over) {
        return editor.moveTo(row(name)).press(MouseButton.PRIMARY).moveTo(over);
    }

    @Test
    void actorsAreGroupedRenamedDraggedHiddenAndLockedInTheTree() {
        click("Sign")
                .holding(KeyCode.SHIFT, () -> click("Cube"))
                .shortcut(KeyCode.G)
                .keys(KeyCode.F2);
        editor.kit().type("Shelf");
        editor.keys(KeyCode.ENTER).keys(KeyCode.RIGHT);
        assertThat(editor.texts("outliner-list"))
                .containsExactly("Front", "Panel", "Arm", "Block", "Shelf", "Sign", "Cube");

        hold("Shelf", row("Cube"));
        assertThat(editor.text("outliner-drop")).isEqualTo("Shelf cannot go under itself or its own children.");
        editor.moveTo(row("Arm")).keys(KeyCode.ESCAPE).drop();
        hold("Block", row("Shelf")).drop();
        hold("Sign", row("Front"))
                .moveTo(editor.centreOf(editor.node("outliner-drop")))
                .drop();
        assertThat(editor.steps())
                .containsExactly("Group 2 actors", "Rename Group", "Put Block under Shelf", "Move Sign to the top");

        editor.click(buttonOf("Shelf", "outliner-eye"));
        assertThat(editor.pixel(Showroom.CUBE)).isNotEqualTo(Showroom.WHITE);
        assertThat(editor.click(Showroom.CUBE).selected()).isEmpty();
        editor.keys(KeyCode.ALT, KeyCode.H)
                .expect(Showroom.CUBE, Showroom.WHITE)
                .click(buttonOf("Shelf", "outliner-lock"));

        String reason = "Cube is in Shelf, which is locked. Unlock Shelf in the Outliner.";
        EditorRobot.Card card =
                editor.grabMaterial("brass").moveTo(Showroom.CUBE).card();
        assertThat(List.of(card.state(), card.detail())).containsExactly("blocked", reason);
        editor.drop().click(Showroom.CUBE).keys(KeyCode.DELETE).expect(Showroom.CUBE, Showroom.WHITE);
        assertThat(editor.text("status-message")).isEqualTo(reason);
        assertThat(editor.type("outliner-search", "cub").texts("outliner-list")).containsExactly("Shelf", "Cube");
    }

    @Test
    void theClipboardIsolationAndATerrainWorkFromTheKeysAndMenus() {
        click("Cube").keys(KeyCode.SHIFT, KeyCode.H).expect(Showroom.CUBE, Showroom.WHITE);
        assertThat(editor.pixel(Showroom.PANEL_LEFT)).isNotEqualTo(Showroom.RED);
        assertThat(editor.isMarkedDirty()).isFalse();
        editor.click("outliner-end-isolation").expect(Showroom.PANEL_LEFT, Showroom.RED);

        click("Panel").shortcut(KeyCode.C).shortcut(KeyCode.N).shortcut(KeyCode.V);
        assertThat(editor.texts("outliner-list")).containsExactly("Camera", "Sun", "Floor", "Panel");
        editor.keys(KeyCode.END);
        EditorRobot.run(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "Scene(actors: [\n(name: )])")));
        assertThat(editor.shortcut(KeyCode.V).text("status-message")).startsWith("Nothing was pasted. Line 2: ");

        editor.menu("create", "create-terrain").type("terrain-height", "5").keys(KeyCode.ENTER);
        assertThat(editor.steps())
                .containsExactly("Paste Panel", "Drop Panel to the floor", "Add Terrain", "Set height of Terrain");
        assertThat(editor.text("terrain-heightmap")).isEqualTo("heights");
    }
}
