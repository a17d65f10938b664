package patina.ui;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.Finding;
import patina.ui.action.ActionTable;
import patina.ui.browser.AssetBrowser;
import patina.ui.drag.DragController;
import patina.ui.history.HistoryPanel;
import patina.ui.inspector.Inspector;
import patina.ui.library.MaterialLibrary;
import patina.ui.outliner.Outliner;
import patina.ui.problems.ProblemsPanel;
import patina.ui.session.PlaybackClock;
import patina.ui.session.Session;
import patina.ui.viewport.Viewport;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Icons;
import patina.ui.widget.Thumbnails;

/** The panels of one open project, laid out. */
public final class ProjectView extends StackPane {
    private final Session session;
    private final Thumbnails thumbnails;
    private final DragController drags;
    private final Viewport viewport;
    private final PlaybackClock clock;
    private final ActionTable actions;

    ProjectView(Session session, Services services, FileCommands files) {
        this.session = session;
        thumbnails = new Thumbnails(session, services.renderer(), services.thumbnailWork());
        BorderPane layout = new BorderPane();
        getChildren().add(layout);
        drags = new DragController(session, thumbnails, this);
        viewport = new Viewport(session, services.renderer(), drags);
        clock = new PlaybackClock(session);
        Dock dock = new Dock();
        AssetPicker picker = new AssetPicker(services.sheets(), thumbnails);
        LevelCommands level = new LevelCommands(session, viewport, drags);
        actions = new ActionTable();
        ActionList.addFile(actions, session, services, files, picker);
        ActionList.addEdit(actions, session, level);
        ActionList.addView(actions, services, level, dock);

        fill(dock, asset -> {
            if (asset.kind() == AssetKind.LEVEL) {
                files.openLevel(session, asset.path());
            } else if (asset.kind() == AssetKind.MODEL) {
                level.place(asset);
            }
        });
        layout.setTop(new TopBar(actions, session, viewport, services.recents(), files));
        layout.setCenter(split(
                Orientation.HORIZONTAL,
                1,
                split(Orientation.VERTICAL, 1, split(Orientation.HORIZONTAL, 0, new Outliner(session), viewport), dock),
                new Inspector(session, thumbnails, picker)));
        layout.setBottom(new StatusBar(session, services.renderer()));
        new ImportFlow(session, services).acceptDropsOn(this);
        drags.drops().listen(edit -> {
            session.message().set(edit.name());
            // The drag may have begun with the focus in a search field, which would take Ctrl+Z for itself.
            viewport.requestFocus();
        });
    }

    private void fill(Dock dock, Consumer<AssetEntry> onOpen) {
        AssetBrowser browser = new AssetBrowser(
                session,
                thumbnails,
                drags,
                onOpen,
                List.of(
                        actions.get("apply-material").button("Apply Material"),
                        actions.get("import").button("Import…"),
                        actions.get("refresh").button("")));
        ProblemsPanel problems = new ProblemsPanel(session);
        dock.add(Dock.Page.LIBRARY, new MaterialLibrary(session, thumbnails, drags));
        dock.add(Dock.Page.BROWSER, browser);
        Tab problemsTab = dock.add(Dock.Page.PROBLEMS, problems);
        dock.add(Dock.Page.HISTORY, new HistoryPanel(session));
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

    /** The child at index {@code fixed} starts at the preferred size that CSS gives it, and keeps its size when the window changes. */
    private static SplitPane split(Orientation orientation, int fixed, Region first, Region second) {
        SplitPane split = new SplitPane(first, second) {
            private boolean placed;

            @Override
            protected void layoutChildren() {
                boolean across = orientation == Orientation.HORIZONTAL;
                double whole = across ? getWidth() : getHeight();
                if (!placed && whole > 0) {
                    placed = true;
                    Node panel = getItems().get(fixed);
                    double share =
                            (across ? panel.prefWidth(-1) : Math.max(panel.prefHeight(-1), whole * 0.33)) / whole;
                    setDividerPositions(fixed == 0 ? share : 1 - share);
                }
                super.layoutChildren();
            }
        };
        split.setOrientation(orientation);
        SplitPane.setResizableWithParent(split.getItems().get(fixed), false);
        return split;
    }

    public Session session() {
        return session;
    }

    public Viewport viewport() {
        return viewport;
    }

    /** A key press on its way down: Escape cancels a drag whatever has the focus, and shortcuts come next. */
    void beforeFocusOwner(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && drags.isDragging()) {
            key.consume();
            drags.cancel();
        } else if (!viewport.isFlying()) {
            actions.handle(key);
        }
    }

    void afterFocusOwner(KeyEvent key) {
        actions.shieldMenus(key);
    }

    /** Coming back to the window is when files have most likely been edited elsewhere. */
    void windowFocusChanged(boolean focused) {
        if (focused) {
            session.refresh();
        } else {
            drags.cancel();
        }
    }

    void close() {
        drags.cancel();
        clock.stop();
        thumbnails.stop();
        viewport.close();
    }
}
