package patina.ui.problems;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetPaths;
import patina.edit.Fixes;
import patina.edit.OutsideChange;
import patina.finding.Code;
import patina.finding.Finding;
import patina.project.Catalog;
import patina.project.ContentSurvey;
import patina.project.Problem;
import patina.project.Validator;
import patina.ui.session.Background;
import patina.ui.session.Session;

/**
 * Keeps the project's problems up to date. It has two threads of its own, so that neither an edit nor a save waits for
 * it: one reads the files that have changed, and one checks, so that an edit shows while a large level is being read.
 */
public final class ProblemMonitor {
    /** How often a long reading shows what it has found so far. */
    private static final Duration REPORT_EVERY = Duration.ofMillis(500);

    private static final String STOPPED = "Stopped: some files are not checked.";

    private final Session session;
    private final List<ExecutorService> workers =
            List.of(Background.newWorker("patina-survey"), Background.newWorker("patina-check"));
    private final Background reader = new Background(workers.get(0), Platform::runLater);
    private final Background checker = new Background(workers.get(1), Platform::runLater);
    private final ContentSurvey survey = new ContentSurvey();
    private final Validator validator;
    private final ReadOnlyObjectWrapper<Listing> listing;
    private final ReadOnlyStringWrapper progress = new ReadOnlyStringWrapper("");
    private final List<Runnable> whenSettled = new ArrayList<>();
    private final ReadOnlyBooleanWrapper stopped = new ReadOnlyBooleanWrapper();
    private boolean checkAgain;

    /** The reading thread gives up once this is not what it set out with. */
    private volatile @Nullable Wanted wanted;

    private record Wanted(Catalog catalog, Set<String> open) {}

    /** Errors first, with the fixes as they are for those files. */
    record Listing(List<Problem> problems, Fixes fixes) {}

    ProblemMonitor(Session session) {
        this.session = session;
        validator = new Validator(session.project(), survey);
        listing = new ReadOnlyObjectWrapper<>(new Listing(List.of(), new Fixes(session.catalog(), List.of())));
        session.state()
                .map(state -> List.of(
                        state.file(),
                        state.history(),
                        state.catalog().onDisk(),
                        state.level().document().outsideChange()))
                .subscribe(changed -> follow());
        session.incidents().subscribe(this::check);
    }

    ReadOnlyObjectProperty<Listing> listing() {
        return listing.getReadOnlyProperty();
    }

    /** Empty unless files are being read. */
    ReadOnlyStringProperty progress() {
        return progress.getReadOnlyProperty();
    }

    /** Whether the user has stopped the reading of files. Edits are still checked meanwhile. */
    ReadOnlyBooleanProperty stopped() {
        return stopped.getReadOnlyProperty();
    }

    /** What has been read counts, and the rest waits for {@link #resume}. */
    void stop() {
        wanted = null;
        stopped.set(true);
        progress.set(STOPPED);
    }

    void resume() {
        stopped.set(false);
        progress.set("");
        follow();
    }

    public boolean isSettled() {
        return reader.isIdle() && checker.isIdle();
    }

    /** Runs something once the listing has caught up with the open documents. */
    void afterCheck(Runnable action) {
        whenSettled.add(action);
        check();
    }

    public void close() {
        wanted = null;
        workers.forEach(ExecutorService::shutdown);
    }

    private List<Validator.Open> openLevels() {
        return session.documents().stream()
                .map(document -> new Validator.Open(document.file(), document.scene()))
                .toList();
    }

    private void follow() {
        Wanted now = new Wanted(
                session.catalog().onDisk(),
                openLevels().stream().map(level -> level.file().path()).collect(Collectors.toSet()));
        if (!stopped.get() && !now.equals(wanted)) {
            wanted = now;
            reader.run("", () -> read(now), read -> finishReading(), session.incidents()::add);
        }
        check();
    }

    /** On the reading thread. */
    private Wanted read(Wanted task) {
        if (task.equals(wanted)) {
            survey.read(task.catalog(), task.open(), new Reporter(task));
        }
        return task;
    }

    /** Tells the panel how far one reading is. On the reading thread. */
    private final class Reporter implements ContentSurvey.Progress {
        private final Wanted task;
        private long lastReport = System.nanoTime() - REPORT_EVERY.toNanos();
        private String file = "";

        Reporter(Wanted task) {
            this.task = task;
        }

        @Override
        public boolean reaches(String path, int done, int total) {
            file = "Checking " + AssetPaths.fileName(path) + " (" + (done + 1) + " of " + total + ")";
            return report(file + "…");
        }

        @Override
        public boolean within(double share) {
            return report(file + ", " + Math.round(100 * share) + "%…");
        }

        private boolean report(String words) {
            if (System.nanoTime() - lastReport >= REPORT_EVERY.toNanos()) {
                lastReport = System.nanoTime();
                Platform.runLater(() -> {
                    progress.set(stopped.get() ? STOPPED : words);
                    check();
                });
            }
            return task.equals(wanted);
        }
    }

    private void finishReading() {
        if (reader.isIdle() && !stopped.get()) {
            progress.set("");
        }
        check();
    }

    /** However many changes come in meanwhile, one more check follows. */
    private void check() {
        checkAgain = !checker.isIdle();
        if (checkAgain) {
            return;
        }
        Catalog catalog = session.catalog();
        List<Validator.Open> open = openLevels();
        List<Finding> incidents = Stream.concat(session.incidents().stream(), faultsOnDisk())
                .distinct()
                .toList();
        List<Problem> shown = listing.get().problems();
        checker.run(
                "",
                () -> {
                    List<Problem> found = withIncidents(validator.problems(catalog, open), incidents);
                    // The same object tells the panel at no cost that its rows can stay.
                    return new Listing(found.equals(shown) ? shown : found, new Fixes(catalog, found));
                },
                this::show,
                session.incidents()::add);
    }

    /** Of the open documents whose files another program has broken. */
    private Stream<Finding> faultsOnDisk() {
        return session.documents().stream()
                .flatMap(document -> document.outsideChange().stream())
                .flatMap(change ->
                        change instanceof OutsideChange.Broken broken ? Stream.of(broken.cause()) : Stream.empty());
    }

    private static List<Problem> withIncidents(List<Problem> problems, List<Finding> incidents) {
        Set<Finding> known = problems.stream().map(Problem::finding).collect(Collectors.toSet());
        return Stream.concat(
                        incidents.stream()
                                .filter(incident -> !known.contains(incident))
                                .map(Problem::of),
                        problems.stream())
                // A typed project has one such warning for each file, which would bury the others.
                .sorted(Comparator.comparing(
                        Problem::finding,
                        Comparator.comparing(Finding::severity)
                                .thenComparing(finding -> finding.code() == Code.TYPED_FORM)))
                .toList();
    }

    private void show(Listing found) {
        listing.set(found);
        if (checkAgain) {
            check();
        } else {
            List<Runnable> due = List.copyOf(whenSettled);
            whenSettled.clear();
            due.forEach(Runnable::run);
        }
    }
}
