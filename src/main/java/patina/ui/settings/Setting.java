package patina.ui.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import patina.finding.Finding;
import patina.finding.FindingException;

/** One remembered value. It changes at once, on the JavaFX thread, and reaches its file a moment later. */
public final class Setting<T> {
    /** A dragged slider or divider is written once, and not at every pixel. */
    private static final long REST_MILLIS = 500;

    private final SettingsFile<T> file;
    private final ScheduledExecutorService writer;
    private final Consumer<Finding> onFailure;
    private final ReadOnlyObjectWrapper<T> value;
    private final List<Finding> findings;

    /** Guarded by itself. */
    private final List<UnaryOperator<T>> unwritten = new ArrayList<>();

    /** Waits on the disk. {@code onFailure} is called on the writer's thread. */
    Setting(SettingsFile<T> file, ScheduledExecutorService writer, Consumer<Finding> onFailure) {
        this.file = file;
        this.writer = writer;
        this.onFailure = onFailure;
        SettingsFile.Content<T> content = file.read();
        value = new ReadOnlyObjectWrapper<>(content.value());
        findings = content.findings();
    }

    public T get() {
        return value.get();
    }

    public ReadOnlyObjectProperty<T> value() {
        return value.getReadOnlyProperty();
    }

    public Path path() {
        return file.path();
    }

    /** What was wrong with the file when it was read. */
    List<Finding> findings() {
        return findings;
    }

    /** {@code change} runs a second time, on another thread and on what the file holds then, so it must be pure. */
    @SuppressWarnings("FutureReturnValueIgnored") // A write reports its own failure.
    public void update(UnaryOperator<T> change) {
        T changed = change.apply(get());
        if (changed.equals(get()) || writer.isShutdown()) {
            return;
        }
        synchronized (unwritten) {
            if (unwritten.isEmpty()) {
                writer.schedule(this::write, REST_MILLIS, TimeUnit.MILLISECONDS);
            }
            unwritten.add(change);
        }
        value.set(changed);
    }

    /** On the writer's thread. */
    void write() {
        List<UnaryOperator<T>> changes;
        synchronized (unwritten) {
            changes = List.copyOf(unwritten);
            unwritten.clear();
        }
        try {
            if (!changes.isEmpty()) {
                file.change(onDisk -> {
                    T result = onDisk;
                    for (UnaryOperator<T> change : changes) {
                        result = change.apply(result);
                    }
                    return result;
                });
            }
        } catch (FindingException failed) {
            onFailure.accept(failed.finding());
        }
    }
}
