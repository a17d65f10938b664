package patina.ui.command;

import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import patina.edit.brush.BrushEdits;
import patina.edit.brush.BrushShape;
import patina.edit.brush.ClipTool;
import patina.edit.brush.DrawTool;
import patina.edit.brush.PushTool;
import patina.edit.brush.VertexTool;
import patina.edit.tool.Readout;
import patina.edit.tool.Toolbox;
import patina.edit.tool.Workbench;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;

/** The brush tools, the Brush menu, and the bar of options that goes with them. */
public final class BrushCommands {
    public static final List<String> MENU = List.of(
            "tool-draw",
            "draw-box",
            "draw-wedge",
            "draw-cylinder",
            "draw-stairs",
            ActionTable.GAP,
            "tool-push",
            "tool-vertices",
            "tool-clip",
            ActionTable.GAP,
            "subtract",
            "hollow");

    private BrushCommands() {}

    /** Gives the bar, which shows only while a tool with options is active. */
    public static Node addTo(ActionTable actions, ToolShelf shelf, Session session, Runnable focusViewport) {
        Toolbox tools = session.tools();
        Workbench bench = tools.bench();
        DrawTool draw = new DrawTool(bench, session.currentMaterial()::get);
        ClipTool clip = new ClipTool(bench);
        BrushOptions options = new BrushOptions(tools, session.keys(), draw, clip, focusViewport);
        shelf.addGap();
        shelf.add("tool-draw", "Draw Brush", MaterialDesignP.PENCIL_RULER, "B", draw);
        shelf.add("tool-push", "Push or Pull a Face", MaterialDesignA.ARROW_EXPAND_UP, "P", new PushTool(bench));
        shelf.add(
                "tool-vertices", "Move Vertices and Edges", MaterialDesignV.VECTOR_SQUARE, "V", new VertexTool(bench));
        shelf.add("tool-clip", "Clip", MaterialDesignS.SCISSORS_CUTTING, "C", clip);
        for (BrushShape.Kind kind : BrushShape.Kind.values()) {
            actions.add(
                    "draw-" + kind.name().toLowerCase(Locale.ROOT),
                    "Draw " + kind.label(),
                    BrushOptions.iconOf(kind),
                    () -> options.draw(kind));
        }
        ObservableValue<Boolean> anySelected =
                session.state().map(state -> !state.selection().actors().isEmpty());
        actions.add("subtract", "Subtract", MaterialDesignV.VECTOR_DIFFERENCE_BA, () -> {
                    tools.cancel();
                    BrushEdits.subtract(bench.document()).recordIn(bench);
                })
                .keys("Shortcut+K")
                .enabledWhen(anySelected, "Select a brush first.");
        actions.add("hollow", "Hollow", MaterialDesignC.CHECKBOX_INTERMEDIATE, () -> {
                    tools.cancel();
                    BrushEdits.hollow(bench.document(), bench.settings().grid()).recordIn(bench);
                })
                .keys("Shortcut+Shift+K")
                .titled(session.toolSettings()
                        .map(settings -> "Hollow, with Walls of " + Readout.metres(settings.grid())))
                .enabledWhen(anySelected, "Select a brush first.");
        return options;
    }
}
