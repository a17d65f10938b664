package patina.ui.bar;

import static patina.ui.action.ActionTable.GAP;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import patina.render.ViewMode;
import patina.ui.action.ActionTable;
import patina.ui.command.ActorCommands;
import patina.ui.command.AssetActions;
import patina.ui.command.BrushCommands;
import patina.ui.command.LookCommands;
import patina.ui.command.PrefabCommands;
import patina.ui.command.TextureCommands;
import patina.ui.command.TraceCommands;
import patina.ui.command.TransformCommands;
import patina.ui.command.ViewCommands;
import patina.ui.command.WindowCommands;
import patina.ui.document.FileCommands;
import patina.ui.session.Recents;
import patina.ui.session.Session;
import patina.ui.shell.MenuKeys;
import patina.ui.viewport.Viewport;
import patina.ui.widget.Controls;

/** The menus, the buttons beside them, and the level's name with its dirty mark. */
public final class TopBar extends HBox {
    private static final int MOST_RECENT = 10;

    public TopBar(ActionTable actions, Session session, ViewCommands views, Recents recents, FileCommands files) {

        setId("top-bar");
        Menu file = actions.menu(
                "File",
                "new-level",
                "open-level",
                "save",
                "save-as",
                GAP,
                "new-project",
                "open-project",
                "close-project",
                GAP,
                "import",
                "export",
                "upgrade-project",
                "recover",
                GAP,
                "quit");
        Menu recentLevels = submenu("menu-recent-levels", "Recent Levels");
        Menu recentProjects = submenu("menu-recent-projects", "Recent Projects");
        file.getItems().add(7, recentProjects);
        file.getItems().add(2, recentLevels);
        file.setOnShowing(showing -> {
            fill(recentLevels, recents.levelsOf(session.project().root()), path -> files.openLevel(session, path));
            fill(recentProjects, recents.projects(), files::openProject);
        });
        MenuBar menus = new MenuBar(
                file,
                actions.menu("Edit", ActorCommands.EDIT_MENU.toArray(String[]::new)),
                actions.menu(
                        "Create",
                        "create-cube",
                        "create-sphere",
                        "create-plane",
                        "create-cylinder",
                        "create-brush",
                        "create-terrain",
                        GAP,
                        "create-directional",
                        "create-point",
                        "create-spot",
                        "create-camera"),
                actions.menu("Transform", TransformCommands.MENU.toArray(String[]::new)),
                actions.menu("Brush", BrushCommands.MENU.toArray(String[]::new)),
                TextureCommands.menu(actions),
                actions.menu("Assets", AssetActions.MENU.toArray(String[]::new)),
                actions.menu("Prefab", PrefabCommands.MENU.toArray(String[]::new)),
                LookCommands.extend(actions.menu("View", ViewCommands.MENU.toArray(String[]::new)), actions),
                actions.menu("Window", WindowCommands.WINDOW_MENU.toArray(String[]::new)),
                actions.menu("Help", WindowCommands.HELP_MENU.toArray(String[]::new)));
        menus.setId("menus");
        MenuKeys.ignorePassingPointer(menus);
        menus.setMinWidth(USE_PREF_SIZE);

        Label level = Controls.label("");
        level.setId("level-name");
        level.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        level.textProperty().bind(session.state().map(state -> state.name() + (state.isDirty() ? "  ● unsaved" : "")));
        getChildren()
                .addAll(
                        menus,
                        new Separator(Orientation.VERTICAL),
                        actions.get("save").button(""),
                        actions.get("undo").button(""),
                        actions.get("redo").button(""),
                        Controls.spacer(),
                        level,
                        Controls.spacer());
        getChildren().addAll(views.controls());
        getChildren()
                .addAll(
                        viewModes(views.panes().main()),
                        session.keys()
                                .hint(TraceCommands.toggle(views.panes().main().traced()), "traced"),
                        actions.get("frame").button(""));
    }

    private static Menu submenu(String id, String title) {
        Menu menu = new Menu(title, new FontIcon(MaterialDesignH.HISTORY));
        menu.setId(id);
        return menu;
    }

    private static <T> void fill(Menu menu, List<T> entries, Consumer<T> open) {
        menu.setDisable(entries.isEmpty());
        menu.getItems()
                .setAll(entries.stream()
                        .limit(MOST_RECENT)
                        .map(entry -> {
                            MenuItem item = new MenuItem(entry.toString());
                            item.setMnemonicParsing(false);
                            item.setOnAction(event -> open.accept(entry));
                            return item;
                        })
                        .toList());
    }

    private static Node viewModes(Viewport viewport) {
        ChoiceBox<ViewMode> modes =
                Controls.choice("view-mode", "What the viewport shows", List.of(ViewMode.values()), ViewMode::label);
        modes.valueProperty().bindBidirectional(viewport.mode());
        return modes;
    }
}
