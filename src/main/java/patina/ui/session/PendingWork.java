package patina.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Knows whether the window will still change by itself. Whatever works in the background, waits out a pause or owes a
 * picture joins here, unless it runs through the session's {@link Background}, which is counted. JavaFX thread only.
 */
public final class PendingWork {
    private final List<Source> sources = new ArrayList<>();

    private record Source(String name, BooleanSupplier busy) {}

    /** {@code busy} must be cheap, and stay true until the result is on screen. {@code name} completes "waiting for". */
    public void join(String name, BooleanSupplier busy) {
        sources.add(new Source(name, busy));
    }

    /** Empty when all is done. */
    public List<String> names() {
        return sources.stream()
                .filter(source -> source.busy().getAsBoolean())
                .map(Source::name)
                .toList();
    }
}
