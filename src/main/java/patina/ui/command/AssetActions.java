package patina.ui.command;

import static patina.ui.action.ActionTable.GAP;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.Code;
import patina.ui.action.ActionTable;
import patina.ui.material.MaterialCommands;
import patina.ui.session.DockSelection;
import patina.ui.session.Session;
import patina.ui.shell.Services;
import patina.ui.transfer.ImportFlow;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;

/** The actions on the assets that are selected in the dock. They fill the Assets menu and the dock's context menu. */
public final class AssetActions {
    public static final List<String> MENU = List.of(
            "open-asset",
            "texture-apply",
            "apply-material",
            "locate-asset",
            "copy-asset-path",
            GAP,
            "new-material",
            "new-instance",
            "new-shader",
            "new-folder",
            "add-stock-shaders",
            "pack-maps",
            GAP,
            "rename-asset",
            "move-asset",
            "duplicate-asset",
            "delete-asset",
            "restore-asset",
            GAP,
            "import",
            "import-folder",
            "refresh");

    private AssetActions() {}

    /** {@code open} does what a double click on an asset does. */
    public static void addTo(
            ActionTable table,
            Session session,
            Services services,
            MaterialCommands materials,
            Consumer<AssetEntry> open) {
        ObservableValue<List<AssetEntry>> selected = session.dockSelection().assets();
        table.add(
                        "open-asset",
                        "Open",
                        MaterialDesignP.PENCIL_OUTLINE,
                        () -> session.dockSelection().lead().ifPresent(open))
                .enabledWhen(selected.map(assets -> !assets.isEmpty()), Needs.ASSET);
        table.add(
                        "locate-asset",
                        "Show in the Asset Browser",
                        MaterialDesignF.FOLDER_SEARCH_OUTLINE,
                        () -> session.dockSelection().lead().ifPresent(session.locateRequests()::send))
                .enabledWhen(selected.map(assets -> !assets.isEmpty()), Needs.ASSET);
        table.add(
                        "copy-asset-path",
                        "Copy Path",
                        MaterialDesignC.CONTENT_COPY,
                        () -> Clipboard.getSystemClipboard()
                                .setContent(Map.of(
                                        DataFormat.PLAIN_TEXT,
                                        String.join(
                                                "\n", session.dockSelection().paths()))))
                .enabledWhen(selected.map(assets -> !assets.isEmpty()), Needs.ASSET);

        table.add("new-material", "New Material…", MaterialDesignP.PLUS, materials::newMaterial);
        table.add("new-instance", "Create Instance…", Icons.of(AssetKind.INSTANCE), materials::newInstance)
                .enabledWhen(
                        selected.map(assets ->
                                assets.size() == 1 && assets.get(0).kind().isMaterial()),
                        Needs.MATERIAL);
        table.add("import", "Import…", MaterialDesignI.IMPORT, new ImportFlow(session, services)::choose)
                .keys("Shortcut+I")
                .alsoWhileTyping();
        table.add(
                "import-folder",
                "Import Folder…",
                MaterialDesignF.FOLDER_DOWNLOAD_OUTLINE,
                new ImportFlow(session, services)::chooseFolder);
        addFileActions(table, session.dockSelection(), new AssetOrganiser(session, services));
        table.add("refresh", "Refresh Assets", MaterialDesignR.REFRESH, () -> {
                    session.incidents()
                            .removeIf(finding ->
                                    finding.code() != Code.OPENGL_UNAVAILABLE && finding.code() != Code.NOT_WATCHING);
                    session.refresh();
                })
                .keys("F5")
                .alsoWhileTyping();
    }

    private static void addFileActions(ActionTable table, DockSelection selection, AssetOrganiser commands) {
        ObservableValue<List<String>> paths = Bindings.createObjectBinding(
                selection::paths, selection.assets(), selection.folder(), selection.folderChosen());
        ObservableValue<Boolean> any = paths.map(chosen -> !chosen.isEmpty());
        table.add("new-folder", "New Folder…", MaterialDesignF.FOLDER_PLUS_OUTLINE, commands::newFolder);
        table.add("rename-asset", "Rename…", MaterialDesignR.RENAME_BOX, commands::rename)
                .keys("F2")
                .onlyIn("dock")
                .enabledWhen(paths.map(chosen -> chosen.size() == 1), "Select one asset or folder in the dock first.");
        table.add("move-asset", "Move…", MaterialDesignF.FOLDER_MOVE_OUTLINE, commands::move)
                .enabledWhen(any, Needs.ASSET);
        table.add("duplicate-asset", "Duplicate", MaterialDesignC.CONTENT_DUPLICATE, commands::duplicate)
                .keys("Shortcut+D")
                .onlyIn("dock")
                .enabledWhen(any, Needs.ASSET);
        table.add("delete-asset", "Delete…", MaterialDesignD.DELETE_OUTLINE, commands::delete)
                .keys("Delete")
                .onlyIn("dock")
                .enabledWhen(any, Needs.ASSET);
        table.add("restore-asset", "Restore Deleted…", MaterialDesignD.DELETE_RESTORE, commands::restore);
        selection.moveRequests().listen(folder -> commands.move(selection.paths(), folder));
    }

    /** The drop-down that makes assets, for a panel's bar. */
    public static MenuButton newButton(ActionTable table, String id) {
        MenuButton button = Controls.describe(
                new MenuButton("New", new FontIcon(MaterialDesignP.PLUS)),
                id,
                "Make a Material, an instance of the selected one, a shader or a folder");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getItems().setAll(table.items(List.of("new-material", "new-instance", "new-shader", "new-folder")));
        return button;
    }

    public static List<Node> browserButtons(ActionTable table) {
        return List.of(
                newButton(table, "browser-new"),
                table.get("apply-material").button("Apply Material"),
                table.get("import").button("Import…"),
                table.get("refresh").button(""));
    }
}
