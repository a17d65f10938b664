package patina.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import patina.finding.Finding;
import patina.ui.action.ActionTable;
import patina.ui.bar.ShaderWarming;
import patina.ui.bar.StatusBar;
import patina.ui.bar.TopBar;
import patina.ui.browser.AssetBrowser;
import patina.ui.command.AssetActions;
import patina.ui.command.ContextMenus;
import patina.ui.command.TraceCommands;
import patina.ui.command.WindowCommands;
import patina.ui.diagnostics.DiagnosticsPanel;
import patina.ui.document.FileCommands;
import patina.ui.document.OutsideChanges;
import patina.ui.history.HistoryPanel;
import patina.ui.inspector.Inspector;
import patina.ui.inspector.SurfaceMenu;
import patina.ui.library.MaterialLibrary;
import patina.ui.session.PlaybackClock;
import patina.ui.session.Session;
import patina.ui.session.Touched;
import patina.ui.settings.Setting;
import patina.ui.settings.WindowLayout;
import patina.ui.shell.Choices;
import patina.ui.shell.Divided;
import patina.ui.shell.Dock;
import patina.ui.shell.Services;
import patina.ui.shell.SidePanel;
import patina.ui.transfer.ImportFlow;
import patina.ui.viewport.Panes;
import patina.ui.viewport.Viewport;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.ShaderBadge;

/** The panels of one open project, laid out. */
public final class ProjectView extends StackPane {
    private final Workspace workspace;
    private final Choices choices;
    private final ProjectActions actions;
    private final Session session;
    private final AssetEditors editors;
    private final ShaderWarming warming;
    private final SidePanel side;

    private ProjectView(Workspace workspace, ProjectActions actions) {
        this.workspace = workspace;
        choices = new Choices(workspace.services.settings().layout());
        this.actions = actions;
        session = workspace.session;
        editors = workspace.editors;
        Services services = workspace.services;
        warming = new ShaderWarming(session, services.renderer().warming());
        fillDock();
        Node inspector =
                actions.textures.around(new Inspector(session, editors.thumbnails, editors.picker, actions.table));
        side = new SidePanel(session, editors.desk, inspector, editors.materialEditor);
        BorderPane layout = new BorderPane();
        layout.setTop(new TopBar(actions.table, session, actions.views, services.recents(), workspace.files));
        layout.setCenter(columns());
        layout.setBottom(statusBar());
        workspace.dragArea.getChildren().add(0, layout);
        getChildren().add(workspace.dragArea);
        new ContextMenus(session, actions.table, new SurfaceMenu(session, editors.picker))
                .installIn(workspace.panes, inspector);
        new ImportFlow(session, services).acceptDropsOn(this);
        new WindowCommands(services, actions.table).followSettings(session);
    }

    /**
     * Builds the view in steps, between which the window answers. The first time, loading the classes makes all of them
     * together take over a second.
     */
    static void build(Session session, Services services, FileCommands files, Consumer<ProjectView> built) {
        session.preferences().bind(services.settings().preferences().value());
        Consumer<Runnable> next = step ->
                services.background().later("Opening " + session.project().name(), step);
        next.accept(() -> {
            AssetEditors editors = new AssetEditors(session, services);
            next.accept(() -> {
                Workspace workspace = new Workspace(session, services, files, editors);
                next.accept(() -> {
                    ProjectActions actions = new ProjectActions(workspace);
                    next.accept(() -> {
                        ProjectView view = new ProjectView(workspace, actions);
                        next.accept(() -> built.accept(view));
                    });
                });
            });
        });
    }

    /** Takes the place of what is in {@code content}. The viewport comes first, so that drawing it starts soonest. */
    void enter(Pane content) {
        Runnable showDock = holdBackPanel(workspace.dock);
        Runnable showSide = holdBackPanel(side);
        content.getChildren().setAll(this);
        // A split pane adds its panels to the scene only once it has a skin.
        content.applyCss();
        viewport().requestFocus();
        workspace.recovery.start();
        inTurn(List.of(() -> {}, showDock, showSide));
    }

    /** Gives the way to put it back. */
    private static Runnable holdBackPanel(TabPane tabs) {
        Tab inFront = tabs.getSelectionModel().getSelectedItem();
        Node panel = inFront.getContent();
        inFront.setContent(null);
        return () -> inFront.setContent(panel);
    }

    /** Each is styled and laid out before the next is queued, so that no pulse has to do them all. */
    private void inTurn(List<Runnable> steps) {
        if (!steps.isEmpty()) {
            session.background().later("", () -> {
                steps.get(0).run();
                Optional.ofNullable(getScene()).map(javafx.scene.Scene::getRoot).ifPresent(root -> {
                    root.applyCss();
                    root.layout();
                });
                inTurn(steps.subList(1, steps.size()));
            });
        }
    }

    private Node statusBar() {
        Services services = workspace.services;
        return new StatusBar(session, services.renderer(), warming.status(), actions.upgradeNotice, services.sheets())
                .with(TraceCommands.status(viewport().traced(), () -> workspace.dock.show(Dock.Page.RENDERING)));
    }

