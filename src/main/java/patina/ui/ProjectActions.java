package patina.ui;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import patina.asset.AssetKind;
import patina.ui.action.ActionTable;
import patina.ui.command.ActionList;
import patina.ui.command.ActorCommands;
import patina.ui.command.AssetActions;
import patina.ui.command.AssignCommands;
import patina.ui.command.BrushCommands;
import patina.ui.command.LookCommands;
import patina.ui.command.PrefabCommands;
import patina.ui.command.ProbeCommands;
import patina.ui.command.StockCommands;
import patina.ui.command.TextureCommands;
import patina.ui.command.ToolShelf;
import patina.ui.command.TransformCommands;
import patina.ui.command.ViewCommands;
import patina.ui.command.WindowCommands;
import patina.ui.review.OrphanReview;
import patina.ui.session.Session;
import patina.ui.shader.NewShader;
import patina.ui.shell.FocusRing;
import patina.ui.shell.Services;
import patina.ui.shell.SidePanel;
import patina.ui.transfer.ExportFlow;
import patina.ui.upgrade.UpgradeFlow;
import patina.ui.viewport.Panes;
import patina.ui.viewport.Viewport;
import patina.ui.widget.Icons;
import patina.ui.widget.Sheets;

/** Every action of one open project, with the bars that some of them bring, and the way of a key to its action. */
final class ProjectActions {
    final ActionTable table = new ActionTable();
    final ToolShelf tools;
    final Node brushOptions;
    final Node upgradeNotice;
    final ViewCommands views;
    final PrefabCommands prefabs;
    final TextureCommands textures;
    final OrphanReview review;

    final FocusRing focus;

    private final Workspace workspace;

    ProjectActions(Workspace workspace) {
        this.workspace = workspace;
        Session session = workspace.session;
        Services services = workspace.services;
        Sheets sheets = services.sheets();
        AssetEditors editors = workspace.editors;
        Panes panes = workspace.panes;
        focus = new FocusRing(panes.active()::get);
        tools = new ToolShelf(table, session.tools(), panes::focusActive);
        new TransformCommands(session).addTo(table, tools);
        brushOptions = BrushCommands.addTo(table, tools, session, panes::focusActive);
        views = new ViewCommands(session, panes);
        views.addTo(table, tools);
        LookCommands.addTo(
                table,
                session,
                panes.main().mode(),
                () -> ((SidePanel) workspace.dragArea.lookup("#side-panel")).showInspector());
        ActionList.addFile(table, session, workspace.files, workspace.saving, editors.picker);
        ExportFlow.addTo(table, session, services);
        upgradeNotice = new UpgradeFlow(session, sheets, editors.desk, editors.shaders).addTo(table);
        workspace.recovery.addTo(table);
        ActionList.addDocuments(table, workspace.documents);
        ActionList.addEdit(table, session, workspace.level);
        ActionList.addView(table, workspace.level, workspace.dock);
        new WindowCommands(services, table).addAll(session, focus, workspace::open);
        new AssignCommands(session, sheets, editors.picker, panes::focusActive)
                .addTo(table, editors.materials, editors.desk, editors.materialEditor);
        new ProbeCommands(session, panes, sheets, services.renderer().warming()).addTo(table);
        table.add("new-shader", "New Shader…", Icons.of(AssetKind.SCHEMA), new NewShader(editors.shaders, sheets)::ask);
        AssetActions.addTo(table, session, services, editors.materials, workspace::open);
        new StockCommands(session, sheets).addTo(table);
        prefabs = new PrefabCommands(session, sheets, workspace.files, workspace.level);
        prefabs.addTo(table);
        textures = new TextureCommands(session, table, editors.thumbnails, editors.picker, sheets, panes::focusActive);
        textures.addTo(tools);
        review = new OrphanReview(session, sheets, workspace.drags.highlight().map(Optional::isPresent));
        table.add("review-orphans", "Review Orphans…", MaterialDesignL.LINK_VARIANT_OFF, review::open);
        new ActorCommands(session, panes, workspace.outliner, table).register();
    }

    /** A key press on its way down: Escape cancels a drag whatever has the focus, and shortcuts come next. */
    void beforeFocusOwner(KeyEvent key) {
        boolean escape = key.getCode() == KeyCode.ESCAPE;
        Viewport viewport = workspace.panes.active().get();
        if (escape && workspace.drags.isDragging()) {
            key.consume();
            workspace.drags.cancel();
        } else if (!viewport.isFlying() && !(escape && key.getTarget() instanceof Slider)) {
            if (escape
                    ? !ActionTable.isTyping(key) && workspace.session.tools().escape()
                    : viewport.offerToTools(key)) {
                key.consume();
            } else {
                table.handle(key);
            }
        }
    }
}
