package patina.ui.recovery;

import java.util.Map;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.asset.AssetPaths;
import patina.edit.LevelDocument;
import patina.edit.recovery.Leftover;
import patina.edit.recovery.RecoveredLevel;
import patina.edit.recovery.Snapshot;
import patina.edit.recovery.SnapshotStore;
import patina.edit.recovery.UnsavedMaterials;
import patina.edit.recovery.UnsavedShader;
import patina.scene.file.LevelFile;
import patina.ui.action.ActionTable;
import patina.ui.document.FileCommands;
import patina.ui.material.MaterialDesk;
import patina.ui.session.Background;
import patina.ui.session.OpenLevel;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;
import patina.ui.shell.Services;
import patina.ui.widget.Banner;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** Offers what a crash left behind and restores it, and tells of another editor on the project. */
public final class RecoveryFlow {
    private final Session session;
    private final Services services;
    private final FileCommands files;
    private final MaterialDesk desk;
    private final ShaderDesk shaders;

    /** Confined to the thread of {@link Services#recoveryWork}. */
    private final SnapshotStore store;

    private final SnapshotKeeper keeper;
    private final Banner company = new Banner("company-banner", MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE);
    private boolean hadCompany;
    private boolean closed;

    public RecoveryFlow(Session session, Services services, FileCommands files, MaterialDesk desk, ShaderDesk shaders) {
        this.session = session;
        this.services = services;
        this.files = files;
        this.desk = desk;
        this.shaders = shaders;
        store = new SnapshotStore(session.project());
        keeper = new SnapshotKeeper(session, desk, shaders, services.recoveryWork(), store);
    }

    /** Call it once the project is on screen, since it may ask a question. */
    public void start() {
        offer(false);
    }

    public void addTo(ActionTable table) {
        table.add("recover", "Recover Unsaved Work…", MaterialDesignB.BACKUP_RESTORE, () -> offer(true));
    }

    public Banner banner() {
        return company;
    }

    public void lookForCompany() {
        inBackground(store::hasCompany, present -> {
            if (!present) {
                company.hide();
            } else if (!hadCompany) {
                company.show(
                        "This project is open in another Patina too. Each follows what the other saves.",
                        Controls.button(
                                "company-banner-dismiss", "", MaterialDesignC.CLOSE, "Hide this", company::hide));
            }
            hadCompany = present;
        });
    }

    private <T> void inBackground(Background.Work<T> work, Consumer<T> done) {
        if (!closed) {
            services.recoveryWork().run("", work, done, session.incidents()::add);
        }
    }

    private void offer(boolean asked) {
        lookForCompany();
        inBackground(store::leftovers, found -> {
            if (!found.isEmpty()) {
                services.sheets().whenFree(() -> {
                    if (!closed) {
                        RecoverySheet.show(services.sheets(), found, this::restore, this::discard);
                    }
                });
            } else if (asked) {
                services.sheets().tell("Nothing to recover", "No unsaved work is left from a crash.");
            }
        });
    }

    private void discard(Leftover leftover) {
        inBackground(
                () -> {
                    store.discard(leftover);
                    return leftover;
                },
                gone -> offer(false));
    }

    private void restore(Leftover.Sound leftover) {
        Snapshot snapshot = leftover.snapshot();
        Runnable restored = () -> {
            session.message()
                    .set("Restored " + AssetPaths.stem(snapshot.subject().path()) + ". It is not saved yet.");
            keeper.supersede(leftover);
            offer(false);
        };
        switch (snapshot.kind()) {
            case MATERIAL ->
                load(
                        headway -> headway.await(() -> UnsavedMaterials.in(snapshot)),
                        materials -> desk.unlessDraftIsLost(() -> {
                            desk.restore(materials);
                            restored.run();
                        }));
            case SHADER ->
                load(
                        headway -> headway.await(() -> UnsavedShader.in(snapshot)),
                        shader -> shaders.unlessDraftIsLost(() -> {
                            shaders.restore(shader);
                            restored.run();
                        }));
            default -> restoreLevel(new RecoveredLevel(session.project(), snapshot), restored);
        }
    }

    private void restoreLevel(RecoveredLevel level, Runnable restored) {
        LevelDocument open = session.documents().stream()
                .filter(document ->
                        document.isOnDisk() && document.file().path().equals(level.path()))
                .findFirst()
                .orElse(null);
        Background.LongWork<OpenLevel> anew = headway -> {
            LevelDocument document = level.reportingTo(headway).open();
            return headway.await(() -> OpenLevel.of(document, session.project().catalog()));
        };
        if (open != null) {
            LevelFile file = open.file();
            load(
                    headway -> Map.entry(level.reportingTo(headway).over(file), level.startedFrom(file.source())),
                    unsaved -> {
                        if (session.documents().contains(open)) {
                            open.recover(unsaved.getKey(), !unsaved.getValue() || !file.equals(open.file()));
                            restored.run();
                        }
                    });
        } else if (level.snapshot().kind() == Snapshot.Kind.PREFAB) {
            load(anew, prefab -> {
                session.enter(prefab);
                restored.run();
            });
        } else {
            files.replacingLevel("Restoring", anew, opened -> {
                session.switchTo(opened);
                restored.run();
            });
        }
    }

    private <T> void load(Background.LongWork<T> work, Consumer<T> done) {
        session.background()
                .runLong(
                        "Restoring",
                        work,
                        done,
                        failure -> services.sheets()
                                .tell(
                                        "The work was not restored",
                                        Sheets.describe(failure) + "\n\nThe snapshot is kept."),
                        session.message()::set);
    }

    public void snapshotNow() {
        keeper.writeNow();
    }

    public void close(boolean asked) {
        closed = true;
        keeper.close(asked);
    }
}
