package patina.ui.command;

import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.edit.tool.Tool;
import patina.edit.tool.Toolbox;
import patina.ui.action.Action;
import patina.ui.action.ActionTable;

/** The tool bar over the viewport, which wraps when narrow. A tool that is added gets its action, its key and its button. */
public final class ToolShelf extends FlowPane {
    private final ActionTable actions;
    private final Toolbox tools;
    private final Runnable focusViewport;

    private final HBox buttons = new HBox();
    private final HBox options = new HBox();
    private final HBox settings = new HBox();

    public ToolShelf(ActionTable actions, Toolbox tools, Runnable focusViewport) {
        this.actions = actions;
        this.tools = tools;
        this.focusViewport = focusViewport;
        setId("tool-shelf");
        buttons.setId("tool-buttons");

        setMinWidth(0);
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(buttons, options, settings);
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
        buttons.getChildren().add(button);
        return action;
    }

    /** Sets the tools that follow apart from those before. */
    void addGap() {
        buttons.getChildren().add(new Separator(Orientation.VERTICAL));
    }

    /** Adds a control that goes with a tool. */
    void addControl(Node control) {
        options.getChildren().add(control);
    }

    /** Adds a control that all tools heed. */
    void addSetting(Node control) {
        settings.getChildren().add(control);
        // So that the next key is one for the tools.
        control.addEventHandler(ActionEvent.ACTION, changed -> {
            if (control.isFocused()) {
                focusViewport.run();
            }
        });
    }
}
