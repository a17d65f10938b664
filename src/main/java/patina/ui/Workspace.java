package patina.ui;

import java.util.List;
import javafx.scene.layout.StackPane;
import patina.asset.AssetEntry;
import patina.ui.command.LevelCommands;
import patina.ui.document.Documents;
import patina.ui.document.FileCommands;
import patina.ui.document.LevelSaving;
import patina.ui.document.LiveReload;
import patina.ui.drag.DragController;
import patina.ui.material.ImageSettings;
import patina.ui.outliner.Outliner;
import patina.ui.problems.ProblemsPanel;
import patina.ui.recovery.RecoveryFlow;
import patina.ui.session.PlaybackClock;
import patina.ui.session.Session;
import patina.ui.shell.Dock;
import patina.ui.shell.Services;
import patina.ui.viewport.CameraMemory;
import patina.ui.viewport.Panes;
import patina.ui.viewport.Viewport;

/** The working parts of one open project, which its actions and its panels share. */
final class Workspace {
    final Session session;
    final Services services;
    final FileCommands files;
    final LevelSaving saving;
    final AssetEditors editors;

    /** Takes the panels. The card of a drag floats over them in it. */
    final StackPane dragArea = new StackPane();

    final DragController drags;
    final Panes panes;
    final LevelCommands level;
    final Outliner outliner;
    final Dock dock = new Dock();
    final ProblemsPanel problems;
    final Documents documents;
    final RecoveryFlow recovery;
    final PlaybackClock clock;

    private final LiveReload liveReload;

    Workspace(Session session, Services services, FileCommands files, AssetEditors editors) {
        this.session = session;
        this.services = services;
        this.files = files;
        this.editors = editors;
        saving = new LevelSaving(session, services);
        CameraMemory cameras = new CameraMemory(session, services.settings().cameras());
        drags = new DragController(session, editors.thumbnails, dragArea);
        panes = new Panes(() -> new Viewport(session, services.renderer(), drags, cameras));
        clock = new PlaybackClock(session);
        level = new LevelCommands(session, panes, drags);
        outliner = new Outliner(session);
        liveReload = new LiveReload(session);
        recovery = new RecoveryFlow(session, services, files, editors.desk, editors.shaders);
        problems = new ProblemsPanel(session, services.sheets(), editors.shaders, saving::save);
        documents = new Documents(session, editors.desk, editors.shaders, problems.fixes(), drags, saving);
        session.pendingWork().join("validation", () -> !problems.monitor().isSettled());
        session.pendingWork().join("the viewport", () -> !panes.isSettled());
        session.openRequests().listen(asset -> {
            session.dockSelection().set(List.of(asset));
            open(asset);
        });
        drags.drops().listen(edit -> {
            session.message().set(edit.name());
            // The drag may have begun with the focus in a search field, which would take Ctrl+Z for itself.
            panes.focusActive();
        });
    }

    /** What a double click on an asset does. */
    void open(AssetEntry asset) {
        switch (asset.kind()) {
            case LEVEL -> files.openLevel(session, asset.path());
            case MODEL -> level.place(asset);
            case PREFAB -> files.openPrefab(session, asset);
            case SCHEMA -> editors.shaders.open(asset);
            case TEXTURE -> new ImageSettings(session, services.sheets()).edit(asset);
            default -> editors.desk.open(session.dockSelection().assets().get());
        }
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
        panes.close();
        editors.close();
        liveReload.close();
        problems.monitor().close();
    }
}
