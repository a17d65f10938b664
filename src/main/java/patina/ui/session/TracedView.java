package patina.ui.session;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import patina.render.TraceReport;
import patina.render.Tracing;

/** Whether a viewport is traced and for how long, and how far it has come. */
public record TracedView(
        BooleanProperty on, ObjectProperty<Integer> samples, ObservableValue<Optional<TraceReport>> report) {
    public static final String HELP = "Path trace the viewport, with light that bounces";

    /** Off. {@code reports} are those of the viewport's picture. */
    public static TracedView of(ObservableValue<Optional<TraceReport>> reports) {
        BooleanProperty on = new SimpleBooleanProperty();
        return new TracedView(
                on,
                new SimpleObjectProperty<>(Tracing.BY_DRIVER),
                Bindings.createObjectBinding(() -> on.get() ? reports.getValue() : Optional.empty(), on, reports));
    }

    /** Null while it is off. */
    public @Nullable Tracing tracing() {
        return on.get() ? new Tracing(samples.get()) : null;
    }
}
