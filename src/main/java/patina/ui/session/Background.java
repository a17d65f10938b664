package patina.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import patina.finding.Code;
import patina.finding.Faults;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;

/** Runs work that waits on the disk, in order, and brings the results back to the JavaFX thread. */
public final class Background {
    private static final Finding CANCELLED = Finding.warning(Code.USAGE, Place.NOWHERE, "This was cancelled.");

    private final ExecutorService worker;
    private final ExecutorService sideWorker;
    private final Executor uiThread;
    private final List<String> running = new ArrayList<>();
    private final List<String> runningAside = new ArrayList<>();
    private final ReadOnlyStringWrapper activity = new ReadOnlyStringWrapper("");

    private final ObservableList<Job> jobs = FXCollections.observableArrayList();

    /** Work that bad input can stop. */
    public interface Work<T> {
        T run() throws FindingException;
    }

    /** Work that tells how far it is, and that leaves nothing changed when a cancel ends it. */
    public interface LongWork<T> {
        T run(Headway headway) throws FindingException;
    }

    public Background(ExecutorService worker, Executor uiThread) {
        this(worker, worker, uiThread);
    }

    /** {@code sideWorker} is for {@link #runAside}. */
    public Background(ExecutorService worker, ExecutorService sideWorker, Executor uiThread) {
        this.worker = worker;
        this.sideWorker = sideWorker;
        this.uiThread = uiThread;
    }

    /** A worker that does not keep the program alive. */
    public static ExecutorService newWorker(String name) {
        return Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** What the status bar says is going on; empty when nothing is. */
    public ReadOnlyStringProperty activity() {
        return activity.getReadOnlyProperty();
    }

    /** Work that runs aside does not count. */
    public boolean isIdle() {
        return running.isEmpty();
    }

    /** Whether the work that runs aside has ended too. */
    public boolean isFinished() {
        return isIdle() && runningAside.isEmpty();
    }

    /** {@code label} may be empty for work too slight to mention. */
    public <T> void run(String label, Work<T> work, Consumer<T> done, Consumer<Finding> failed) {
        start(worker, running, label, () -> attempt(work, done, failed));
    }

    private void start(ExecutorService thread, List<String> labels, String label, Supplier<Runnable> attempt) {
        if (thread.isShutdown()) {
            return;
        }
        labels.add(label);
        announce();
        thread.execute(() -> {
            Runnable outcome = attempt.get();
            uiThread.execute(() -> {
                labels.remove(label);
                announce();
                outcome.run();
            });
        });
    }

    /** For a step of long work on the JavaFX thread itself. It runs after the events that wait, and counts until then. */
    public void later(String label, Runnable step) {
        running.add(label);
        announce();
        uiThread.execute(() -> {
            running.remove(label);
            announce();
            if (!worker.isShutdown()) {
                step.run();
            }
        });
    }

    /** The work that reports to a job, running or waiting, oldest first. */
    public ObservableList<Job> jobs() {
        return jobs;
    }

    /**
     * The status bar shows its progress, and offers to cancel it. Work that is past its last report ends as done.
     *
     * @param cancelled given the words that say so
     */
    public <T> void runLong(
            String label, LongWork<T> work, Consumer<T> done, Consumer<Finding> failed, Consumer<String> cancelled) {
        Job job = new Job();
        Consumer<Finding> stopped = cause -> {
            if (cause.equals(CANCELLED)) {
                cancelled.accept(label + " was cancelled.");
            } else {
                failed.accept(cause);
            }
        };
        start(worker, running, label, showing(job, () -> attempt(() -> work.run(job.headway()), done, stopped)));
    }

    /** For long work that changes no file of the project, and so need not hold up a save. */
    public <T> void runAside(String label, Job job, Work<T> work, Consumer<T> done, Consumer<Finding> failed) {
        start(sideWorker, runningAside, label, showing(job, () -> attempt(work, done, failed)));
    }

    /** Lists the job from now until the attempt has its outcome. */
    private Supplier<Runnable> showing(Job job, Supplier<Runnable> attempt) {
        jobs.add(job);
        return () -> {
            Runnable outcome = attempt.get();
            return () -> {
                jobs.remove(job);
                outcome.run();
            };
        };
    }

    private static <T> Runnable attempt(Work<T> work, Consumer<T> done, Consumer<Finding> failed) {
        try {
            T result = work.run();
            return () -> done.accept(result);
        } catch (FindingException stopped) {
            return () -> failed.accept(stopped.finding());
        } catch (CancellationException cancelled) {
            return () -> failed.accept(CANCELLED);
        } catch (RuntimeException | Error unexpected) {
            Finding finding = unexpected(unexpected);
            return () -> failed.accept(finding);
        }
    }

    /** Logs a failure that is a fault of the program, and gives the words for the user. */
    private static Finding unexpected(Throwable failure) {
        System.getLogger("patina").log(System.Logger.Level.ERROR, "Unexpected failure", failure);
        Faults.report(failure);
        return Finding.error(
                Code.INTERNAL_ERROR,
                Place.NOWHERE,
                "Patina failed unexpectedly: " + failure + ". Your level is still open; save it before you go on.");
    }

    /** Runs something on the JavaFX thread once no work is left, such as a save that is under way. */
    public void whenIdle(Runnable action) {
        if (isIdle()) {
            action.run();
        } else if (!worker.isShutdown()) {
            worker.execute(() -> uiThread.execute(() -> whenIdle(action)));
        }
    }

    /** The same, once the work that runs aside has ended too. */
    public void whenFinished(Runnable action) {
        whenIdle(() -> {
            if (isFinished()) {
                action.run();
            } else if (!sideWorker.isShutdown()) {
                sideWorker.execute(() -> uiThread.execute(() -> whenFinished(action)));
            }
        });
    }

    private void announce() {
        activity.set(Stream.concat(running.stream(), runningAside.stream())
                .filter(label -> !label.isEmpty())
                .findFirst()
                .orElse(""));
    }
}
