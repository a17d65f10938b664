package patina.ui.session;

import javafx.application.Platform;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import patina.finding.Headway;

/** Background work that tells how far it is, and that the user can stop. */
public final class Job {
    private final ReadOnlyDoubleWrapper fraction = new ReadOnlyDoubleWrapper(0);
    private volatile boolean cancelled;

    /** From 0 to 1. JavaFX thread. */
    public ReadOnlyDoubleProperty fraction() {
        return fraction.getReadOnlyProperty();
    }

    public void cancel() {
        cancelled = true;
    }

    /** For work that ends at a cancel by throwing, and so gives no result. */
    public Headway headway() {
        return new Headway(this::goOn);
    }

    /** Hears the share that is done, on any thread, and says whether the work is still wanted. */
    public boolean goOn(double done) {
        Platform.runLater(() -> fraction.set(done));
        return !cancelled;
    }
}
