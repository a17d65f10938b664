package patina.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.Finding;
import patina.ui.action.ActionTable;
import patina.ui.bar.ShaderWarming;
import patina.ui.bar.StatusBar;
import patina.ui.bar.TopBar;
import patina.ui.browser.AssetBrowser;
import patina.ui.command.ActionList;
import patina.ui.command.ActorCommands;
import patina.ui.command.AssetActions;
import patina.ui.command.AssignCommands;
import patina.ui.command.BrushCommands;
import patina.ui.command.ContextMenus;
import patina.ui.command.LevelCommands;
import patina.ui.command.LookCommands;
import patina.ui.command.PrefabCommands;
import patina.ui.command.ProbeCommands;
import patina.ui.command.StockCommands;
import patina.ui.command.TextureCommands;
import patina.ui.command.ToolShelf;
import patina.ui.command.TraceCommands;
import patina.ui.command.TransformCommands;
import patina.ui.command.ViewCommands;
import patina.ui.command.WindowCommands;
import patina.ui.diagnostics.DiagnosticsPanel;
import patina.ui.document.Documents;
import patina.ui.document.FileCommands;
import patina.ui.document.LiveReload;
import patina.ui.document.OutsideChanges;
import patina.ui.drag.DragController;
import patina.ui.history.HistoryPanel;
import patina.ui.inspector.Inspector;
import patina.ui.inspector.SurfaceMenu;
import patina.ui.library.MaterialLibrary;
import patina.ui.material.MaterialCommands;
import patina.ui.material.MaterialDesk;
import patina.ui.material.MaterialEditor;
import patina.ui.outliner.Outliner;
import patina.ui.problems.ProblemsPanel;
import patina.ui.recovery.RecoveryFlow;
import patina.ui.review.OrphanReview;
import patina.ui.session.PendingWork;
import patina.ui.session.PlaybackClock;
import patina.ui.session.Session;
import patina.ui.session.Touched;
import patina.ui.settings.Setting;
import patina.ui.settings.WindowLayout;
import patina.ui.shader.NewShader;
import patina.ui.shader.ShaderDesk;
import patina.ui.shader.ShaderEditor;
import patina.ui.shell.Choices;
import patina.ui.shell.Divided;
import patina.ui.shell.Dock;
import patina.ui.shell.FocusRing;
import patina.ui.shell.Services;
import patina.ui.shell.SidePanel;
import patina.ui.transfer.ExportFlow;
import patina.ui.transfer.ImportFlow;
import patina.ui.upgrade.UpgradeFlow;
import patina.ui.viewport.CameraMemory;
import patina.ui.viewport.Panes;
import patina.ui.viewport.Viewport;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.SaveRefusals;
import patina.ui.widget.ShaderBadge;
import patina.ui.widget.Sheets;
import patina.ui.widget.Thumbnails;

/** The panels of one open project, laid out. */
public final class ProjectView extends StackPane {
    private final Session session;
    private final Thumbnails thumbnails;
    private final DragController drags;
    private final Panes panes;
    private final Viewport viewport;
    private final PlaybackClock clock;
    private final ActionTable actions;
    private final MaterialDesk desk;
    private final MaterialEditor materialEditor;
    private final ShaderDesk shaders;
    private final ShaderEditor shaderEditor;
    private final LiveReload liveReload;
    private final RecoveryFlow recovery;
    private final ProblemsPanel problems;
    private final Documents documents;
    private final ShaderWarming warming;
    private final Setting<WindowLayout> arrangement;
    private final Choices choices;

    /** In the order in which the focus goes round them. */
    private final List<Parent> panels = new ArrayList<>();

