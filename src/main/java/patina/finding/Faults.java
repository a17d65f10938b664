package patina.finding;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Carries an exception that is a fault of the program from whichever thread caught it to whoever logs it. It is global,
 * as the handler of uncaught exceptions is.
 */
public final class Faults {
    private static final List<Consumer<Throwable>> LISTENERS = new CopyOnWriteArrayList<>();

    private Faults() {}

    /** The listener runs on the thread that failed. Gives the way to stop listening. */
    public static Runnable listen(Consumer<Throwable> listener) {
        LISTENERS.add(listener);
        return () -> LISTENERS.remove(listener);
    }

    public static void report(Throwable fault) {
        LISTENERS.forEach(listener -> listener.accept(fault));
    }
}
