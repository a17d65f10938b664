package patina.kit;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.stage.Window;

/** Waits for an input event to be handled. The headless platform queues it at once; a desktop takes its time. */
final class Arrival {
    /** An event that goes to another program, or to a window that has just closed, never arrives. */
    private static final long LOST_AFTER_MILLIS = 2000;

    private final CompletableFuture<Boolean> arrived = new CompletableFuture<>();
    private final Map<Window, EventDispatcher> usual = new HashMap<>();

    /** JavaFX thread. It listens ahead of every filter, since an open menu takes events before those see them. */
    Arrival(Predicate<Event> awaited) {
        if (!Fx.VISIBLE) {
            arrived.complete(true);
            return;
        }
        for (Window window : Window.getWindows()) {
            EventDispatcher dispatcher = window.getEventDispatcher();
            usual.put(window, dispatcher);
            window.setEventDispatcher((event, tail) -> {
                if (awaited.test(event)) {
                    arrived.complete(true);
                }
                return dispatcher.dispatchEvent(event, tail);
            });
        }
    }

    void await() {
        arrived.completeOnTimeout(false, LOST_AFTER_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        // This runs behind the event, which has then been handled.
        Fx.run(() -> usual.forEach(Window::setEventDispatcher));
    }
}
