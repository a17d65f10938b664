package patina.ui.session;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A request that one panel makes and others answer. */
public final class Signal<T> {
    /** An answer may make a panel that listens too. */
    private final List<Consumer<T>> listeners = new CopyOnWriteArrayList<>();

    public void listen(Consumer<T> listener) {
        listeners.add(listener);
    }

    public void send(T value) {
        listeners.forEach(listener -> listener.accept(value));
    }
}