    /** The level above the dock, with the side panel beside both. */
    private Divided columns() {
        Setting<WindowLayout> arrangement = workspace.services.settings().layout();
        Region picture = levelColumn();
        Divided levelPanels =
                new Divided(arrangement, "outliner", Orientation.HORIZONTAL, 0, workspace.outliner, picture);
        levelPanels.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            // Moving the camera to look at a draft does not leave it.
            if (press.getButton() == MouseButton.PRIMARY) {
                session.touched().touch(Touched.Kind.LEVEL);
            }
        });
        Divided rows = new Divided(arrangement, "dock", Orientation.VERTICAL, 1, levelPanels, workspace.dock)
                .sizedAs("dock", 0.33)
                .foldedWhile(workspace.dock.hidden());
        Divided columns = new Divided(arrangement, "side-panel", Orientation.HORIZONTAL, 1, rows, side);
        actions.focus.goRound(List.of(workspace.outliner, picture, workspace.dock, side));
        choices.keep(workspace.dock);
        choices.keep("dock-hidden", workspace.dock.hidden());
        choices.keep(side);
        actions.views.keepIn(choices);
        side.addShaderTab(editors.shaders, editors::shaderEditor, columns);
        return columns;
    }

    /** The banners lie over the viewport, so that their coming moves nothing under the pointer. */
    private Region levelColumn() {
        Panes panes = workspace.panes;
        Node shaderBadge = ShaderBadge.ofLevel(session);
        Node banners = banners();
        StackPane picture = new StackPane(panes, actions.brushOptions, shaderBadge, banners);
        StackPane.setAlignment(shaderBadge, Pos.BOTTOM_RIGHT);
        picture.setMinSize(panes.getMinWidth(), panes.getMinHeight());
        StackPane.setAlignment(banners, Pos.TOP_CENTER);
        VBox.setVgrow(picture, Priority.ALWAYS);
        return Controls.styled(new VBox(actions.tools, actions.prefabs.bar(actions.table), picture), "level-column");
    }

    private Node banners() {
        actions.review.managedProperty().bind(actions.review.visibleProperty());
        VBox banners = new VBox(
                new OutsideChanges(session, workspace.saving, workspace.drags::cancel).banner(),
                workspace.recovery.banner(),
                actions.review);
        banners.setId("banners");
        banners.setPickOnBounds(false);
        banners.setMinSize(0, 0);
        return banners;
    }

    private void fillDock() {
        Dock dock = workspace.dock;
        ActionTable table = actions.table;
        AssetBrowser browser = new AssetBrowser(
                session, editors.thumbnails, workspace.drags, workspace::open, AssetActions.browserButtons(table));
        MaterialLibrary library = new MaterialLibrary(
                session,
                editors.thumbnails,
                workspace.drags,
                workspace::open,
                AssetActions.newButton(table, "library-new"));
        ContextMenu assetMenu = new ContextMenu(table.items(AssetActions.MENU).toArray(MenuItem[]::new));
        Stream.of(library, browser)
                .forEach(panel -> panel.setOnContextMenuRequested(
                        request -> assetMenu.show(getScene().getWindow(), request.getScreenX(), request.getScreenY())));
        choices.keep("library-as-list", library.asList());
        dock.add(Dock.Page.LIBRARY, () -> library);
        dock.add(Dock.Page.BROWSER, () -> browser);
        Tab problemsTab = dock.add(Dock.Page.PROBLEMS, () -> workspace.problems);
        dock.add(Dock.Page.HISTORY, () -> new HistoryPanel(workspace.documents, table.items(List.of("undo", "redo"))));
        DiagnosticsPanel diagnostics = new DiagnosticsPanel(
                session, workspace.services.renderer(), viewport().traced());
        diagnostics.addColumn(warming.column());
        dock.add(Dock.Page.RENDERING, () -> diagnostics);
        ObservableList<Finding> findings = workspace.problems.findings();
        problemsTab
                .textProperty()
                .bind(Bindings.createStringBinding(
                        () -> Dock.Page.PROBLEMS.title() + (findings.isEmpty() ? "" : " (" + findings.size() + ")"),
                        findings));
        problemsTab.graphicProperty().bind(Bindings.createObjectBinding(() -> Icons.health(findings), findings));
        session.locateRequests().listen(asset -> {
            dock.show(Dock.Page.BROWSER);
            browser.reveal(asset);
        });
    }

    public Session session() {
        return session;
    }

    public Viewport viewport() {
        return workspace.panes.main();
    }

    public PlaybackClock clock() {
        return workspace.clock;
    }

    /** What the Problems panel lists, whatever its filter. */
    public List<Finding> findings() {
        return List.copyOf(workspace.problems.findings());
    }

    Workspace workspace() {
        return workspace;
    }

    ProjectActions actions() {
        return actions;
    }

    /** {@code asked} says that the user has settled what becomes of unsaved work. */
    void close(boolean asked) {
        workspace.close(asked);
        warming.close();
    }
}
