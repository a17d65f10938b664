package patina.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A request that one panel makes and others answer. */
public final class Signal<T> {
    private final List<Consumer<T>> listeners = new ArrayList<>();

    public void listen(Consumer<T> listener) {
        listeners.add(listener);
    }

    public void send(T value) {
        listeners.forEach(listener -> listener.accept(value));
    }
}
