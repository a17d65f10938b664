package patina.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.event.EventHandler;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** Waits for an input event to be handled. The headless platform queues it at once; a desktop takes its time. */
final class Arrival {
    /** An event that goes to another program, or to a window that has just closed, never arrives. */
    private static final long LOST_AFTER_MILLIS = 2000;

    private final CompletableFuture<Boolean> arrived = new CompletableFuture<>();
    private final List<Runnable> stops = new ArrayList<>();

    /** JavaFX thread. */
    Arrival(Predicate<Event> awaited) {
        if (!Fx.VISIBLE) {
            arrived.complete(true);
            return;
        }
        EventHandler<Event> listener = event -> {
            if (awaited.test(event)) {
                arrived.complete(true);
            }
        };
        Window.getWindows().forEach(window -> listen(window, listener));
    }

    private void listen(Window window, EventHandler<Event> listener) {
        if (window instanceof PopupWindow) {
            // One that closes with another dispatcher than it opened with goes on taking its owner's Escape.
            window.addEventFilter(Event.ANY, listener);
            stops.add(() -> window.removeEventFilter(Event.ANY, listener));
            return;
        }
        // Ahead of every filter, since an open menu takes its owner's events before those see them.
        EventDispatcher usual = window.getEventDispatcher();
        window.setEventDispatcher((event, tail) -> {
            listener.handle(event);
            return usual.dispatchEvent(event, tail);
        });
        stops.add(() -> window.setEventDispatcher(usual));
    }

    void await() {
        arrived.completeOnTimeout(false, LOST_AFTER_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        // This runs behind the event, which has then been handled.
        Fx.run(() -> stops.forEach(Runnable::run));
    }
}
