package patina.ui;

import static patina.ui.action.ActionTable.GAP;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.Code;
import patina.ui.action.ActionTable;
import patina.ui.material.MaterialCommands;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;

/** The actions on the assets that are selected in the dock. They fill the Assets menu and the dock's context menu. */
final class AssetActions {
    static final List<String> MENU =
            List.of("open-asset", "apply-material", GAP, "new-material", "new-instance", GAP, "import", "refresh");

    private AssetActions() {}

    /** {@code open} does what a double click on an asset does. */
    static void addTo(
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
                .enabledWhen(selected.map(assets -> !assets.isEmpty()));
        table.add("new-material", "New Material…", MaterialDesignP.PLUS, materials::newMaterial);
        table.add("new-instance", "Create Instance…", Icons.of(AssetKind.INSTANCE), materials::newInstance)
                .enabledWhen(selected.map(
                        assets -> assets.size() == 1 && assets.get(0).kind().isMaterial()));
        table.add("import", "Import…", MaterialDesignI.IMPORT, new ImportFlow(session, services)::choose)
                .keys("Shortcut+I")
                .alsoWhileTyping();
        table.add("refresh", "Refresh Assets", MaterialDesignR.REFRESH, () -> {
                    session.incidents()
                            .removeIf(finding ->
                                    finding.code() != Code.OPENGL_UNAVAILABLE && finding.code() != Code.NOT_WATCHING);
                    session.refresh();
                })
                .keys("F5")
                .alsoWhileTyping();
    }

    /** The drop-down that makes assets, for a panel's bar. */
    static MenuButton newButton(ActionTable table, String id) {
        MenuButton button = Controls.describe(
                new MenuButton("New", new FontIcon(MaterialDesignP.PLUS)),
                id,
                "Make a Material, or an instance of the selected one");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getItems().setAll(table.items(List.of("new-material", "new-instance")));
        return button;
    }

    static List<Node> browserButtons(ActionTable table) {
        return List.of(
                newButton(table, "browser-new"),
                table.get("apply-material").button("Apply Material"),
                table.get("import").button("Import…"),
                table.get("refresh").button(""));
    }
}