    ProjectView(Session session, Services services, FileCommands files) {
        this.session = session;
        session.preferences().bind(services.settings().preferences().value());
        arrangement = services.settings().layout();
        choices = new Choices(arrangement);
        thumbnails = new Thumbnails(session, services.renderer(), services.thumbnailWork());
        warming = new ShaderWarming(session, services.renderer().warming());
        BorderPane layout = new BorderPane();
        CameraMemory cameras = new CameraMemory(session, services.settings().cameras());
        getChildren().add(layout);
        drags = new DragController(session, thumbnails, this);
        panes = new Panes(() -> new Viewport(session, services.renderer(), drags, cameras));
        viewport = panes.main();
        clock = new PlaybackClock(session);
        Dock dock = new Dock();
        AssetPicker picker = new AssetPicker(services.sheets(), thumbnails);
        LevelCommands level = new LevelCommands(session, panes, drags);
        SaveRefusals refusals = new SaveRefusals(session, services.sheets(), services.dialogs());
        desk = new MaterialDesk(session, services.sheets(), refusals);
        MaterialCommands materials = new MaterialCommands(desk, services.sheets());
        materialEditor = new MaterialEditor(materials, services.renderer(), thumbnails, picker);
        shaders = new ShaderDesk(session, services.sheets(), services.renderer(), refusals);
        shaderEditor = new ShaderEditor(shaders, materials, services.renderer(), picker);
        liveReload = new LiveReload(session);
        recovery = new RecoveryFlow(session, services, files, desk, shaders);
        problems = new ProblemsPanel(
                session, services.sheets(), shaders, (document, then) -> files.save(session, document, then));
        Consumer<AssetEntry> open = opener(files, level, materials);
        actions = new ActionTable();
        ToolShelf tools = new ToolShelf(actions, session.tools(), panes::focusActive);
        new TransformCommands(session).addTo(actions, tools);
        Node brushOptions = BrushCommands.addTo(actions, tools, session, panes::focusActive);
        ViewCommands views = new ViewCommands(session, panes);
        views.addTo(actions, tools);
        LookCommands.addTo(
                actions, session, panes.main().mode(), () -> ((SidePanel) lookup("#side-panel")).showInspector());
        ActionList.addFile(actions, session, files, picker);
        ExportFlow.addTo(actions, session, services);
        Node upgradeNotice = new UpgradeFlow(session, services.sheets(), desk, shaders).addTo(actions);
        recovery.addTo(actions);
        documents = new Documents(session, desk, shaders, problems.fixes(), drags, files);
        ActionList.addDocuments(actions, documents);
        ActionList.addEdit(actions, session, level);
        ActionList.addView(actions, level, dock);
        addEditorCommands(services, materials, picker, open);
        addShaderActions(services);
        AssetActions.addTo(actions, session, services, materials, open);
        new StockCommands(session, services.sheets()).addTo(actions);
        PrefabCommands prefabs = new PrefabCommands(session, services.sheets(), files, level);
        prefabs.addTo(actions);
        TextureCommands textures =
                new TextureCommands(session, actions, thumbnails, picker, services.sheets(), panes::focusActive);
        textures.addTo(tools);
        OrphanReview review =
                new OrphanReview(session, services.sheets(), drags.highlight().map(Optional::isPresent));
        actions.add("review-orphans", "Review Orphans…", MaterialDesignL.LINK_VARIANT_OFF, review::open);
        session.openRequests().listen(asset -> {
            session.dockSelection().set(List.of(asset));
            open.accept(asset);
        });

        Outliner outliner = new Outliner(session);
        new ActorCommands(session, panes, outliner, actions).register();
        fill(dock, services, open);

        layout.setTop(new TopBar(actions, session, views, services.recents(), files));
        Node inspector = textures.around(new Inspector(session, thumbnails, picker, actions));
        layout.setCenter(columns(
                outliner, framed(prefabs.bar(actions), tools, brushOptions, banners(files, review)), dock, inspector));
        new ContextMenus(session, actions, new SurfaceMenu(session, picker)).installIn(panes, inspector);
        layout.setBottom(statusBar(services, upgradeNotice, dock));
        new ImportFlow(session, services).acceptDropsOn(this);
        joinPendingWork(session.pendingWork());
        drags.drops().listen(edit -> {
            session.message().set(edit.name());
            // The drag may have begun with the focus in a search field, which would take Ctrl+Z for itself.
            panes.focusActive();
        });
        new WindowCommands(services, actions).followSettings(session);
    }

    private void addEditorCommands(
            Services services, MaterialCommands materials, AssetPicker picker, Consumer<AssetEntry> open) {
        new WindowCommands(services, actions).addAll(session, new FocusRing(panels, panes.active()::get), open);
        new AssignCommands(session, services.sheets(), picker, panes::focusActive)
                .addTo(actions, materials, desk, materialEditor);
    }

    private void addShaderActions(Services services) {
        Sheets sheets = services.sheets();
        new ProbeCommands(session, panes, sheets, services.renderer().warming()).addTo(actions);
        actions.add("new-shader", "New Shader…", Icons.of(AssetKind.SCHEMA), new NewShader(shaders, sheets)::ask);
    }

    private Node statusBar(Services services, Node notice, Dock dock) {
        return new StatusBar(session, services.renderer(), warming.status(), notice, services.sheets())
                .with(TraceCommands.status(viewport.traced(), () -> dock.show(Dock.Page.RENDERING)));
    }

    /** What a double click on an asset does. */
    private Consumer<AssetEntry> opener(FileCommands files, LevelCommands level, MaterialCommands materials) {
        return asset -> {
            switch (asset.kind()) {
                case LEVEL -> files.openLevel(session, asset.path());
                case MODEL -> level.place(asset);
                case PREFAB -> files.openPrefab(session, asset);
                case SCHEMA -> shaders.open(asset);
                case TEXTURE -> materials.editSettings(asset);
                default -> desk.open(session.dockSelection().assets().get());
            }
        };
    }

