package patina.kit;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseButton;

/**
 * The Material Library or the Asset Browser, as tiles. An asset goes by the name on its tile. Each call brings the panel
 * to the front, and searches for an asset whose tile is not in sight.
 */
public final class Assets {
    private final Editor editor;
    /** What the ids of the panel's controls begin with. */
    private final String panel;

    Assets(Editor editor, String panel) {
        this.editor = editor;
        this.panel = panel;
    }

    /** Picks the asset up, and holds it just beside its tile. */
    public Drag drag(String name) {
        Target tile = Target.screen(editor.locate(tile(name)));
        Hands hands = editor.window().hands;
        editor.window().act(() -> {
            hands.moveTo(editor.locate(tile));
            hands.press(MouseButton.PRIMARY);
            hands.moveTo(editor.locate(tile.offset(10, -12)));
        });
        return new Drag(editor);
    }

    /** Double-clicks it: a material opens in the material editor, a level opens, and a model is placed. */
    public Editor open(String name) {
        return editor.doubleClick(tile(name));
    }

    /** The asset's tile, to click or right-click. */
    public Target tile(String name) {
        List<String> inSight = names();
        if (!inSight.contains(name)) {
            search(name);
        }
        return Target.node(
                name,
                () -> tiles().filter(label -> label.getText().equals(name))
                        .findFirst()
                        .orElseThrow(
                                () -> new AssertionError("The " + panel + " has no " + name + ". A search for it shows "
                                        + shownNames() + ", and before that these were in sight: " + inSight)));
    }

    /** Replaces the text of the search field. */
    public Assets search(String words) {
        show();
        editor.replaceText(Target.control(panel + "-search"), words);
        return this;
    }

    /** Of the tiles in sight, in their order. */
    public List<String> names() {
        show();
        return Fx.get(this::shownNames);
    }

    private List<String> shownNames() {
        return Nodes.inReadingOrder(tiles());
    }

    private Stream<Labeled> tiles() {
        return Nodes.labels(Nodes.require(panel + "-grid"))
                .filter(label -> label.getStyleClass().contains("tile-name"));
    }

    private void show() {
        if (!editor.shows(panel)) {
            editor.click(Target.control("tab-" + panel));
        }
    }
}
