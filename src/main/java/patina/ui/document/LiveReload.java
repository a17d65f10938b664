package patina.ui.document;

import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.SetChangeListener;
import patina.asset.AssetEntry;
import patina.asset.FolderWatcher;
import patina.finding.Code;
import patina.finding.Finding;
import patina.material.TextureRole;
import patina.model.image.Bitmap;
import patina.project.Catalog;
import patina.ui.session.Session;

/** Keeps the session's catalog up to date with the files on disk. */
public final class LiveReload {
    private final Session session;
    private final FolderWatcher watcher;
    private boolean pending;
    private boolean closed;

    public LiveReload(Session session) {
        this.session = session;
        watcher = FolderWatcher.start(
                session.project().root(),
                () -> Platform.runLater(this::refresh),
                failure -> Platform.runLater(() -> session.incidents().add(failure)));
        session.state().subscribe((before, after) -> forgetIncidentsOfChangedFiles(before.catalog(), after.catalog()));
        session.pendingWork().join("changes on disk", () -> pending || !watcher.isQuiet());
        session.incidents().addListener((SetChangeListener<Finding>) change -> {
            if (change.wasAdded() && change.getElementAdded().code() == Code.INVALID_IMAGE) {
                confirm(change.getElementAdded());
            }
        });
    }

    /** Catches what the watcher cannot see, such as changes on a network drive. */
    public void windowFocused() {
        refresh();
    }

    /** However many changes come in while the disk is busy, one scan follows. */
    private void refresh() {
        if (!pending) {
            pending = true;
            session.background().whenIdle(() -> {
                pending = false;
                if (!closed) {
                    session.refresh();
                }
            });
        }
    }

    /** If the new content is bad too, whoever reads it reports that anew. */
    private void forgetIncidentsOfChangedFiles(Catalog before, Catalog after) {
        if (!before.equals(after)) {
            session.incidents().removeIf(finding -> !stampOf(finding, before).equals(stampOf(finding, after)));
        }
    }

    private static Optional<String> stampOf(Finding finding, Catalog catalog) {
        return assetOf(finding, catalog).map(catalog::stampOf);
    }

    private static Optional<AssetEntry> assetOf(Finding finding, Catalog catalog) {
        return Optional.ofNullable(finding.place().file()).flatMap(catalog.registry()::atPath);
    }

    /** The report of a half-written image can arrive after the whole one has. */
    private void confirm(Finding finding) {
        assetOf(finding, session.catalog())
                .flatMap(asset -> session.catalog().texture(asset.ref(), TextureRole.COLOR))
                .ifPresent(texture -> session.background()
                        .run(
                                "",
                                () -> Bitmap.decode(texture.image()),
                                mended -> session.incidents().remove(finding),
                                stillBad -> {}));
    }

    public void close() {
        closed = true;
        watcher.close();
    }
}