    /** The level above the dock, with the side panel beside both. */
    private Divided columns(Outliner outliner, Region picture, Dock dock, Node inspector) {
        Divided levelPanels = new Divided(arrangement, "outliner", Orientation.HORIZONTAL, 0, outliner, picture);
        levelPanels.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            // Moving the camera to look at a draft does not leave it.
            if (press.getButton() == MouseButton.PRIMARY) {
                session.touched().touch(Touched.Kind.LEVEL);
            }
        });

        SidePanel side = new SidePanel(session, desk, inspector, materialEditor);
        Divided rows =
                new Divided(arrangement, "dock", Orientation.VERTICAL, 1, levelPanels, dock).sizedAs("dock", 0.33);
        Divided columns = new Divided(arrangement, "side-panel", Orientation.HORIZONTAL, 1, rows, side);
        panels.addAll(List.of(outliner, picture, dock, side));
        new FocusRing(panels, panes.active()::get).markFocused();
        choices.keep(dock);
        choices.keep(side);
        choices.keep("four-panes", panes.four());
        side.addShaderTab(shaders, shaderEditor, columns);
        return columns;
    }

    private Node banners(FileCommands files, Node review) {
        review.managedProperty().bind(review.visibleProperty());
        VBox banners = new VBox(new OutsideChanges(session, files, drags::cancel).banner(), recovery.banner(), review);
        banners.setId("banners");
        banners.setPickOnBounds(false);
        banners.setMinSize(0, 0);
        return banners;
    }

    /** The banner lies over the viewport, so that its coming moves nothing under the pointer. */
    private Region framed(Node bar, Node tools, Node options, Node banner) {
        Node shaderBadge = ShaderBadge.ofLevel(session);
        StackPane picture = new StackPane(panes, options, shaderBadge, banner);
        StackPane.setAlignment(shaderBadge, Pos.BOTTOM_RIGHT);
        picture.setMinSize(panes.getMinWidth(), panes.getMinHeight());
        StackPane.setAlignment(banner, Pos.TOP_CENTER);
        VBox.setVgrow(picture, Priority.ALWAYS);
        return Controls.styled(new VBox(tools, bar, picture), "level-column");
    }

    private void fill(Dock dock, Services services, Consumer<AssetEntry> onOpen) {
        AssetBrowser browser =
                new AssetBrowser(session, thumbnails, drags, onOpen, AssetActions.browserButtons(actions));
        MaterialLibrary library =
                new MaterialLibrary(session, thumbnails, drags, onOpen, AssetActions.newButton(actions, "library-new"));
        ContextMenu assetMenu = new ContextMenu(actions.items(AssetActions.MENU).toArray(MenuItem[]::new));
        Stream.of(library, browser)
                .forEach(panel -> panel.setOnContextMenuRequested(
                        request -> assetMenu.show(getScene().getWindow(), request.getScreenX(), request.getScreenY())));

        dock.add(Dock.Page.LIBRARY, library);
        dock.add(Dock.Page.BROWSER, browser);
        Tab problemsTab = dock.add(Dock.Page.PROBLEMS, problems);
        dock.add(Dock.Page.HISTORY, new HistoryPanel(documents, actions.items(List.of("undo", "redo"))));
        DiagnosticsPanel diagnostics = new DiagnosticsPanel(session, services.renderer(), viewport.traced());
        diagnostics.addColumn(warming.column());
        dock.add(Dock.Page.RENDERING, diagnostics);
        ObservableList<Finding> findings = problems.findings();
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
        return viewport;
    }

    ActionTable actions() {
        return actions;
    }

    MaterialDesk desk() {
        return desk;
    }

    RecoveryFlow recovery() {
        return recovery;
    }

    ShaderDesk shaders() {
        return shaders;
    }

    public PlaybackClock clock() {
        return clock;
    }

    /** What the Problems panel lists, whatever its filter. */
    public List<Finding> findings() {
        return List.copyOf(problems.findings());
    }

    private void joinPendingWork(PendingWork work) {
        work.join("validation", () -> !problems.monitor().isSettled());
        work.join("the shader editor", () -> !shaderEditor.isSettled());
        work.join("the viewport", () -> !panes.isSettled());
        work.join("the material preview", () -> !materialEditor.preview().isSettled());
    }

    /** A key press on its way down: Escape cancels a drag whatever has the focus, and shortcuts come next. */
    void beforeFocusOwner(KeyEvent key) {
        boolean escape = key.getCode() == KeyCode.ESCAPE;
        if (escape && drags.isDragging()) {
            key.consume();
            drags.cancel();
        } else if (!panes.active().get().isFlying() && !(escape && key.getTarget() instanceof Slider)) {
            boolean typing = ActionTable.isTyping(key);
            if (escape
                    ? !typing && session.tools().escape()
                    : panes.active().get().offerToTools(key)) {
                key.consume();
            } else {
                actions.handle(key);
            }
        }
    }

    void afterFocusOwner(KeyEvent key) {
        actions.shieldMenus(key);
    }

    void windowFocusChanged(boolean focused) {
        if (focused) {
            liveReload.windowFocused();
            recovery.lookForCompany();
        } else {
            drags.cancel();
            session.tools().letGo();
            panes.rememberCameras();
        }
    }

    /** {@code asked} says that the user has settled what becomes of unsaved work. */
    void close(boolean asked) {
        drags.cancel();
        // Before the editors, which drop their drafts.
        recovery.close(asked);
        clock.stop();
        warming.close();
        thumbnails.stop();
        panes.close();
        materialEditor.preview().close();
        shaderEditor.close();
        liveReload.close();

        problems.monitor().close();
    }
}
