package patina.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import patina.edit.recovery.FaultLog;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.ui.shell.Services;

/** Logs the program's own faults, has the unsaved work put into snapshots, and tells the user without flooding them. */
final class FaultNotice {
    /** One fault tends to bring others with it. Within this time they reach only the log and Problems. */
    private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final FaultLog log;
    private final Services services;
    private final Supplier<Optional<ProjectView>> view;
    private long quietUntil = System.nanoTime();

    FaultNotice(Path settingsFolder, Services services, Supplier<Optional<ProjectView>> view) {
        this.log = new FaultLog(settingsFolder);
        this.services = services;
        this.view = view;
    }

    /** Any thread. */
    void report(Throwable fault) {
        if (log.isNew(fault)) {
            String thread = Thread.currentThread().getName();
            Platform.runLater(() -> {
                services.recoveryWork()
                        .run(
                                "",
                                () -> log.append(thread, fault),
                                file -> tell(fault, "The details are in " + file + ". Please send them with a report."),
                                failure -> tell(fault, failure.message()));
                view.get().ifPresent(shown -> shown.workspace().recovery.snapshotNow());
            });
        }
    }

    private void tell(Throwable fault, String details) {
        String cause = String.valueOf(fault).lines().findFirst().orElse("");
        String words = "Patina failed unexpectedly: " + cause.substring(0, Math.min(cause.length(), 300))
                + "\n\nYour work is still open. Save it before you go on. " + details;
        view.get()
                .ifPresent(shown -> shown.session()
                        .incidents()
                        .add(Finding.error(Code.INTERNAL_ERROR, Place.NOWHERE, words.replace("\n\n", ". "))));
        if (System.nanoTime() - quietUntil >= 0) {
            quietUntil = System.nanoTime() + QUIET_NANOS;
            services.sheets().whenFree(() -> services.sheets().tell("Something went wrong", words));
        }
    }
}
