package patina.ui.command;

import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import patina.asset.AssetKind;
import patina.asset.Encode;
import patina.edit.History;
import patina.edit.Selection;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.ui.action.ActionTable;
import patina.ui.document.Documents;
import patina.ui.document.FileCommands;
import patina.ui.document.LevelSaving;
import patina.ui.history.Timeline;
import patina.ui.session.Session;
import patina.ui.shell.Dock;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Icons;

/** Every action: its id, words, icon and keys. */
public final class ActionList {
    private ActionList() {}

    /** Those that the start screen has too. */
    public static void addProject(ActionTable table, FileCommands files) {
        table.add("new-project", "New Project…", MaterialDesignF.FOLDER_PLUS_OUTLINE, files::newProject)
                .keys("Shortcut+Shift+N")
                .alsoWhileTyping();
        table.add("open-project", "Open Project…", MaterialDesignF.FOLDER_OPEN_OUTLINE, files::chooseProject)
                .keys("Shortcut+Shift+O")
                .alsoWhileTyping();
        table.add("quit", "Quit", MaterialDesignE.EXIT_TO_APP, files::quit)
                .keys("Shortcut+Q")
                .alsoWhileTyping();
    }

    public static void addFile(
            ActionTable table, Session session, FileCommands files, LevelSaving saving, AssetPicker picker) {
        addProject(table, files);
        table.add("close-project", "Close Project", MaterialDesignH.HOME_OUTLINE, files::closeProject);
        table.add("new-level", "New Level", MaterialDesignF.FILE_PLUS_OUTLINE, () -> files.newLevel(session))
                .keys("Shortcut+N")
                .alsoWhileTyping();
        table.add(
                        "open-level",
                        "Open Level…",
                        Icons.of(AssetKind.LEVEL),
                        () -> picker.pick(
                                "Open a level",
                                "Open",
                                session.catalog().registry().entries().stream()
                                        .filter(entry -> entry.kind() == AssetKind.LEVEL)
                                        .toList(),
                                level -> files.openLevel(session, level.path())))
                .keys("Shortcut+O")
                .alsoWhileTyping();

        table.add("save-as", "Save Level As…", MaterialDesignC.CONTENT_SAVE_EDIT_OUTLINE, () -> saving.saveAs(() -> {}))
                .keys("Shortcut+Shift+S")
                .alsoWhileTyping();
    }

    public static void addDocuments(ActionTable table, Documents documents) {
        ObservableValue<History<?>> history = documents.active().map(Timeline::history);
        table.add("save", "Save", MaterialDesignC.CONTENT_SAVE_OUTLINE, documents::save)
                .keys("Shortcut+S")
                .alsoWhileTyping();
        table.add("undo", "Undo", MaterialDesignU.UNDO, () -> documents.step(-1))
                .keys("Shortcut+Z")
                .alsoInCode()
                .titled(history.map(steps -> ("Undo " + steps.undoName().orElse("")).strip()))
                .enabledWhen(history.map(steps -> steps.undoName().isPresent()), "There is nothing to undo.");
        table.add("redo", "Redo", MaterialDesignR.REDO, () -> documents.step(1))
                .keys("Shortcut+Shift+Z", "Shortcut+Y")
                .alsoInCode()
                .titled(history.map(steps -> ("Redo " + steps.redoName().orElse("")).strip()))
                .enabledWhen(history.map(steps -> steps.redoName().isPresent()), "There is nothing to redo.");
    }

    public static void addEdit(ActionTable table, Session session, LevelCommands level) {
        ObservableValue<Boolean> anySelected =
                session.state().map(state -> !state.selection().actors().isEmpty());
        table.add("delete", "Delete", MaterialDesignD.DELETE_OUTLINE, level::deleteSelection)
                .keys("Delete")
                .enabledWhen(anySelected, Needs.ACTOR);
        table.add(
                        "deselect",
                        "Select None",
                        MaterialDesignS.SELECTION_OFF,
                        () -> session.document().select(Selection.NONE))
                .keys("Esc")
                .enabledWhen(session.state().map(state -> !state.selection().isEmpty()), "Nothing is selected.");
        table.add(
                "apply-material",
                "Apply Material to Every Slot of the Selection",
                MaterialDesignF.FORMAT_COLOR_FILL,
                level::applyMaterial);
        for (Shape shape : Shape.values()) {
            Primitive primitive = new Primitive(shape, Look.EMPTY);
            table.add(
                    createId(shape),
                    shape.label(),
                    Icons.of(primitive),
                    () -> level.createSolid(shape.label(), primitive));
        }
        Aabb box = Aabb.around(Vec3.ZERO, 1);
        table.add(
                "create-brush",
                "Box Brush",
                Icons.of(Brush.box(box, Look.EMPTY)),
                () -> level.createSolid(
                        "Brush", Brush.box(box, session.currentMaterial().get())));
        for (Light.Kind kind : Light.Kind.values()) {
            table.add(
                    createId(kind),
                    Encode.word(kind) + " Light",
                    Icons.of(Light.of(kind)),
                    () -> level.createLight(kind));
        }
        table.add("create-camera", "Camera", Icons.of(Camera.DEFAULT), level::createCamera);
    }

    private static String createId(Enum<?> kind) {
        return "create-" + kind.name().toLowerCase(Locale.ROOT);
    }

    public static void addView(ActionTable table, LevelCommands level, Dock dock) {
        BooleanProperty grid = level.viewport().grid();
        table.add("frame", "Frame Selection", MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS, level::frame)
                .keys("F");
        table.add("look-through-camera", "Look Through Camera", Icons.of(Camera.DEFAULT), level::lookThroughCamera)
                .keys("Shortcut+0");
        table.add("grid", "Grid", MaterialDesignG.GRID, () -> grid.set(!grid.get()))
                .keys("G")
                .titled(grid.map(shown -> shown ? "Hide Grid" : "Show Grid"));
        table.add("toggle-dock", "Hide or Show the Dock", MaterialDesignD.DOCK_BOTTOM, () -> {
                    dock.hidden().set(!dock.hidden().get());
                    level.panes().focusActive();
                })
                .keys("Shortcut+J")
                .titled(dock.hidden().map(hidden -> hidden ? "Show the Dock" : "Hide the Dock"))
                .alsoWhileTyping();
        int digit = 1;
        for (Dock.Page page : Dock.Page.values()) {
            table.add("show-" + page.id(), page.title(), page.icon(), () -> dock.enter(page))
                    .keys("Shortcut+" + digit++)
                    .alsoWhileTyping();
        }
    }
}
