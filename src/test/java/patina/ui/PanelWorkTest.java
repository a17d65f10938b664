package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What the panels leave alone, which is what keeps an edit quick in a large level. */
class PanelWorkTest extends InShowroom {
    @Test
    void anAssignmentLaysOutNoRowAndTheNextBrushTakesOverTheInspectorsControls() {
        editor.grabMaterial("brass").moveTo(Showroom.CUBE).drop();
        Node count = editor.label("library-grid", "Material · 1 use");
        List<String> laidOut = new ArrayList<>();
        for (String id : List.of("outliner-list", "library-grid")) {
            Node list = editor.node(id);
            EditorRobot.run(() -> list.lookupAll(".cell")
                    .forEach(cell -> ((Parent) cell).needsLayoutProperty().subscribe((was, needs) -> laidOut.add(id))));
        }
        editor.shortcut(KeyCode.Z);
        assertThat(EditorRobot.get(() -> ((javafx.scene.text.Text) count.lookup(".text")).getText()))
                .isEqualTo("Material");
        assertThat(laidOut).isEmpty();

        editor.menu("create", "create-brush");
        String box = editor.selected().get(0);
        Set<Node> built = controlsOfTheInspector();
        editor.click(editor.label("outliner-list", "Block"));
        assertThat(editor.text("actor-name")).isEqualTo("Block");
        editor.click(editor.label("outliner-list", box));
        assertThat(controlsOfTheInspector()).isEqualTo(built);
        assertThat(((ChoiceBox<?>) editor.node("block-target")).getItems()).hasSize(1);
        assertThat(laidOut).as("a new actor does have the outliner laid out").contains("outliner-list");
    }

    private Set<Node> controlsOfTheInspector() {
        Node inspector = editor.node("inspector");
        return EditorRobot.get(() -> Set.copyOf(inspector.lookupAll(".button, .text-field")));
    }
}
