package patina.finding;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;

/**
 * Tells how far long work is, and ends it with a {@link CancellationException} when asked to. Any thread may report;
 * the listener hears one at a time, and never a lower share than before.
 */
public final class Headway {
    /** The share of the work between two reports. */
    private static final double STEP = 0.01;

    /** Milliseconds between two questions during a step that does not report. */
    private static final long PATIENCE = 50;

    private static final ExecutorService STEPS = Executors.newCachedThreadPool(step -> {
        Thread thread = new Thread(step, "patina-step");
        thread.setDaemon(true);
        return thread;
    });

    private final DoublePredicate goOn;
    private final boolean watched;
    private double told;
    private volatile double next;

    /** {@code goOn} is told the share that is done, from 0 to 1, and stops the work with false. */
    public Headway(DoublePredicate goOn) {
        this(goOn, true);
    }

    private Headway(DoublePredicate goOn, boolean watched) {
        this.goOn = goOn;
        this.watched = watched;
    }

    public static Headway unwatched() {
        return new Headway(share -> true, false);
    }

    /** For a stage that takes this work from one share to another. */
    public Headway part(double from, double to) {
        return new Headway(share -> tell(from + share * (to - from)), watched);
    }

    /** For one of several stages of the same length. */
    public Headway item(int index, int count) {
        return part((double) index / count, (index + 1.0) / count);
    }

    /** Cheap enough to call for every item. */
    public void reach(long done, long total) {
        double share = (double) done / Math.max(1, total);
        if (share >= next) {
            report(share);
            next = share + STEP;
        }
    }

    /** Does the action for each item, as the whole of this work. */
    public <T> void forEach(List<T> items, Consumer<T> action) {
        for (int i = 0; i < items.size(); i++) {
            reach(i, items.size());
            action.accept(items.get(i));
        }
    }

    /**
     * Does a step that may go long without a report, such as decoding an image. A cancel does not wait for it: the step
     * is left to end on a thread of its own, so it must change nothing that outlives it, and take no lock.
     */
    public <T> T await(Memory.Work<T> step) throws FindingException {
        if (!watched) {
            return step.run();
        }
        report(0);
        Future<T> result = STEPS.submit(step::run);
        while (true) {
            try {
                T value = result.get(PATIENCE, TimeUnit.MILLISECONDS);
                report(0);
                return value;
            } catch (TimeoutException stillAtWork) {
                report(0);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException failed) {
                throw rethrown(failed);
            }
        }
    }

    /** {@link #await} for a step that bad input cannot stop. */
    public <T> T awaitValue(Supplier<T> step) {
        try {
            return await(step::get);
        } catch (FindingException impossible) {
            throw new IllegalStateException("A supplier has no findings", impossible);
        }
    }

    private static RuntimeException rethrown(ExecutionException failed) throws FindingException {
        if (failed.getCause() instanceof FindingException refused) {
            throw refused;
        }
        if (failed.getCause() instanceof Error error) {
            throw error;
        }
        return failed.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(failed);
    }

    private void report(double share) {
        if (!tell(share)) {
            throw new CancellationException();
        }
    }

    private synchronized boolean tell(double share) {
        told = Math.max(told, share);
        return goOn.test(told);
    }
}
