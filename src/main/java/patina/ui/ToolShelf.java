package patina.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.edit.tool.Tool;
import patina.edit.tool.Toolbox;
import patina.ui.action.Action;
import patina.ui.action.ActionTable;

/** The strip of tool buttons beside the viewport. A tool that is added gets its action, its key and its button. */
final class ToolShelf extends VBox {
    private final ActionTable actions;
    private final Toolbox tools;
    private final Runnable focusViewport;
    private final List<String> ids = new ArrayList<>();
    private final HBox extras = new HBox();

    ToolShelf(ActionTable actions, Toolbox tools, Runnable focusViewport) {
        this.actions = actions;
        this.tools = tools;
        this.focusViewport = focusViewport;
        setId("tool-shelf");
        extras.setId("tool-extras");
        setMinHeight(0);
        add("tool-select", "Select", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, "Q", tools.selecting());
    }

    /** {@code id} is that of the action and of the button. */
    Action add(String id, String text, Ikon icon, String key, Tool tool) {
        Action action = actions.add(id, text, icon, () -> {
                    tools.activate(tool);
                    focusViewport.run();
                })
                .keys(key);
        Button button = action.button("");
        Runnable follow =
                () -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("active"), tool.equals(tools.active()));
        tools.onChange(follow);
        follow.run();
        getChildren().add(button);
        ids.add(id);
        return action;
    }

    /** Sets the tools that follow apart from those before. */
    void addGap() {
        getChildren().add(new Separator());
        ids.add(ActionTable.GAP);
    }

    /** Puts a control that goes with a tool into the top bar, where there is room for about 200 pixels of them. */
    void addControl(Node control) {
        extras.getChildren().add(control);
    }

    Node controls() {
        return extras;
    }

    /** The tools' actions, for a menu. */
    List<String> ids() {
        return List.copyOf(ids);
    }
}
